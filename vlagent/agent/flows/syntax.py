"""How each kind of step is written."""

import re
from dataclasses import replace
from typing import get_args

from yaml import Node, ScalarNode, SequenceNode

from vlagent.agent.conditions import KINDS, is_condition
from vlagent.agent.flows import nodes
from vlagent.agent.flows.nodes import Mistake
from vlagent.agent.flows.step import LABELLED, SETTLE_SECONDS, AlreadyDone, FlowStep, Seen
from vlagent.browser.dragging import Side
from vlagent.errors import UsageError
from vlagent.guard.hosts import Origin
from vlagent.guard.patterns import WritePattern

MOST_STEPS = 10_000  # a few YAML aliases could spell out billions

# Each kind's keys for its subject and its value; "?" marks one that may be left out.
# A step that is one plain value gives it to the first key.
_KEYS = {
    "click": ("label",),
    "type": ("into", "text"),
    "select": ("from", "option"),
    "check": ("label",),
    "uncheck": ("label",),
    "upload": ("into", "file"),
    "download": ("label", "as?"),
    "read": ("from", "as?"),
    "hover": ("label",),
    "drag": ("from", "to?"),
    "goto": ("url",),
    "new_tab": ("url",),
    "switch_tab": ("tab",),
    "press": ("key",),
    "scroll": ("direction",),
    "review": ("what",),
    "do": ("task",),
}
_BARE = ("back", "close_tab")
_RARE_KEYS = {"click": ("how", "at"), "download": ("again",), "drag": ("side",)}
_PAGING = ("next", "key", "limit", "missing")
_AIMING = ("within", "nth", "seen", "effect", "sends")
_BESIDE = (*_AIMING, "until", "already_done", "idempotency_key", "if_visible", "steps")
_SHAPES = {
    "how": ("left|double|right", "left, double or right"),
    "at": (r"\d{1,5}(\.\d+)?[ ,]+\d{1,5}(\.\d+)?", 'two numbers, as in "120 300"'),
    "side": ("|".join(get_args(Side)), ", ".join(get_args(Side))),
    "again": ("true|false", "true or false"),
    "nth": (r"[1-9]\d{0,5}|last|\{[\w.]+\}", "a number from 1, or last"),
    "limit": (r"[1-9]\d{0,5}", "a number of rows"),
    "missing": ("ok", "ok, or left out"),
    "direction": ("down|up|top|bottom|left|right", "down, up, top, bottom, left or right"),
}


def read_steps(node: Node, complaint: str) -> list[FlowStep]:
    if not isinstance(node, SequenceNode) or not node.value:
        raise Mistake(node, f"{complaint} with a list of steps")
    steps: list[FlowStep] = []
    for item in node.value:
        steps += _entry(item)
        if len(steps) > MOST_STEPS:
            raise Mistake(item, f"a flow has at most {MOST_STEPS:,} steps")
    return steps


def _entry(node: Node) -> list[FlowStep]:
    """One item of the list, with the conditions that follow it and the `if_visible` that governs it."""
    line = node.start_mark.line + 1
    if isinstance(node, ScalarNode) and node.value in _BARE:
        return [FlowStep(node.value, line=line)]
    keys = nodes.mapping(node, "a step", (*_KEYS, *_BARE, "each", *_BESIDE))
    kinds = [key for key in keys if key not in _BESIDE]
    is_block = kinds == ["each"] or not kinds and "if_visible" in keys
    if not is_block and len(kinds) != 1:
        raise Mistake(node, f"a step does one thing, but this has {' and '.join(kinds) or 'none'}")
    if is_block:
        nodes.mapping(node, f"`{(kinds or ['if_visible'])[0]}`", ("each", "if_visible", "steps", "until"))
        steps = read_steps(keys.get("steps", node), "`each` and a lone `if_visible` need `steps:`")
        steps = [replace(_each(keys["each"]), line=line, size=len(steps)), *steps] if kinds else steps
    elif "steps" in keys:
        raise Mistake(node, "`steps` goes with `each` or a lone `if_visible`")
    else:
        steps = [_action(kinds[0], keys, node)]
        steps += [FlowStep("effect", each, line=line) for each in nodes.conditions(keys.get("effect"))]
    steps += [FlowStep("expect", each, line=line) for each in nodes.conditions(keys.get("until"))]
    return _if_visible(keys["if_visible"], steps, is_block) if "if_visible" in keys else steps


def _action(kind: str, keys: dict[str, Node], node: Node) -> FlowStep:
    step = FlowStep(kind) if kind in _BARE else _body(kind, keys[kind])
    if step.kind == "check" and is_condition(step.subject):
        step = FlowStep("expect", nodes.conditions(ScalarNode("", step.subject, node.start_mark))[0])
    if stray := [key for key in _AIMING if key in keys and not step.has_label]:
        raise Mistake(keys[stray[0]], f"`{stray[0]}` goes with a step that names a label")
    if "already_done" in keys and step.kind in ("read", "expect", "review"):
        raise Mistake(node, "`already_done` goes with a step that sends something")
    seen = nodes.mapping(keys["seen"], "`seen`", ("role", "context", "field")) if "seen" in keys else {}
    return replace(
        step,
        line=node.start_mark.line + 1,
        within=step.within or (nodes.text(keys["within"]) if "within" in keys else ""),
        more={**step.more, **_rare(keys, ("nth",))},
        already_done=_already_done(keys["already_done"]) if "already_done" in keys else None,
        idempotency_key=_idempotency_key(keys["idempotency_key"]) if "idempotency_key" in keys else "",
        seen=Seen(**{key: nodes.text(value, may_be_empty=True) for key, value in seen.items()}),
        sends=_sends(keys["sends"]) if "sends" in keys else None,
    )


def _body(kind: str, body: Node) -> FlowStep:
    names, rare = [key.rstrip("?") for key in _KEYS[kind]], _RARE_KEYS.get(kind, ())
    known = (*names, *rare, *(("within", "nth") if kind in LABELLED else ()))
    parts = nodes.mapping(body, f"`{kind}`", known) if nodes.has_keys(body) else {names[0]: body}
    more = _rare(parts, (*rare, "nth"))
    if "at" in parts and "label" not in parts:
        return FlowStep("click_point", more.pop("at"), more=more)
    if missing := [key for key in _KEYS[kind] if key not in parts and not key.endswith("?")]:
        shape = ", ".join(f"{name}: ..." for name in names)
        raise Mistake(body, f"`{kind}` needs `{missing[0]}`, as in {kind}: {{{shape}}}")
    if kind == "drag" and not ("to" in parts or "side" in parts):
        raise Mistake(body, "`drag` needs `to` or `side`, as in drag: {from: ..., to: ...}")
    _rare(parts, ("direction",))
    subject, value = (
        nodes.text(parts[key], key == "text") if key in parts else "" for key in [*names, ""][:2]
    )
    within = nodes.text(parts["within"]) if "within" in parts else ""
    places = {
        part: _place(parts[key])
        for part, key in zip(("subject", "value"), names, strict=False)
        if key in parts
    }
    return FlowStep(kind, subject, value, within, more=more, places=places)


def _each(body: Node) -> FlowStep:
    keys = nodes.mapping(body, "`each`", ("row", "of", "as", *_PAGING))
    if ("row" in keys) == ("of" in keys):
        raise Mistake(body, "`each` needs `row` (a label in every row) or `of` (a list), but not both")
    name = nodes.text(keys["as"]) if "as" in keys else "row" if "row" in keys else "item"
    if not name.isidentifier():
        raise Mistake(keys["as"], "`as` is a name of letters, digits and _")
    if "row" in keys:
        return FlowStep("rows", nodes.text(keys["row"]), name, more=_rare(keys, _PAGING))
    nodes.mapping(body, "`each` of a list", ("of", "as"))
    source = nodes.text(keys["of"]).strip("{}")
    if not re.fullmatch(r"[^\W\d]\w*(\.\w+)?", source):
        raise Mistake(keys["of"], "`of` is the name of a list")
    return FlowStep("items", f"{{{source}}}", name)


def _if_visible(node: Node, steps: list[FlowStep], is_block: bool) -> list[FlowStep]:
    first, own_label, line = steps[0], nodes.yes_or_no(node), node.start_mark.line + 1
    if own_label is None or is_block:
        what = nodes.conditions(node)[0] if is_condition(nodes.text(node)) else nodes.text(node)
        return [FlowStep("if_visible", what, line=line, size=len(steps)), *steps]
    if not own_label:
        return steps
    if not first.has_label:
        raise Mistake(
            node, "`if_visible: true` goes with a step that names a label; else say what to look for"
        )
    return [
        FlowStep("if_visible", first.subject, first.kind, first.within, first.line, size=len(steps)),
        *steps,
    ]


def _rare(keys: dict[str, Node], names: tuple[str, ...]) -> dict[str, str]:
    found = {name: nodes.text(keys[name]) for name in names if name in keys}
    for name in found.keys() & _SHAPES:
        if not re.fullmatch(_SHAPES[name][0], found[name]):
            raise Mistake(keys[name], f"`{name}` is {_SHAPES[name][1]}")
    return found


def _place(node: Node) -> tuple[int, int]:
    return node.start_mark.index, node.end_mark.index


def _sends(node: Node) -> tuple[str, ...]:
    patterns = tuple(text for item in nodes.one_or_many(node) if (text := nodes.text(item)) != "nothing")
    try:
        for pattern in patterns:
            WritePattern.parse(pattern, Origin.of("http://start.invalid"), "`sends`")
    except UsageError as error:
        raise Mistake(node, str(error)) from None
    return patterns


def _already_done(node: Node) -> AlreadyDone:
    kinds = [kind for kind in KINDS if kind != "file"]
    keys = nodes.mapping(node, "`already_done`", ("goto", *kinds, "absent", "settle"))
    done = tuple(f"{kind}={nodes.text(keys[kind])}" for kind in kinds if kind in keys)
    if "goto" not in keys or not done:
        raise Mistake(node, f"`already_done` needs `goto`, and one of {', '.join(kinds)}")
    absent = nodes.text(keys["absent"]) if "absent" in keys else ""
    if absent and not re.match(rf"({'|'.join(kinds)})=.", absent):
        absent = f"text={absent}"
    settle = nodes.text(keys["settle"]).removesuffix("s") if "settle" in keys else str(SETTLE_SECONDS)
    if not re.fullmatch(r"\d{1,5}(\.\d+)?", settle):
        raise Mistake(keys["settle"], "`settle` is a number of seconds")
    return AlreadyDone(nodes.text(keys["goto"]), done, absent, float(settle))


def _idempotency_key(node: Node) -> str:
    return {True: "true", False: "", None: nodes.text(node)}[nodes.yes_or_no(node)]
