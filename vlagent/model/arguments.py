"""The values that an argument can take: a span of the task or of a result, an element, or a listed value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np

from vlagent.core import Element, Parameter, ToolSpec
from vlagent.model.dates import dates_in
from vlagent.model.embedder import Embedder
from vlagent.model.formats import AS_WRITTEN, formats_of, is_shown
from vlagent.model.prompt import Prompt
from vlagent.model.task_features import PAIR_FEATURES, pair_features, parameter_features
from vlagent.model.wording import Text, split

IMPOSSIBLE = -1e4  # the logit of a choice that cannot be made
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


class Answers(IntEnum):
    """What a question takes besides its listed values, which are numbered last."""

    LISTED = 0
    SPANS = 1  # numbered `first * pieces + last`
    ELEMENTS = 2  # numbered by their place in the shortlist


@dataclass
class Question:
    """One argument of one call, as the pointer takes it."""

    slot: int  # the call's target: 0 for none, else 1 + its place in the shortlist
    meaning: np.ndarray
    pair_features: np.ndarray
    answers: Answers
    listed: np.ndarray  # each value's meaning, then whether it is asked for and whether it is the default


Lesson = tuple[Question, list[int]]  # with its right answers


class Format:
    """How to write a copied text in a field."""

    def __init__(self, text: str, field: Element, task: str, slot: int, embedder: Embedder) -> None:
        formats = formats_of(text)
        self.values = list(formats.values())
        flags = [[is_shown(name, field, task), name == AS_WRITTEN] for name in formats]
        meaning, listed = _described("format", list(formats), flags, embedder)
        self.question = Question(slot, meaning, np.zeros((0, PAIR_FEATURES)), Answers.LISTED, listed)


class Argument:
    def __init__(
        self, prompt: Prompt, tool: ToolSpec, slot: int, parameter: Parameter, embedder: Embedder
    ) -> None:
        self._prompt, self._parameter, self._embedder = prompt, parameter, embedder
        self._options = prompt.elements[slot - 1].options if slot and parameter.kind == "option" else ()
        self._pieces = [(source, index) for source in prompt.sources for index in range(len(source))]
        default = [] if parameter.required else [parameter.default]
        self._listed = [*parameter.choices, *(value for value in default if value not in parameter.choices)]

        answers = {"choice": Answers.LISTED, "element": Answers.ELEMENTS}.get(parameter.kind, Answers.SPANS)
        self._unlisted = (0, len(self._pieces) ** 2, len(prompt.rows))[answers]
        pairs = np.zeros((len(self._pieces) * (answers == Answers.SPANS), PAIR_FEATURES))
        if slot and answers == Answers.SPANS:
            pairs = pair_features(prompt.match, prompt.rows[slot - 1], prompt.lines)
        elif answers == Answers.SPANS and (parameter.required or len(tool.parameters) > 1):
            measured = parameter_features(prompt.match, tool, parameter)
            pairs[: len(measured), : measured.shape[1]] = measured
        task, names = prompt.match.task, [str(value) for value in self._listed]
        flags = [[bool(task.occurrences(split(str(value)))), value in default] for value in self._listed]
        meaning, listed = _described(f"{tool.name} {parameter.name}", names, flags, embedder)
        self.question = Question(slot, meaning, pairs.astype(np.float16), answers, listed)

    def value(self, answer: int) -> Any:
        """What a numbered answer stands for."""
        if answer >= self._unlisted:
            return self._listed[answer - self._unlisted]
        if self.question.answers == Answers.ELEMENTS:
            return self._prompt.elements[answer].target().model_dump()
        count = len(self._pieces)
        (source, first), (_, last) = self._pieces[answer // count], self._pieces[answer % count]
        text = source.span(first, last)
        return self._nearest_option(text) if self._options else text

    def best(self, scores: np.ndarray, taken: set[int]) -> Any:
        """The highest-scoring value that is of the parameter's kind, if any is.

        `taken` holds the pieces that the call's other arguments have copied, and gains this one's.
        """
        ranked = np.argsort(-scores)[: max(np.count_nonzero(scores > IMPOSSIBLE), 1)].tolist()
        fitting = (a for a in ranked if taken.isdisjoint(self._copied(a)) and self._fits(self.value(a)))
        answer = next(fitting, ranked[0])
        taken.update(self._copied(answer))
        return self.value(answer)

    def formats(self, value: Any) -> Format | None:
        """The further choice that there is for a text which goes into a field."""
        slot, prompt = self.question.slot, self._prompt
        if not slot or self._parameter.kind != "text" or value in self._listed or len(formats_of(value)) < 2:
            return None
        field = prompt.elements[slot - 1]
        if field.role == "password":  # a slip there could not be seen
            return None
        return Format(value, field, prompt.match.task.text, slot, self._embedder)

    def lessons(self, value: Any) -> list[Lesson]:
        """What teaches this value; nothing when it cannot be said."""
        if listed := [self._unlisted + at for at, each in enumerate(self._listed) if each == value]:
            return [(self.question, listed)]
        if self.question.answers == Answers.ELEMENTS:
            places = [at for at, e in enumerate(self._prompt.elements) if e.ref == dict(value).get("ref")]
            return [(self.question, places)] if places else []
        if self.question.answers == Answers.LISTED:
            return []
        value, spans = str(value), {answer: str(self.value(answer)) for answer in self._spans(str(value))}
        right = [answer for answer, text in spans.items() if text == value]
        right = right or [a for a, text in spans.items() if value in formats_of(text).values()]
        if not right:
            return []
        if formats := self.formats(spans[right[0]]):
            return [(self.question, right), (formats.question, [formats.values.index(value)])]
        return [(self.question, right)] if spans[right[0]] == value else []

    def _spans(self, value: str) -> Iterator[int]:
        """The spans that may give a value."""
        count, offset = len(self._pieces), 0
        for source in self._prompt.sources:
            for run in source.occurrences(split(value)) or ([] if self._options else _other_formats(source)):
                yield (offset + run[0]) * count + offset + run[-1]
            offset += len(source)

    def _copied(self, answer: int) -> range:
        if self.question.answers != Answers.SPANS or answer >= self._unlisted:
            return range(0)
        first, last = divmod(answer, len(self._pieces))
        return range(first, last + 1)

    def _fits(self, value: Any) -> bool:
        return self._parameter.kind != "number" or value in self._listed or bool(_NUMBER.fullmatch(value))

    def _nearest_option(self, mention: str) -> str:
        if same := [option for option in self._options if option.casefold() == mention.casefold()]:
            return mention if mention in same else same[0]
        vectors = self._embedder.texts([mention, *self._options])
        holds = [bool(split(option).occurrences(split(mention))) for option in self._options]
        return self._options[int(np.argmax(vectors[1:] @ vectors[0] + holds))]


def _other_formats(source: Text) -> list[range]:
    """The runs that can be written in a way that is more than a change of letter case."""
    dates = [source.run(written.start, written.end) for written in dates_in(source.text)]
    colours = [range(at, at + 1) for at, piece in enumerate(source.pieces) if "rrggbb" in formats_of(piece)]
    return [run for run in dates + colours if run]


def _described(
    question: str, values: Sequence[str], flags: list[list[bool]], embedder: Embedder
) -> tuple[np.ndarray, np.ndarray]:
    meanings = embedder.texts([question, *values]).astype(np.float16)
    return meanings[0], np.concatenate([meanings[1:], np.reshape(flags, (-1, 2))], axis=1).astype(np.float16)
