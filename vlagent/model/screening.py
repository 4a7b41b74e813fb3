"""Cuts a large page down, by cheap measures, to what the sentence encoder has time to read."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from vlagent.core import TEXT_ROLES, Element
from vlagent.model.embedder import Embedder
from vlagent.model.wording import Text, words_in

FIELD_ROLES = (*TEXT_ROLES, "select", "checkbox", "radio", "file")
MAX_COMPARED = 320
MAX_CONTEXTS = 48


def comparable(task: Text, elements: Sequence[Element], embedder: Embedder) -> list[Element]:
    """The usable elements. Of a huge page: those with the task's words or ones like them, or in view."""
    usable = [element for element in elements if "disabled" not in element.state]
    if len(usable) <= MAX_COMPARED:
        return usable
    promise = (
        _rare_words(task, [f"{e.name} {e.context}" for e in usable])
        + _rough_likeness(task, [element.name for element in usable], embedder)
        + [("offscreen" not in e.state) + 0.5 * (e.role != "link") for e in usable]
    )
    # Each further copy of a label counts for less, or one column of Edit links would fill the room.
    copies: Counter[str] = Counter()
    for row in np.argsort(-promise, kind="stable"):
        promise[row] -= 0.05 * copies[usable[row].name]
        copies[usable[row].name] += 1
    return [usable[row] for row in sorted(np.argsort(-promise, kind="stable")[:MAX_COMPARED])]


def contexts_to_read(task: Text, elements: Sequence[Element], embedder: Embedder) -> list[str]:
    """Each element's context, or "" past the limit: rows are long, and a page may have hundreds."""
    distinct = list(dict.fromkeys(element.context for element in elements))
    if len(distinct) <= MAX_CONTEXTS:
        return [element.context for element in elements]
    promise = _rare_words(task, distinct) + _rough_likeness(task, distinct, embedder)
    kept = {distinct[row] for row in np.argsort(-promise, kind="stable")[:MAX_CONTEXTS]}
    return [element.context if element.context in kept else "" for element in elements]


def _rough_likeness(task: Text, texts: Sequence[str], embedder: Embedder) -> np.ndarray:
    likeness = embedder.rough_likeness(task.text, texts)
    return 0.5 * np.clip((likeness - likeness.mean()) / (likeness.std() + 1e-6), -1, 6)


def _rare_words(task: Text, texts: Sequence[str]) -> np.ndarray:
    """How much each text shares with the task. A word that few texts have counts for more."""
    shared = [task.words.intersection(words_in(text)) for text in texts]
    holders = Counter(word for words in shared for word in words)
    return np.array([sum(10 / holders[word] ** 0.5 for word in words) for words in shared], dtype=np.float64)
