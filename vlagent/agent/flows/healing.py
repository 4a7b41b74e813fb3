"""Finds the control that a label has become. It gives one that stands out, or none."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol, runtime_checkable

from vlagent.agent.flows import labels
from vlagent.agent.flows.pairing import partners
from vlagent.agent.flows.wanted import Wanted, by_field, candidates, keeps_its_looks, lost_labels, may_become
from vlagent.agent.flows.wording import only_goes_on
from vlagent.core import Element, Observation, Policy, ToolSpec, find
from vlagent.errors import Stop, ToolError
from vlagent.toolbox import TOOLS

__all__ = ["Wanted", "find_changed"]

# Cosines of labels. A link sends nothing, so it needs less.
ALIKE, ALIKE_FOR_A_LINK = 0.5, 0.35
LEAD = 0.08  # over the next best, or they are equally good
UNRELATED = 0.15  # what any two labels have in common
CONTEXT_WEIGHT = 0.15
SURE = 0.6  # the confidence that any other policy needs
MOST_CANDIDATES = 300
LIKELIEST = 4  # of them, for each lost label


@runtime_checkable
class Ranker(Protocol):
    """The built-in kind of model."""

    def likeness(self, texts: Sequence[str], others: Sequence[str]) -> list[list[float]]: ...


async def find_changed(wanted: Wanted, page: Observation, policy: Policy) -> Element:
    """The element of `page` that `wanted` means. It only looks; the caller confirms the step's effect.

    Raises Stop: `failed` when nothing is like it, and `unsure` when two are equally good.
    """
    exact = labels.matches(page, wanted.kind, wanted.label, wanted.within)
    if len(exact) > 1:
        raise _tie(exact)
    if exact:
        return exact[0]
    if same := by_field(wanted, page):
        return same
    possible = candidates(wanted, page)
    if not possible:
        raise _none_like_it()
    if isinstance(policy, Ranker):
        best = await asyncio.to_thread(_by_meaning, wanted, possible, page, policy)
    else:
        best = await _by_asking(wanted, possible, page, policy)
    twins = [element for element in possible if labels.label_of(element) == labels.label_of(best)]
    in_place = [element for element in twins if element.context == wanted.context != ""]
    if len(twins) > 1 and in_place != [best]:
        raise _tie(twins)
    return best


def _by_meaning(wanted: Wanted, possible: list[Element], page: Observation, model: Ranker) -> Element:
    if len(possible) > MOST_CANDIDATES:
        raise Stop("failed", f"the page has over {MOST_CANDIDATES} controls to choose from; add `within`")
    lost = [wanted.label, *lost_labels(wanted, page)[:MOST_CANDIDATES]]
    cosines = model.likeness(lost, list(map(labels.label_of, possible)))
    alike = [
        [_likeness(wanted, old, new, cosine, page) for new, cosine in zip(possible, row, strict=True)]
        for old, row in zip(lost, cosines, strict=True)
    ]
    weights = {
        (row, at): scores[at] - UNRELATED
        for row, scores in enumerate(alike)
        for at in sorted(range(len(possible)), key=scores.__getitem__)[-LIKELIEST:]
        if scores[at] > UNRELATED
    }
    if wanted.context:  # it parts equal labels, and takes nothing from another lost one
        (places,) = model.likeness([wanted.context], [element.context for element in possible])
        for row, at in weights:
            weights[row, at] -= CONTEXT_WEIGHT * (max(places) - places[at]) * (row == 0)
    found = partners(weights, LEAD)
    if not any(alike[0][at] >= (ALIKE_FOR_A_LINK if possible[at].role == "link" else ALIKE) for at in found):
        raise _none_like_it()
    if len(found) > 1:
        raise _tie([possible[at] for at in found])
    return possible[found[0]]


def _likeness(wanted: Wanted, old: str, new: Element, cosine: float, page: Observation) -> float:
    if not may_become(wanted, old, labels.label_of(new)):
        return 0.0
    # Only of a button that is known to be new, or "Save" would do for a "Publish" that is gone.
    is_plain = wanted.earlier and wanted.role == new.role == "button" and only_goes_on(old, new.name)
    looks_so = old == wanted.label and keeps_its_looks(wanted, new, page)
    return max(cosine, ALIKE) if is_plain or looks_so else cosine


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
