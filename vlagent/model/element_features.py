"""What the model is told of each element: how it matches the task, and what was done with it."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

import numpy as np

from vlagent.core import TEXT_ROLES, Element, Observation, Step
from vlagent.model.dates import dates_in
from vlagent.model.matching import MAX_OPTIONS, Match, acted_on, words_for
from vlagent.model.peers import Columns, measure_peers
from vlagent.model.screening import FIELD_ROLES
from vlagent.model.wording import Text, label, share, split, words_in

ROLES = (*FIELD_ROLES, "button", "link", "option", "tab", "menuitem", "image", "clickable")
STATES = (
    "checked", "expanded", "collapsed", "selected", "required", "invalid", "readonly", "submit",
    "dialog", "covered", "offscreen", "swatch", "drawn", "draggable", "droppable",
)  # fmt: skip
ELEMENT_FEATURES = 83 + len(ROLES) + len(STATES)
_QUOTE = re.compile(r"(?<!\w)[\"'“‘](.+?)[\"'”’](?!\w)")


def measure_elements(match: Match, page: Observation, steps: Sequence[Step]) -> Columns:
    task, elements, similarity = match.task, match.elements, match.similarity
    names, contexts = [label(e.name) for e in elements], [split(e.context) for e in elements]
    name_vectors = match.embedder.texts([words_for(e) for e in elements])
    context_vectors = match.embedder.texts(match.contexts)
    together = name_vectors + 0.7 * context_vectors
    together /= np.linalg.norm(together, axis=1, keepdims=True) + 1e-6
    fresh = similarity * (1 - match.inside @ match.used / match.inside.sum(1))
    best_window = similarity.argmax(1)
    place = match.inside.argmax(1)[best_window]
    found = [task.occurrences(name) for name in names]
    longest = np.zeros(len(task))
    for run in {run for runs in found for run in runs}:
        longest[run] = np.maximum(longest[run], len(run))
    options = [[run for o in e.options for run in task.occurrences(split(o))] for e in elements]
    # A word that names one row says more than a word that every row has.
    rows_with = Counter(word for text in {c.text: c for c in contexts}.values() for word in text.words)
    last = match.targets[-1] if match.targets else None
    before = {_identity(e) for e in steps[-1].observation.elements} if steps else None
    same_page = bool(steps) and steps[-1].observation.url == page.url
    done = {_identity(e) for e in match.targets}
    forms = {e.form for e in elements if _identity(e) in done} - {None}
    copies = Counter(e.name for e in elements)
    first_with = {e.name: e.ref for e in reversed(elements)}
    listed: dict[str, object] = {
        "whole": similarity[:, -1],
        "with_context": together @ match.mentions[-1],
        "mention": similarity.max(1),
        "fresh": fresh.max(1),
        "context": (context_vectors @ match.mentions.T).max(1),
        "context_words": np.tanh([sum(0.5 / rows_with[w] for w in c.words & task.words) for c in contexts]),
        "owns_mention": similarity.max(1) - similarity.max(0, initial=0)[best_window],
        "place": place / len(task),
        "ahead": np.tanh((place - match.progress) / 8),
        "words": [share(name.words, task.words) for name in names],
        "fresh_words": [share(name.words, match.fresh_words) for name in names],
        "matched": [np.tanh(len(name.words & task.words) / 3) for name in names],
        "phrase": [bool(runs) for runs in found],
        "fresh_phrase": [any(not match.used[run].all() for run in runs) for runs in found],
        "same_case": [bool(runs) and name.text in task.text for name, runs in zip(names, found, strict=True)],
        "longest_phrase": [any(len(run) >= longest[run].max() for run in runs) for runs in found],
        "name_length": [np.tanh(len(name) / 5) for name in names],
        "quoted": [any(_quoted(task, run) for run in runs) for runs in found],
        "option": [bool(runs) for runs in options],
        "fresh_option": [any(not match.typed[run].all() for run in runs) for runs in options],
        "filled": [bool(e.value) for e in elements],
        "value_asked": [bool(task.occurrences(split(e.value))) for e in elements],
        "done": [_identity(e) in done for e in elements],
        "just_done": [last is not None and _identity(e) == _identity(last) for e in elements],
        "same_form": [e.form in forms for e in elements],
        "after_last": [same_page and last is not None and e.ref > last.ref for e in elements],
        "new": [before is not None and _identity(e) not in before for e in elements],
        "pictured": [e.crop is not None and "swatch" not in e.state for e in elements],
        "repeated": [copies[e.name] > 1 for e in elements],
        "first": [first_with[e.name] == e.ref for e in elements],
    }  # fmt: skip
    columns = {name: np.asarray(values, dtype=np.float32) for name, values in listed.items()}
    for name in ("whole", "with_context", "mention", "fresh", "context", "context_words"):
        columns[f"{name}_gap"] = _gap(columns[name], 8)
    columns |= _measure_forms(elements, columns)
    return columns | _measure_details(match, page, steps) | measure_peers(task, elements)


def _measure_details(match: Match, page: Observation, steps: Sequence[Step]) -> Columns:
    """What tells close rivals apart: looks, dates, neighbouring words, and what each led to before."""
    task, elements, title = match.task, match.elements, split(page.title).words
    pairs, days = set(pairwise(words_in(task.text))), [written.day for written in match.dates]
    uses = Counter(_identity(e) for e in match.targets)
    afterwards = [*(step.observation for step in steps[1:]), page]
    in_vain = {
        _identity(element)
        for step, after in zip(steps, afterwards, strict=False)
        if (element := acted_on(step)) and (step.error or step.observation.fingerprint == after.fingerprint)
    }
    looks, options = match.looks.max(1), [e.options[:MAX_OPTIONS] for e in elements]
    fresh_looks = (match.looks * (1 - match.inside @ match.used / match.inside.sum(1))).max(1)
    quotes = tuple(_QUOTE.findall(task.text))
    pictures = match.embedder.crops([e.crop for e in elements if e.crop and "swatch" not in e.state])[1]
    names_picture = (match.embedder.texts([words_for(e) for e in elements]) @ pictures.T).max(1, initial=0)
    shared_pairs = np.array([len(pairs.intersection(pairwise(words_in(e.context)))) for e in elements])
    listed: dict[str, object] = {
        "looks": looks,
        "looks_gap": _gap(looks, 12) * (looks > 0),
        "looks_whole": match.looks[:, -1],
        "looks_whole_gap": _gap(match.looks[:, -1], 12) * (looks > 0),
        "fresh_looks": fresh_looks,
        "option_meaning": [max(match.relevance(some)) if some else 0 for some in options],
        "in_title": [share(label(e.name).words, title) for e in elements],
        "name_pairs": [share(frozenset(pairwise(words_in(e.name))), pairs) for e in elements],
        "context_pairs": np.tanh(shared_pairs / 2),
        "most_context_pairs": (shared_pairs > 0) & (shared_pairs == shared_pairs.max(initial=0)),
        "fresh_context": np.tanh([len(match.fresh_words & split(e.context).words) / 2 for e in elements]),
        "uses": [np.tanh(uses[_identity(e)] / 3) for e in elements],
        "in_vain": [_identity(e) in in_vain for e in elements],
        "date_asked": [bool(days) and _has_date(f"{e.name} {e.value}", days) for e in elements],
        "day_asked": [any(e.name == str(day.day) for day in days) for e in elements],
        "is_quote": [e.name in quotes for e in elements],
        "starts_with_quote": [e.name.startswith(quotes) for e in elements],
        "ends_with_quote": [e.name.endswith(quotes) for e in elements],
        "names_picture": names_picture,
        "names_picture_gap": _gap(names_picture, 12) * (names_picture > 0),
        "has_form": [e.form is not None for e in elements],
    }  # fmt: skip
    return {name: np.asarray(values, dtype=np.float32) for name, values in listed.items()}


def _measure_forms(elements: Sequence[Element], columns: Columns) -> Columns:
    """What the rest of its form says of an element: a lone box beside Search is for searching."""
    forms = np.unique([-1 if e.form is None else e.form for e in elements], return_inverse=True)[1]
    buttons = np.array([e.role in ("button", "clickable") for e in elements])
    fields = np.array([e.role in (*TEXT_ROLES, "select") for e in elements])

    def over_form(reduce: np.ufunc, values: np.ndarray) -> np.ndarray:
        reduced = np.zeros(len(elements), dtype=np.float32)
        reduce.at(reduced, forms, values)
        return reduced[forms]

    return {
        "form_button": over_form(np.maximum, columns["fresh"] * buttons),
        "form_waiting": over_form(np.maximum, columns["fresh"] * fields * (1 - columns["done"])),
        "form_fields": np.tanh(over_form(np.add, fields) / 3),
        "form_password": over_form(np.maximum, np.array([e.role == "password" for e in elements])),
    }


def element_features(match: Match, columns: Columns, rows: Sequence[int]) -> np.ndarray:
    measured = np.stack([column[rows] for column in columns.values()], axis=1)
    kinds = [
        [e.role == role for role in ROLES] + [state in e.state for state in STATES]
        for e in (match.elements[row] for row in rows)
    ]
    return np.concatenate([measured, np.reshape(kinds, (len(rows), len(ROLES) + len(STATES)))], axis=1)


def _identity(element: Element) -> tuple[str, str, str, bytes | None]:
    """What stays the same from one observation to the next. Fields' rows change as they are filled."""
    context = "" if element.name and element.role in (*TEXT_ROLES, "select") else element.context
    return element.role, element.name, context, None if element.context or element.name else element.crop


def _gap(values: np.ndarray, sharpness: float) -> np.ndarray:
    """1 for the page's best, and falling off below it."""
    return np.exp(sharpness * (values - values.max(initial=0)))


def _has_date(text: str, days: Sequence[date]) -> bool:
    return any(written.day in days for written in dates_in(text))


def _quoted(text: Text, run: range) -> bool:
    around = text.pieces[max(run.start - 1, 0) : run.start] + text.pieces[run.stop : run.stop + 1]
    return len(around) == 2 and all(piece in "\"'“”‘’`" for piece in around)
