"""How the task's words relate to the page and to what has been done.

Two cores cannot teach a small LLM to compare strings or meanings, so both are measured here and become
its inputs. Nothing here knows any wording or chooses any action.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from vlagent.core import TEXT_ROLES, Element, Observation, Step
from vlagent.model.embedder import Embedder
from vlagent.model.wording import Text, label, split

FIELD_ROLES = (*TEXT_ROLES, "select", "checkbox", "radio", "file")
MAX_COMPARED = 500  # elements of one page that reach the sentence encoder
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


def texts_to_embed(task: Text, elements: Sequence[Element]) -> list[str]:
    """What `Match` will ask the embedder for, so that it can be encoded in one batch."""
    mentions = [task.span(run[0], run[-1]) for run in windows(task)]
    return [*mentions, *map(words_for, elements), *(element.context for element in elements)]


def acted_on(step: Step) -> Element | None:
    target = step.decision.call.target
    return next((e for e in step.observation.elements if target and e.ref == target.ref), None)


class Match:
    """One task against one page, after some steps."""

    def __init__(self, task: Text, page: Observation, steps: Sequence[Step], embedder: Embedder) -> None:
        self.task, self.embedder = task, embedder
        self.steps = [step for step in steps if not step.error]
        self.elements = _comparable(task, page.elements)
        runs = windows(task)
        self.inside = np.zeros((len(runs), len(task)), dtype=np.float32)
        for row, run in enumerate(runs):
            self.inside[row, run.start : run.stop] = 1
        self._short = self.inside * (self.inside.sum(1, keepdims=True) <= 5)
        self.mentions = embedder.texts(texts_to_embed(task, self.elements))[: len(runs)]
        self.similarity = self._compare(self.elements)  # elements × windows
        self.by_word = self._per_word(self.similarity)
        self._read_history()

    def relevance(self, lines: Sequence[Text]) -> np.ndarray:
        """How well each line of a result answers to some part of the task."""
        return (self.embedder.texts([line.text for line in lines]) @ self.mentions.T).max(1)

    def _compare(self, elements: Sequence[Element]) -> np.ndarray:
        similarity = self.embedder.texts([words_for(e) for e in elements]) @ self.mentions.T
        pictured = [i for i, element in enumerate(elements) if element.crop]
        _, looks = self.embedder.crops([element.crop for element in elements if element.crop])
        similarity[pictured] = np.maximum(similarity[pictured], looks @ self.mentions.T)
        return similarity

    def _per_word(self, similarity: np.ndarray) -> np.ndarray:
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
                _mark_one(self.typed, self.task.occurrences(split(str(value))))
        for element in self.targets:
            _mark_one(self.named, self.task.occurrences(label(element.name)))
        acted = self._per_word(self._compare(self.targets))
        self.acted = acted.max(0, initial=0)
        self.last_acted = acted[-1:].max(0, initial=0)
        strongest = (acted >= acted.max(1, keepdims=True, initial=0.35)).any(0)
        self.used = np.maximum(np.maximum(self.typed, self.named), strongest)
        self.progress = int(np.flatnonzero(self.used).max(initial=-1))
        self.fresh_words = {s for s, used in zip(self.task.stems, self.used, strict=True) if not used}


def _comparable(task: Text, elements: Sequence[Element]) -> list[Element]:
    """The usable elements; of a huge page, those that share words with the task, or are in view."""
    usable = [element for element in elements if "disabled" not in element.state]
    if len(usable) <= MAX_COMPARED:
        return usable
    shared = [(label(e.name).words | split(e.context).words) & task.words for e in usable]
    holders = Counter(word for words in shared for word in words)
    promise = [
        sum(10 / holders[word] for word in words)
        + ("offscreen" not in e.state)
        + 0.5 * (e.role in FIELD_ROLES)
        for e, words in zip(usable, shared, strict=True)
    ]
    return [usable[i] for i in sorted(np.argsort(np.negative(promise), kind="stable")[:MAX_COMPARED])]


def words_for(element: Element) -> str:
    return f"{label(element.name).text} {element.hint}".strip()


def _mark_one(marks: np.ndarray, runs: list[range]) -> None:
    """Mark the first run that is still unmarked: a phrase said twice may be wanted twice."""
    if run := next((run for run in runs if not marks[run].all()), None):
        marks[run] = 1
