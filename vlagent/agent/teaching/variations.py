"""Makes many demonstrations of one, with other values and looser wording, so that neither is memorised."""

import re
import string
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from vlagent.agent.conditions import has_words
from vlagent.agent.teaching.demonstrations import Demonstration
from vlagent.core import Call, Element, Step
from vlagent.model.dates import dates_in

_OPENINGS = ("Please ", "Now ", "Can you ", "I need you to ", "Go ahead and ")
_DROPPED = 0.08  # the share of a task's other words that a loose wording leaves out


def varied(shown: Demonstration, words: Sequence[str], chance: Random, loosely: bool) -> Demonstration:
    """Each value changes alike in the task, on the pages and in the calls. New ones are made of `words`."""
    task = chance.choice(shown.tasks)
    swaps = _swaps(shown, task, words, chance)
    swap = _Swap(swaps)
    steps, task = [swap.step(step) for step in shown.steps], swap.text(task)
    changed = replace(shown, tasks=[task], steps=steps, values=list(map(swap.text, shown.values)))
    if loosely:
        return replace(changed, tasks=[_loosened(task, [*changed.entered, *changed.values], chance)])
    return changed


def _swaps(shown: Demonstration, task: str, words: Sequence[str], chance: Random) -> dict[str, str]:
    targets = [target for step in shown.steps if (target := step.decision.call.target)]
    # A value that the page does not spell, such as "urgent" for a box named Code red, has to be learnt.
    pointed = [v for v in shown.values if any(has_words(f"{t.name} {t.context}", v) for t in targets)]
    lists = [e.options for step in shown.steps for e in step.observation.elements if e.options]
    swaps: dict[str, str] = {}
    for value in dict.fromkeys([*shown.entered, *pointed]):
        if not value or value in swaps or not has_words(task, value) or "{" in value or dates_in(value):
            continue
        options = next((options for options in lists if value in options), ())
        # The first option is what the list shows before anything is chosen.
        others = [option for option in options[1:] if option and option not in swaps]
        if not options:
            swaps[value] = _like(value, words, chance)
        elif others and not has_words(task, other := chance.choice(others)):
            swaps |= {value: other, other: value}
    return swaps


def _like(value: str, words: Sequence[str], chance: Random) -> str:
    """Another value of the same shape."""

    def other(match: re.Match[str]) -> str:
        old = match[0]
        if old.isdecimal():
            digits = max(1, len(old) + chance.choice((-1, 0, 0, 1)))
            return str(chance.randrange(10 ** (digits - 1), 10**digits))
        if old.isupper():
            return "".join(chance.choices(string.ascii_uppercase, k=len(old)))
        return chance.choice(words).capitalize() if old[0].isupper() else chance.choice(words)

    return re.sub(r"\d+|[^\W\d_]+", other, value)


def _loosened(task: str, values: Sequence[str], chance: Random) -> str:
    longest_first = sorted(filter(None, values), key=len, reverse=True)
    parts = re.split("(" + "|".join([*map(_whole, longest_first), r"\{\w+\}"]) + ")", task)
    quote = '"' if '"' not in task and chance.random() < 0.15 else ""
    parts[1::2] = [f"{quote}{value}{quote}" for value in parts[1::2]]
    parts[::2] = [re.sub(r"\w+ ", lambda m: m[0] * (chance.random() > _DROPPED), part) for part in parts[::2]]
    if chance.random() < 0.3:
        parts[0] = chance.choice(("", *_OPENINGS)) + parts[0][:1].lower() + parts[0][1:]
    if chance.random() < 0.3:
        parts[-1] = parts[-1].removesuffix(".") if parts[-1].endswith(".") else f"{parts[-1]}."
    return "".join(parts)


def _whole(value: str) -> str:
    return rf"(?<![\w-]){re.escape(value)}(?![\w-])"


class _Swap:
    def __init__(self, swaps: dict[str, str]) -> None:
        self._swaps = swaps
        self._any = re.compile("|".join(map(_whole, sorted(swaps, key=len, reverse=True))) or "(?!)")

    def text(self, text: str) -> str:
        return self._any.sub(lambda match: self._swaps[match[0]], text)

    def step(self, step: Step) -> Step:
        page = step.observation
        shown = {"title": self.text(page.title), "text": self.text(page.text)}
        page = page.model_copy(update=shown | {"elements": list(map(self._element, page.elements))})
        decision = step.decision.model_copy(update={"call": self._call(step.decision.call)})
        right = list(map(self._call, step.correction))
        return Step(observation=page, decision=decision, result=self.text(step.result), correction=right)

    def _element(self, element: Element) -> Element:
        texts = {name: self.text(getattr(element, name)) for name in ("name", "value", "context")}
        return element.model_copy(update=texts)

    def _call(self, call: Call) -> Call:
        target = call.target and call.target.model_copy(update={"name": self.text(call.target.name)})
        arguments = {k: self.text(v) if isinstance(v, str) else v for k, v in call.arguments.items()}
        return Call(tool=call.tool, target=target, arguments=arguments)
