"""The values that an argument can take: a span of the task or of a result, or a listed value."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from vlagent.core import Parameter, ToolSpec
from vlagent.model.embedder import Embedder
from vlagent.model.prompt import Prompt
from vlagent.model.task_features import PAIR_FEATURES, pair_features
from vlagent.model.wording import split

IMPOSSIBLE = -1e4  # the logit of a choice that cannot be made
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


@dataclass
class Question:
    """One argument of one call, as the pointer takes it.

    Its answers are numbered: first the spans, as `first * pieces + last`, then the listed values.
    """

    slot: int  # the call's target: 0 for none, else 1 + its place in the shortlist
    meaning: np.ndarray
    pair_features: np.ndarray
    takes_spans: bool
    listed: np.ndarray  # each value's meaning, then whether it is in the task and whether it is the default


class Argument:
    def __init__(
        self, prompt: Prompt, tool: ToolSpec, slot: int, parameter: Parameter, embedder: Embedder
    ) -> None:
        self._parameter, self._embedder, self._sources = parameter, embedder, prompt.sources
        self._options = prompt.elements[slot - 1].options if slot and parameter.kind == "option" else ()
        self._pieces = [(source, index) for source in prompt.sources for index in range(len(source))]
        default = [] if parameter.required else [parameter.default]
        self._listed = [*parameter.choices, *(value for value in default if value not in parameter.choices)]

        task = prompt.match.task
        pairs = np.zeros((len(self._pieces), PAIR_FEATURES), dtype=np.float16)
        if slot:
            pairs[: len(task)] = pair_features(prompt.match, prompt.rows[slot - 1])
        meanings = embedder.texts([f"{tool.name} {parameter.name}", *map(str, self._listed)])
        flags = [[bool(task.occurrences(split(str(value)))), value in default] for value in self._listed]
        listed = np.concatenate([meanings[1:], np.reshape(flags, (-1, 2))], axis=1).astype(np.float16)
        self.question = Question(
            slot, meanings[0].astype(np.float16), pairs, parameter.kind != "choice", listed
        )

    def value(self, answer: int) -> Any:
        """What a numbered answer stands for."""
        count = len(self._pieces)
        if answer >= count * count:
            return self._listed[answer - count * count]
        (source, first), (_, last) = self._pieces[answer // count], self._pieces[answer % count]
        text = source.span(first, last)
        return self._nearest_option(text) if self._options else text

    def best(self, scores: np.ndarray) -> Any:
        """The highest-scoring value that is of the parameter's kind, if any is."""
        ranked = np.argsort(-scores)[: np.count_nonzero(scores > IMPOSSIBLE)].tolist()
        fitting = (value for value in map(self.value, ranked) if self._fits(value))
        return next(fitting, self.value(ranked[0]))

    def _fits(self, value: Any) -> bool:
        return self._parameter.kind != "number" or value in self._listed or bool(_NUMBER.fullmatch(value))

    def answers(self, value: Any) -> list[int]:
        """Every numbered answer that gives this value; none when it cannot be said."""
        count = len(self._pieces)
        found = [count * count + i for i, listed in enumerate(self._listed) if listed == value]
        if found or not self.question.takes_spans:
            return found
        offset = 0
        for source in self._sources:
            runs = source.occurrences(split(str(value)))
            found += [(offset + run[0]) * count + offset + run[-1] for run in runs]
            offset += len(source)
        return [answer for answer in found if str(self.value(answer)) == str(value)]

    def _nearest_option(self, mention: str) -> str:
        if same := [option for option in self._options if option.casefold() == mention.casefold()]:
            return mention if mention in same else same[0]
        vectors = self._embedder.texts([mention, *self._options])
        holds = [bool(split(option).occurrences(split(mention))) for option in self._options]
        return self._options[int(np.argmax(vectors[1:] @ vectors[0] + holds))]
