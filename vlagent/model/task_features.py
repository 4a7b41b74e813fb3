"""What the model is told of each word that it may copy, of each tool, and of the run's progress."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from vlagent.core import TEXT_ROLES, Observation, Parameter, Step, ToolSpec
from vlagent.model.dates import month_shown
from vlagent.model.matching import Match, acted_on, as_text, vocabulary
from vlagent.model.results import LINE_FEATURES, Line, layout_features
from vlagent.model.screening import FIELD_ROLES
from vlagent.model.wording import Text, label, share, split, words_in

_PRESENCE_FEATURES = 8
WORD_FEATURES = 18 + _PRESENCE_FEATURES + LINE_FEATURES
PROGRESS_FEATURES = 28
PAIR_FEATURES = 10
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
    unused = np.zeros((len(match.task), LINE_FEATURES))
    return np.concatenate([np.stack(measured, axis=1), _shapes(match.task), _presence(match), unused], axis=1)


def _presence(match: Match) -> np.ndarray:
    """Where each piece is found, alone and beside its neighbours. A near miss has the words, not the pair."""
    task, page = match.task, match.on_page
    words = [at for at, stem in enumerate(task.stems) if stem[0].isalnum()]
    follows, leads, dated = np.zeros((3, len(task)))
    for first, second in pairwise(words):
        leads[first] = follows[second] = (task.stems[first], task.stems[second]) in page.pairs
    for run in match.date_runs():
        dated[run] = 1
    earlier = [vocabulary(step.observation.text).words for step in match.steps[-6:]]
    names = frozenset().union(*(label(e.name).words for e in match.elements))
    measured = [
        [stem in names for stem in task.stems],
        [stem in page.words for stem in task.stems],
        follows,
        leads,
        [stem in split(match.page.title).words for stem in task.stems],
        match.title_by_word,
        [any(stem in words for words in earlier) for stem in task.stems],
        dated,
    ]
    return np.array(measured, dtype=np.float32).T


def progress_features(match: Match, page: Observation, steps: Sequence[Step]) -> np.ndarray:
    return np.concatenate([_last_step(match, page, steps), _whereabouts(match, page, steps)])


def _whereabouts(match: Match, page: Observation, steps: Sequence[Step]) -> np.ndarray:
    """How this page stands to the task and to the pages before it."""
    task, shapes = match.task, _shapes(match.task)
    name_like = shapes[:, [0, 1, 5]].max(1) * shapes[:, 2] * (1 - match.used) * (np.arange(len(task)) > 0)
    missing = name_like @ [stem not in match.on_page.words for stem in task.stems]
    here = [step for step in steps if step.observation.fingerprint == page.fingerprint]
    roles = [element.role for element in match.targets]
    submits = [at for at, element in enumerate(match.targets) if "submit" in element.state]
    months = None
    if match.dates and (shown := month_shown(page)):
        wanted = match.dates[0].day
        months = 12 * (wanted.year - shown.year) + wanted.month - shown.month
    return np.array(
        [
            bool(steps) and steps[-1].observation.fingerprint == page.fingerprint,
            np.tanh(len(here) / 2),
            any(step.result for step in here),
            share(split(page.title).words, task.words),
            match.title.max(),
            match.title[0, -1],
            np.tanh(missing / 2),
            match.similarity[:, -1].max(initial=0),
            np.log1p(min(len(page.elements), 200)) / 4,
            np.tanh(len(submits) / 2),
            any(role in FIELD_ROLES for role in roles[submits[-1] if submits else 0 :]),
            any(role in TEXT_ROLES for role in roles),
            any("dialog" in element.state for element in match.elements),
            months is not None and months < 0,
            months == 0,
            months is not None and months > 0,
        ]
    )


def _last_step(match: Match, page: Observation, steps: Sequence[Step]) -> np.ndarray:
    """What the last step did, and how much of the task is untouched."""
    if not steps:
        return np.eye(12)[0]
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


def line_features(match: Match, line: Line) -> np.ndarray:
    """The same columns for a line of an earlier result; its words are compared with the task's."""
    text = line.text
    measured = np.zeros((len(text), 11))
    for value in (value for step in match.steps for value in step.decision.call.arguments.values()):
        for run in text.occurrences(split(as_text(value))):
            measured[run, 0] = 1
    measured[:, 7] = [stem in match.task.words for stem in text.stems]
    measured[:, 8] = min(len(text.words & match.fresh_words), 3) / 3
    measured[:, 9] = match.relevance([line.whole])[0]
    unused = np.zeros((len(text), _PRESENCE_FEATURES))
    return np.concatenate([measured, _shapes(text), unused, layout_features(match, line)], axis=1)


def pair_features(match: Match, row: int, lines: Sequence[Line]) -> np.ndarray:
    """For each piece of the task, then of the lines: whether it speaks of this element, not of another."""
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
    pairs = np.zeros((len(match.task) + sum(len(line.text) for line in lines), PAIR_FEATURES))
    pairs[: len(match.task), :6] = np.stack(measured, axis=1)
    name = label(element.name)
    over, beside = [t for line in lines for t in line.over], [t for line in lines for t in line.beside]
    for column, labels in ((6, over), (8, beside)):
        pairs[len(match.task) :, column] = match.embedder.texts(labels) @ match.embedder.texts([name.text])[0]
        pairs[len(match.task) :, column + 1] = [share(name.words, split(text).words) for text in labels]
    return pairs


def parameter_features(match: Match, tool: ToolSpec, parameter: Parameter) -> np.ndarray:
    """For a tool with no target: `pair_features` of the task, with its parameters in place of fields."""
    names = [" ".join(words_in(each.name)) for each in tool.parameters]
    by_word = match.per_word(match.embedder.texts(names) @ match.mentions.T)
    own = tool.parameters.index(parameter)
    rival = np.delete(by_word, own, axis=0).max(0, initial=0)
    described = split(f"{tool.name} {tool.description}").words
    measured = [
        by_word[own],
        rival,
        by_word[own] > rival,
        [stem in split(names[own]).words for stem in match.task.stems],
        [stem in described for stem in match.task.stems],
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


@lru_cache(maxsize=64)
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
