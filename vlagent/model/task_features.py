"""What the model is told of each word that it may copy, of each tool, and of the run's progress."""

from collections.abc import Sequence

import numpy as np

from vlagent.core import Observation, Step, ToolSpec
from vlagent.model.matching import FIELD_ROLES, Match, acted_on
from vlagent.model.wording import Text, label, share, split

WORD_FEATURES = 18
PROGRESS_FEATURES = 12
PAIR_FEATURES = 6
TOOL_FEATURES = 5


def task_features(match: Match, rows: Sequence[int]) -> np.ndarray:
    """For each piece of the task: whether it has been dealt with, and whether the page offers it."""
    shown = [match.elements[row] for row in rows]
    names = frozenset().union(*(label(e.name).words for e in shown))
    values = frozenset().union(*(split(e.value).words for e in shown))
    fields = [row for row in rows if match.elements[row].role in FIELD_ROLES]
    measured = [
        match.typed,
        match.named,
        match.acted,
        match.last_acted,
        np.arange(len(match.task)) <= match.progress,
        np.exp(-np.abs(np.arange(len(match.task)) - match.progress) / 6),
        np.exp(-np.abs(np.arange(len(match.task)) - match.progress) / 20),
        [stem in names for stem in match.task.stems],
        [stem in values for stem in match.task.stems],
        match.by_word[rows].max(0, initial=0),
        match.by_word[fields].max(0, initial=0),
    ]
    return np.concatenate([np.stack(measured, axis=1), _shapes(match.task)], axis=1)


def progress_features(match: Match, page: Observation, steps: Sequence[Step]) -> np.ndarray:
    """Where the run stands: what the last step did, and how much of the task is untouched."""
    if not steps:
        return np.eye(PROGRESS_FEATURES)[0]
    last, element = steps[-1], acted_on(steps[-1])
    words = [piece[0].isalnum() for piece in match.task.pieces]
    ahead = sum(words[match.progress + 1 :])
    untouched = (1 - match.used) * words * (match.acted < 0.5)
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
            np.tanh(untouched @ _shapes(match.task)[:, [0, 1, 5]].max(1) / 3),
        ]
    )


def line_features(match: Match, line: Text) -> np.ndarray:
    """The same columns for a line of an earlier result; its words are compared with the task's."""
    measured = np.zeros((len(line), 11))
    typed = {str(v) for step in match.steps for v in step.decision.call.arguments.values()}
    measured[:, 0] = [piece in typed for piece in line.pieces]
    measured[:, 7] = [stem in match.task.words for stem in line.stems]
    measured[:, 8] = min(len(line.words & match.fresh_words), 3) / 3
    measured[:, 9] = match.relevance([line])[0]
    return np.concatenate([measured, _shapes(line)], axis=1)


def pair_features(match: Match, row: int) -> np.ndarray:
    """For each piece of the task: whether it speaks of this element, rather than of another field."""
    element = match.elements[row]
    others = [i for i, e in enumerate(match.elements) if e.role in FIELD_ROLES and i != row]
    rival = match.by_word[others].max(0, initial=0)
    offered = np.zeros(len(match.task))
    for option in element.options:
        for run in match.task.occurrences(split(option)):
            offered[run.start : run.stop] = 1
    measured = [
        match.by_word[row],
        rival,
        match.by_word[row] > rival,
        [stem in label(element.name).words for stem in match.task.stems],
        [stem in split(element.context).words for stem in match.task.stems],
        offered,
    ]
    return np.stack(measured, axis=1)


def tool_features(match: Match, tools: Sequence[ToolSpec]) -> np.ndarray:
    similarity = match.embedder.texts([tool.description for tool in tools]) @ match.mentions.T
    used = [step.decision.call.tool for step in match.steps]
    measured = [
        similarity[:, -1],
        similarity.max(1),
        [share(split(tool.name).words, match.task.words) for tool in tools],
        [tool.name in used for tool in tools],
        [[tool.name] == used[-1:] for tool in tools],
    ]
    return np.stack(measured, axis=1)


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
