"""Made-up tasks, on which the taught model must go on choosing as the starting model does.

Their steps only lead to pages in the middle of a task. What is right there is the starting model's word.
"""

from collections.abc import Sequence
from random import Random

from vlagent.agent.teaching.demonstrations import Demonstration
from vlagent.core import Box, Call, Decision, Element, Observation, Step

_FIELDS = ("Name", "Username", "Email", "City", "Title", "Amount", "Search", "Comment", "Phone", "From", "To")
_BUTTONS = ("Submit", "Save", "OK", "Send", "Search", "Next", "Log in", "Cancel", "Close", "Delete", "Yes")
_ROLES = (
    "textbox",
    "password",
    "select",
    "checkbox",
    "radio",
    "link",
    "button",
    "tab",
    "clickable",
    "menuitem",
)
_TYPING = (
    "enter {value} as the {name}",
    "type {value} into {name}",
    "set {name} to {value}",
    "enter {value}",
)
_CHOOSING = ("choose {value} from the list", "select {value} for {name}", "pick {value}")
_TICKING = ("select {name}", "tick {name}", "check {name}")
_CLICKING = (
    "click {name}",
    "click on the {name} {role}",
    "open {name}",
    "press {name}",
    "find {name} and click it",
)
_WORDINGS = {
    "textbox": _TYPING, "password": _TYPING, "select": _CHOOSING, "checkbox": _TICKING, "radio": _TICKING,
}  # fmt: skip


def errand(words: Sequence[str], chance: Random, page: Observation | None = None) -> Demonstration:
    """On `page`, or else on a made-up one."""
    page = page or _page(words, chance)
    usable = [e for e in page.elements if e.role in _ROLES and (e.name or e.role in _WORDINGS)]
    fields = [e for e in usable if e.role in _WORDINGS and (e.options or e.role != "select")]
    others = [e for e in usable if e.role not in _WORDINGS]
    chosen = sorted(chance.sample(fields, min(len(fields), chance.randint(0, 3))), key=lambda e: e.ref)
    last = [e for e in others if e.role == "button"] if chosen else others
    chosen += chance.sample(last, min(len(last), 1))
    quote, parts, steps = chance.choice(("", '"')), list[str](), []
    for element in chosen:
        value = chance.choice(element.options or (_phrase(words, chance), str(chance.randrange(1000))))
        name = f"{quote}{element.name}{quote}" if element.name else "text field"
        wording = chance.choice(_WORDINGS.get(element.role, _CLICKING))
        if element.role in _WORDINGS or not parts or chance.random() < 0.7:
            parts.append(wording.format(name=name, value=f"{quote}{value}{quote}", role=element.role))
        call, after = _carried_out(element, value)
        steps.append(_step(page, call))
        page = page.model_copy(update={"elements": [after if e is element else e for e in page.elements]})
    if not steps or chance.random() < 0.4:
        steps.append(_step(page if chance.random() < 0.5 else _page(words, chance), Call(tool="finish")))
    task = chance.choice((", ", " and ", ", then ")).join(parts) or f"open {_phrase(words, chance)}"
    return Demonstration("", [task[0].upper() + task[1:] + chance.choice(("", "."))], steps, [])


def _step(page: Observation, call: Call) -> Step:
    return Step(observation=page, decision=Decision(call=call), correction=[call])


def _carried_out(element: Element, value: str) -> tuple[Call, Element]:
    wordings, target = _WORDINGS.get(element.role), element.target()
    if wordings in (_TYPING, _CHOOSING):
        tool, argument = ("type", "text") if wordings is _TYPING else ("select", "option")
        call = Call(tool=tool, target=target, arguments={argument: value})
        return call, element.model_copy(update={"value": value})
    state = (*element.state, "checked") if wordings else element.state
    return Call(tool="click", target=target), element.model_copy(update={"state": state})


def _page(words: Sequence[str], chance: Random) -> Observation:
    roles = [
        role for role in chance.sample(_ROLES, chance.randint(1, 3)) for _ in range(chance.randint(1, 4))
    ]
    elements = []
    for ref, role in enumerate([*roles, *["button"] * chance.randint(0, 2)]):
        usual = {"textbox": ("", *_FIELDS), "password": ("Password",), "button": _BUTTONS}.get(role)
        name = chance.choice(usual) if usual and chance.random() < 0.8 else _phrase(words, chance)
        options = tuple(_phrase(words, chance) for _ in range(4 * (role == "select")))
        state = chance.choice(((), {"button": ("submit",), "clickable": ("collapsed",)}.get(role, ())))
        box, value = Box(10, 60 + 30 * ref, 120, 24), "".join(options[:1])
        elements.append(
            Element(ref=ref, role=role, name=name, value=value, options=options, state=state, box=box)
        )
    text = "\n".join([_phrase(words, chance), *(element.name for element in elements)])
    return Observation(url="http://page.invalid/", title=_phrase(words, chance), elements=elements, text=text)


def _phrase(words: Sequence[str], chance: Random) -> str:
    phrase = " ".join(chance.choices(words, k=chance.choice((1, 1, 2))))
    return phrase.capitalize() if chance.random() < 0.6 else phrase
