"""How the task's words relate to the page and to what has been done.

Two cores cannot teach a small LLM to compare strings or meanings, so both are measured here and become
its inputs. Nothing here knows any wording or chooses any action.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from vlagent.core import Element, Observation, Step
from vlagent.model.dates import dates_in
from vlagent.model.embedder import Embedder
from vlagent.model.formats import formats_of
from vlagent.model.screening import comparable, contexts_to_read
from vlagent.model.wording import Text, label, split, words_in

MAX_OPTIONS = 16  # of one list, that are compared by meaning
MAX_PAGE_CHARACTERS = 200_000
_WINDOWS = ((1, 1), (2, 1), (4, 2))  # words, stride


def windows(task: Text) -> list[range]:
    """Short runs of the task's pieces, each a possible mention of something; the whole task is last."""
    words = [i for i, piece in enumerate(task.pieces) if piece[0].isalnum()]
    runs = [
        range(words[i], words[min(i + size, len(words)) - 1] + 1)
        for size, stride in _WINDOWS
        for i in range(0, len(words) - size + stride, stride)
    ]
    return [*runs, range(len(task))]


def texts_to_embed(
    task: Text, page: Observation, elements: Sequence[Element], contexts: Sequence[str]
) -> list[str]:
    """What `Match` will ask the embedder for, so that it can be encoded in one batch."""
    mentions = [task.span(run[0], run[-1]) for run in windows(task)]
    options = [option for element in elements for option in element.options[:MAX_OPTIONS]]
    return [*mentions, *map(words_for, elements), *contexts, *options, page.title]


class Vocabulary(NamedTuple):
    words: frozenset[str]
    pairs: frozenset[tuple[str, str]]  # of neighbouring words


@lru_cache(maxsize=32)
def vocabulary(text: str) -> Vocabulary:
    lines = [words_in(line) for line in text[:MAX_PAGE_CHARACTERS].splitlines()]
    pairs = frozenset(pair for line in lines for pair in pairwise(line))
    return Vocabulary(frozenset(word for line in lines for word in line), pairs)


def as_text(argument: Any) -> str:
    """An argument that is an element goes by its name."""
    return str(argument.get("name", "")) if isinstance(argument, dict) else str(argument)


def acted_on(step: Step) -> Element | None:
    target = step.decision.call.target
    return next((e for e in step.observation.elements if target and e.ref == target.ref), None)


class Match:
    """One task against one page, after some steps."""

    def __init__(self, task: Text, page: Observation, steps: Sequence[Step], embedder: Embedder) -> None:
        self.task, self.embedder = task, embedder
        self.steps = [step for step in steps if not step.error]
        self.page, self.elements = page, comparable(task, page.elements, embedder)
        self.contexts = contexts_to_read(task, self.elements, embedder)
        self.dates = dates_in(task.text)
        offered = [text for e in self.elements for text in (e.name, e.value[:200], *e.options)]
        self.on_page = vocabulary("\n".join([page.title, *offered, page.text]))
        runs = windows(task)
        self.inside = np.zeros((len(runs), len(task)), dtype=np.float32)
        for row, run in enumerate(runs):
            self.inside[row, run.start : run.stop] = 1
        self._short = self.inside * (self.inside.sum(1, keepdims=True) <= 5)
        self.mentions = embedder.texts(texts_to_embed(task, page, self.elements, self.contexts))[: len(runs)]
        self.similarity, self.looks = self._compare(self.elements)  # elements × windows
        self.by_word = self.per_word(self.similarity)
        self.title = embedder.texts([page.title]) @ self.mentions.T
        self.title_by_word = self.per_word(self.title)[0]
        self._read_history()

    def relevance(self, texts: Sequence[str]) -> np.ndarray:
        """How well each text answers to some part of the task."""
        return (self.embedder.texts(texts) @ self.mentions.T).max(1)

    def date_runs(self) -> list[range]:
        """The pieces of each date in the task."""
        return [run for written in self.dates if (run := self.task.run(written.start, written.end))]

    def _compare(self, elements: Sequence[Element]) -> tuple[np.ndarray, np.ndarray]:
        """By words or pixels, and by pixels alone."""
        similarity = self.embedder.texts([words_for(e) for e in elements]) @ self.mentions.T
        looks = np.zeros_like(similarity)
        pictured = [i for i, element in enumerate(elements) if element.crop]
        looks[pictured] = self.embedder.crops([e.crop for e in elements if e.crop])[1] @ self.mentions.T
        # A button's colour is not what it is called: a red Delete is no match for a book named Red.
        icons = [row for row in pictured if "swatch" not in elements[row].state]
        similarity[icons] = np.maximum(similarity[icons], looks[icons])
        return similarity, looks

    def per_word(self, similarity: np.ndarray) -> np.ndarray:
        """Each piece gets the best similarity among the short windows that hold it."""
        by_word = np.zeros((len(similarity), len(self.task)), dtype=np.float32)
        for piece, holders in enumerate(self._short.T):
            by_word[:, piece] = similarity[:, holders > 0].max(1, initial=0)
        return by_word

    def _read_history(self) -> None:
        self.typed, self.named = np.zeros((2, len(self.task)))
        self.targets = [element for step in self.steps if (element := acted_on(step))]
        for step in self.steps:
            for value in step.decision.call.arguments.values():
                _mark_one(self.typed, self._origins(as_text(value)))
        for element in self.targets:
            _mark_one(self.named, self.task.occurrences(label(element.name)))
        acted = self.per_word(self._compare(self.targets)[0])
        self.acted = acted.max(0, initial=0)
        self.last_acted = acted[-1:].max(0, initial=0)
        strongest = (acted >= acted.max(1, keepdims=True, initial=0.35)).any(0)
        self.used = np.maximum(np.maximum(self.typed, self.named), strongest)
        self.progress = int(np.flatnonzero(self.used).max(initial=-1))
        self.fresh_words = {s for s, used in zip(self.task.stems, self.used, strict=True) if not used}

    def _origins(self, value: str) -> list[range]:
        """Where the task has a value, as it is or in another format."""
        runs = [*self.date_runs(), *(range(at, at + 1) for at in range(len(self.task)))]
        return self.task.occurrences(split(value)) or [
            run for run in runs if value in formats_of(self.task.span(run[0], run[-1])).values()
        ]


def words_for(element: Element) -> str:
    return f"{label(element.name).text} {element.hint}".strip()


def _mark_one(marks: np.ndarray, runs: list[range]) -> None:
    """Mark the first run that is still unmarked: a phrase said twice may be wanted twice."""
    if run := next((run for run in runs if not marks[run].all()), None):
        marks[run] = 1
