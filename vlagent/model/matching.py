"""How the task's words relate to the page and to what has been done, as numbers for the model.

Two cores cannot teach a small LLM to compare strings or meanings, so both are measured here and given
to it as inputs. Nothing here knows any wording or chooses any action.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from vlagent.core import TEXT_ROLES, Element, Observation, Step, ToolSpec
from vlagent.model.embedder import Embedder
from vlagent.model.wording import Text, label, split

FIELD_ROLES = (*TEXT_ROLES, "select", "checkbox", "radio", "file")
ROLES = (*FIELD_ROLES, "button", "link", "option", "tab", "menuitem", "image", "clickable")
STATES = (
    "checked", "expanded", "collapsed", "selected", "required",
    "invalid", "readonly", "submit", "dialog", "covered", "offscreen",
)  # fmt: skip
WORD_FEATURES = 18
ELEMENT_FEATURES = 36 + len(ROLES) + len(STATES)
PROGRESS_FEATURES = 12
PAIR_FEATURES = 6
TOOL_FEATURES = 5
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
    return [*mentions, *map(_words_for, elements), *(element.context for element in elements)]


def acted_on(step: Step) -> Element | None:
    target = step.decision.call.target
    return next((e for e in step.observation.elements if target and e.ref == target.ref), None)


class Match:
    """One task against one page, after some steps."""

    def __init__(self, task: Text, page: Observation, steps: Sequence[Step], embedder: Embedder) -> None:
        self.task, self._embedder = task, embedder
        self._steps = [step for step in steps if not step.error]
        self.elements = _comparable(task, page.elements)
        runs = windows(task)
        self._inside = np.zeros((len(runs), len(task)), dtype=np.float32)
        for row, run in enumerate(runs):
            self._inside[row, run.start : run.stop] = 1
        self._short = self._inside * (self._inside.sum(1, keepdims=True) <= 5)
        self._mentions = embedder.texts(texts_to_embed(task, self.elements))[: len(runs)]
        self._similarity = self._compare(self.elements)  # elements × windows
        self._by_word = self._per_word(self._similarity)
        self._read_history()
        self.columns = self._measure_elements(page, steps)

    def element_features(self, rows: Sequence[int]) -> np.ndarray:
        measured = np.stack([column[rows] for column in self.columns.values()], axis=1)
        kinds = [
            [e.role == role for role in ROLES] + [state in e.state for state in STATES]
            for e in (self.elements[row] for row in rows)
        ]
        return np.concatenate([measured, np.reshape(kinds, (len(rows), len(ROLES) + len(STATES)))], axis=1)

    def task_features(self, rows: Sequence[int]) -> np.ndarray:
        """For each piece of the task: whether it has been dealt with, and whether the page offers it."""
        shown = [self.elements[row] for row in rows]
        names = frozenset().union(*(label(e.name).words for e in shown))
        values = frozenset().union(*(split(e.value).words for e in shown))
        fields = [row for row in rows if self.elements[row].role in FIELD_ROLES]
        measured = [
            self._typed,
            self._named,
            self._acted,
            self._last_acted,
            np.arange(len(self.task)) <= self._progress,
            np.exp(-np.abs(np.arange(len(self.task)) - self._progress) / 6),
            np.exp(-np.abs(np.arange(len(self.task)) - self._progress) / 20),
            [stem in names for stem in self.task.stems],
            [stem in values for stem in self.task.stems],
            self._by_word[rows].max(0, initial=0),
            self._by_word[fields].max(0, initial=0),
        ]
        return np.concatenate([np.stack(measured, axis=1), _shapes(self.task)], axis=1)

    def progress_features(self, page: Observation, steps: Sequence[Step]) -> np.ndarray:
        """Where the run stands: what the last step did, and how much of the task is untouched."""
        if not steps:
            return np.eye(PROGRESS_FEATURES)[0]
        last, element = steps[-1], acted_on(steps[-1])
        words = [piece[0].isalnum() for piece in self.task.pieces]
        ahead = sum(words[self._progress + 1 :])
        untouched = (1 - self._used) * words * (self._acted < 0.5)
        return np.array(
            [
                False,
                np.tanh(len(steps) / 4),
                bool(last.error),
                bool(last.result),
                last.observation.url != page.url,
                element is not None and element.role in FIELD_ROLES,
                element is not None and "submit" in element.state,
                element is None,
                np.tanh(ahead / 3),
                np.tanh(ahead / 12),
                np.tanh(untouched.sum() / 8),
                np.tanh(untouched @ _shapes(self.task)[:, [0, 1, 5]].max(1) / 3),
            ]
        )

    def line_features(self, line: Text) -> np.ndarray:
        """The same columns for a line of an earlier result; its words are compared with the task's."""
        measured = np.zeros((len(line), 11))
        typed = {str(v) for step in self._steps for v in step.decision.call.arguments.values()}
        measured[:, 0] = [piece in typed for piece in line.pieces]
        measured[:, 7] = [stem in self.task.words for stem in line.stems]
        measured[:, 8] = self._fresh_overlap(line)
        measured[:, 9] = self.relevance([line])[0]
        return np.concatenate([measured, _shapes(line)], axis=1)

    def relevance(self, lines: Sequence[Text]) -> np.ndarray:
        """How well each line of a result answers to some part of the task."""
        return (self._embedder.texts([line.text for line in lines]) @ self._mentions.T).max(1)

    def pair_features(self, row: int) -> np.ndarray:
        """For each piece of the task: whether it speaks of this element, rather than of another field."""
        element = self.elements[row]
        others = [i for i, e in enumerate(self.elements) if e.role in FIELD_ROLES and i != row]
        rival = self._by_word[others].max(0, initial=0)
        offered = np.zeros(len(self.task))
        for option in element.options:
            for run in self.task.occurrences(split(option)):
                offered[run.start : run.stop] = 1
        measured = [
            self._by_word[row],
            rival,
            self._by_word[row] > rival,
            [stem in label(element.name).words for stem in self.task.stems],
            [stem in split(element.context).words for stem in self.task.stems],
            offered,
        ]
        return np.stack(measured, axis=1)

    def tool_features(self, tools: Sequence[ToolSpec]) -> np.ndarray:
        similarity = self._embedder.texts([tool.description for tool in tools]) @ self._mentions.T
        used = [step.decision.call.tool for step in self._steps]
        measured = [
            similarity[:, -1],
            similarity.max(1),
            [_share(split(tool.name).words, self.task.words) for tool in tools],
            [tool.name in used for tool in tools],
            [[tool.name] == used[-1:] for tool in tools],
        ]
        return np.stack(measured, axis=1)

    def _compare(self, elements: Sequence[Element]) -> np.ndarray:
        similarity = self._embedder.texts([_words_for(e) for e in elements]) @ self._mentions.T
        pictured = [i for i, element in enumerate(elements) if element.crop]
        _, looks = self._embedder.crops([element.crop for element in elements if element.crop])
        similarity[pictured] = np.maximum(similarity[pictured], looks @ self._mentions.T)
        return similarity

    def _per_word(self, similarity: np.ndarray) -> np.ndarray:
        """Each piece gets the best similarity among the short windows that hold it."""
        by_word = np.zeros((len(similarity), len(self.task)), dtype=np.float32)
        for piece, holders in enumerate(self._short.T):
            by_word[:, piece] = similarity[:, holders > 0].max(1, initial=0)
        return by_word

    def _read_history(self) -> None:
        self._typed, self._named = np.zeros((2, len(self.task)))
        self._targets = [element for step in self._steps if (element := acted_on(step))]
        for step in self._steps:
            for value in step.decision.call.arguments.values():
                _mark_one(self._typed, self.task.occurrences(split(str(value))))
        for element in self._targets:
            _mark_one(self._named, self.task.occurrences(label(element.name)))
        acted = self._per_word(self._compare(self._targets))
        self._acted = acted.max(0, initial=0)
        self._last_acted = acted[-1:].max(0, initial=0)
        strongest = (acted >= acted.max(1, keepdims=True, initial=0.35)).any(0)
        self._used = np.maximum(np.maximum(self._typed, self._named), strongest)
        self._progress = int(np.flatnonzero(self._used).max(initial=-1))
        self._fresh_words = {s for s, used in zip(self.task.stems, self._used, strict=True) if not used}

    def _fresh_overlap(self, text: Text) -> float:
        return min(len(text.words & self._fresh_words), 3) / 3

    def _measure_elements(self, page: Observation, steps: Sequence[Step]) -> dict[str, np.ndarray]:
        task, elements, similarity = self.task, self.elements, self._similarity
        names, contexts = [label(e.name) for e in elements], [split(e.context) for e in elements]
        name_vectors = self._embedder.texts([_words_for(e) for e in elements])
        context_vectors = self._embedder.texts([e.context for e in elements])
        together = name_vectors + 0.7 * context_vectors
        together /= np.linalg.norm(together, axis=1, keepdims=True) + 1e-6
        fresh = similarity * (1 - self._inside @ self._used / self._inside.sum(1))
        best_window = similarity.argmax(1)
        place = self._inside.argmax(1)[best_window]
        found = [task.occurrences(name) for name in names]
        longest = np.zeros(len(task))
        for run in {run for runs in found for run in runs}:
            longest[run] = np.maximum(longest[run], len(run))
        options = [[run for o in e.options for run in task.occurrences(split(o))] for e in elements]
        # A word that names one row says more than a word that every row has.
        rows_with = Counter(word for text in {c.text: c for c in contexts}.values() for word in text.words)
        last = self._targets[-1] if self._targets else None
        before = {_identity(e) for e in steps[-1].observation.elements} if steps else None
        same_page = bool(steps) and steps[-1].observation.url == page.url
        done = {_identity(e) for e in self._targets}
        forms = {e.form for e in elements if _identity(e) in done} - {None}
        copies = Counter(e.name for e in elements)
        first_with = {e.name: e.ref for e in reversed(elements)}
        listed: dict[str, object] = {
            "whole": similarity[:, -1],
            "with_context": together @ self._mentions[-1],
            "mention": similarity.max(1),
            "fresh": fresh.max(1),
            "context": (context_vectors @ self._mentions.T).max(1),
            "context_words": [np.tanh(sum(1 / rows_with[w] for w in c.words & task.words) / 2) for c in contexts],
            "owns_mention": similarity.max(1) - similarity.max(0, initial=0)[best_window],
            "place": place / len(task),
            "ahead": np.tanh((place - self._progress) / 8),
            "words": [_share(name.words, task.words) for name in names],
            "fresh_words": [_share(name.words, self._fresh_words) for name in names],
            "matched": [np.tanh(len(name.words & task.words) / 3) for name in names],
            "phrase": [bool(runs) for runs in found],
            "fresh_phrase": [any(not self._used[run].all() for run in runs) for runs in found],
            "same_case": [any(task.span(r[0], r[-1]) == n.text for r in runs) for n, runs in zip(names, found, strict=True)],
            "longest_phrase": [any(len(run) >= longest[run].max() for run in runs) for runs in found],
            "name_length": [np.tanh(len(name) / 5) for name in names],
            "quoted": [any(_quoted(task, run) for run in runs) for runs in found],
            "option": [bool(runs) for runs in options],
            "fresh_option": [any(not self._typed[run].all() for run in runs) for runs in options],
            "filled": [bool(e.value) for e in elements],
            "value_asked": [bool(task.occurrences(split(e.value))) for e in elements],
            "done": [_identity(e) in done for e in elements],
            "just_done": [last is not None and _identity(e) == _identity(last) for e in elements],
            "same_form": [e.form in forms for e in elements],
            "after_last": [same_page and last is not None and e.ref > last.ref for e in elements],
            "new": [before is not None and _identity(e) not in before for e in elements],
            "pictured": [e.crop is not None for e in elements],
            "repeated": [copies[e.name] > 1 for e in elements],
            "first": [first_with[e.name] == e.ref for e in elements],
        }  # fmt: skip
        columns = {name: np.asarray(values, dtype=np.float32) for name, values in listed.items()}
        for name in ("whole", "with_context", "mention", "fresh", "context", "context_words"):
            columns[f"{name}_gap"] = np.exp(8 * (columns[name] - columns[name].max(initial=0)))
        return columns


def _comparable(task: Text, elements: Sequence[Element]) -> list[Element]:
    """The usable elements; of a huge page, those that share words with the task, are fields or are in view."""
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


def _words_for(element: Element) -> str:
    return f"{label(element.name).text} {element.hint}".strip()


def _identity(element: Element) -> tuple[str, str, str, bytes | None]:
    """What stays the same from one observation to the next. Fields' rows change as they are filled."""
    context = "" if element.name and element.role in (*TEXT_ROLES, "select") else element.context
    return element.role, element.name, context, None if element.context else element.crop


def _share(words: frozenset[str], among: frozenset[str] | set[str]) -> float:
    return len(words & among) / len(words) if words else 0.0


def _mark_one(marks: np.ndarray, runs: list[range]) -> None:
    """Mark the first run that is still unmarked: a phrase said twice may be wanted twice."""
    if run := next((run for run in runs if not marks[run].all()), None):
        marks[run] = 1


def _quoted(text: Text, run: range) -> bool:
    around = text.pieces[max(run.start - 1, 0) : run.start] + text.pieces[run.stop : run.stop + 1]
    return len(around) == 2 and all(piece in "\"'“”‘’`" for piece in around)


def _shapes(text: Text) -> np.ndarray:
    """What each piece looks like, whatever it says."""
    quotes = np.cumsum([piece in '"“”' for piece in text.pieces])
    return np.array(
        [
            [
                piece[0].isupper(),
                any(character.isdigit() for character in piece),
                piece[0].isalnum(),
                text.spaced(i),
                i + 1 == len(text) or text.spaced(i + 1),
                quotes[i] % 2 and piece not in '"“”',
                i / len(text),
            ]
            for i, piece in enumerate(text.pieces)
        ],
        dtype=np.float32,
    ).reshape(len(text), 7)
