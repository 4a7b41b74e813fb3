"""Finds the control that a label has become. It gives one that stands out, or none."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol, runtime_checkable

from vlagent.agent.flows import labels
from vlagent.agent.flows.wanted import Wanted, candidates, is_rival
from vlagent.core import Call, Element, Observation, Policy, Step, ToolSpec, find
from vlagent.errors import Stop, ToolError
from vlagent.toolbox import TOOLS

__all__ = ["Wanted", "find_changed"]

# Cosines of labels. A link sends nothing, so it needs less.
ALIKE, ALIKE_FOR_A_LINK = 0.5, 0.35
LEAD = 0.08  # over the next best, or they are equally good
POINTER_WEIGHT = CONTEXT_WEIGHT = 0.15
SURE = 0.6  # the confidence that any other policy needs
MOST_CANDIDATES = 300


@runtime_checkable
class Ranker(Protocol):
    """The built-in kind of model."""

    def likeness(self, texts: Sequence[str], others: Sequence[str]) -> list[list[float]]: ...

    def rank(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> list[tuple[Call, float]]: ...


async def find_changed(wanted: Wanted, page: Observation, policy: Policy) -> Element:
    """The element of `page` that `wanted` means. It only looks; the caller confirms the step's effect.

    Raises Stop: `failed` when nothing is like it, and `unsure` when two are equally good.
    """
    exact = labels.matches(page, wanted.kind, wanted.label, wanted.within)
    if len(exact) > 1:
        raise _tie(exact)
    if exact:
        return exact[0]
    possible = candidates(wanted, page)
    if not possible:
        raise _none_like_it()
    if isinstance(policy, Ranker):
        best = await asyncio.to_thread(_by_meaning, wanted, possible, page, policy)
    else:
        best = await _by_asking(wanted, possible, page, policy)
    twins = [element for element in possible if labels.label_of(element) == labels.label_of(best)]
    if len(twins) > 1 and [element for element in twins if element.context == wanted.context] != [best]:
        raise _tie(twins)
    return best


def _by_meaning(wanted: Wanted, possible: list[Element], page: Observation, model: Ranker) -> Element:
    names = list(dict.fromkeys(map(labels.label_of, possible)))
    if len(names) > MOST_CANDIDATES:
        raise Stop("failed", f"the page has over {MOST_CANDIDATES} labels to choose from; add `within`")
    lost = [o for o in wanted.others if is_rival(o, wanted) and not labels.matches(page, o.kind, o.label)]
    own, *rivals = model.likeness([wanted.label, *(other.label for other in lost)], names)
    # A control that is more like another step's lost label is that step's.
    alike = {name: own[at] for at, name in enumerate(names) if all(r[at] < own[at] + LEAD for r in rivals)}
    # Names such as q1 and q2 may have shifted, so even then its label must not plainly be another step's.
    has_its_name = possible[0].field == wanted.field != "" and _is_named_alone(possible[0], page)
    if has_its_name and (own[0] >= ALIKE or all(rival[0] < ALIKE for rival in rivals)):
        return possible[0]
    possible = [element for element in possible if labels.label_of(element) in alike]
    if not possible:
        raise _none_like_it()
    task, tools = _question(wanted)
    pointed = model.rank(task, page.model_copy(update={"elements": possible}), [], tools)
    (places,) = model.likeness([wanted.context], [e.context if wanted.context else "" for e in possible])

    def score(at: int) -> float:
        chance = sum(p for call, p in pointed if call.target and call.target.ref == possible[at].ref)
        return alike[labels.label_of(possible[at])] + POINTER_WEIGHT * chance + CONTEXT_WEIGHT * places[at]

    best, *rest = sorted(range(len(possible)), key=score, reverse=True)
    found, likeness = possible[best], alike[labels.label_of(possible[best])]
    if likeness < (ALIKE_FOR_A_LINK if found.role == "link" else ALIKE):
        raise _none_like_it()
    # The pointer always favours one, so it cannot part two labels that are both as good as the old one.
    close = [at for at in rest if score(best) - score(at) < LEAD]
    close += [at for at in rest if at not in close and _is_as_good(alike, possible[at], found)]
    if close:
        raise _tie([found, *(possible[at] for at in close)])
    return found


def _is_as_good(alike: dict[str, float], other: Element, found: Element) -> bool:
    name, best = labels.label_of(other), labels.label_of(found)
    return name != best and alike[name] >= ALIKE and alike[best] - alike[name] < LEAD


def _is_named_alone(element: Element, page: Observation) -> bool:
    """Radio buttons and a form's buttons share one name."""
    shared = element.role in ("radio", "button")
    return not shared and sum(other.field == element.field for other in page.elements) == 1


async def _by_asking(wanted: Wanted, possible: list[Element], page: Observation, policy: Policy) -> Element:
    """Twice, in opposite orders: a model that cannot tell two apart goes by their places."""
    task, tools = _question(wanted)
    picks = []
    for order in (possible, possible[::-1]):
        shown = page.model_copy(update={"elements": order})
        with suppress(Stop, ToolError):
            decision = await policy.decide(task, shown, [], tools)
            if decision.call.target:
                picks.append((find(decision.call.target, shown), decision.confidence))
    if len(picks) < 2:
        raise _none_like_it()
    (first, one), (second, other) = picks
    if first is not second:
        raise _tie([first, second])
    if min(one, other) < SURE:
        raise Stop("unsure", f"the model is not sure that it is now {first.target()}")
    return first


def _question(wanted: Wanted) -> tuple[str, list[ToolSpec]]:
    tool, task = {
        "type": ("type", f'Type "abc" into {wanted.label}'),
        "select": ("select", f'Choose "{wanted.option}" for {wanted.label}'),
    }.get(wanted.kind, ("click", f"Click {wanted.label}"))
    return task, [each.spec for each in TOOLS if each.spec.name in (tool, "give_up")]


def _tie(elements: list[Element]) -> Stop:
    return Stop("unsure", f"{len(elements)} are equally good: {labels.listed(elements)}")


def _none_like_it() -> Stop:
    return Stop("failed", "nothing there is surely the same")
