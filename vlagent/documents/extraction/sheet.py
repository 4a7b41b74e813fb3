"""A document's candidates, and how well the words around each one match a field."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from vlagent.documents.extraction.candidates import Candidate, Labels, candidates_in
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.glossary import CONCEPTS, TERMS, alike, concepts, grams, wording
from vlagent.documents.extraction.habits import Habits
from vlagent.documents.extraction.lines import rows_of
from vlagent.documents.extraction.traits import traits_of
from vlagent.documents.ocr import Phrase

Meanings = Callable[[Sequence[str]], np.ndarray]  # a unit vector a text
KINDS = ("text", "number", "date")
_VAGUE = [CONCEPTS[name] for name in ("name", "identifier", "position", "reference", "address")]
_OWED = [CONCEPTS[name] for name in ("total", "balance", "line_amount")]  # one often stands for another
_OWNERS = [CONCEPTS[name] for name, by in TERMS.items() for key in ("en", "asked") for _ in by.get(key, [])]
_ENGLISH = [wording(term) for by in TERMS.values() for key in ("en", "asked") for term in by.get(key, [])]


class Sheet:
    def __init__(self, pages: Mapping[int, Sequence[Phrase]], habits: Habits) -> None:
        self.candidates: list[Candidate] = []
        labels: list[Labels] = []
        traits = []
        for number, phrases in pages.items():
            rows = rows_of(phrases, number)
            if found := [c for row in rows for line in row for c in candidates_in(line, habits)]:
                own = [c.labels for c in found]
                traits.append(traits_of(found, own, rows, number == min(pages), number == max(pages)))
                self.candidates += found
                labels += own
        self.traits = np.concatenate(traits) if traits else np.zeros((0, 0), np.float32)
        texts = dict.fromkeys(["", *(text for label in labels for text in label)])
        self._texts = list(texts)
        index = {text: position for position, text in enumerate(texts)}
        self.slots = np.array([[index[text] for text in label] for label in labels], np.int32)
        self._concepts = np.array([concepts(text) for text in texts])
        self._tails = np.array([c.form == "tail" for c in self.candidates])
        self._kinds = np.array([c.kind for c in self.candidates])

    def eligible(self, field: Field) -> np.ndarray:
        """The positions of the candidates of the field's type. Anything can be text."""
        return np.flatnonzero((self._kinds == field.kind) | (field.kind not in ("number", "date")))

    def stated(self, field: Field) -> np.ndarray:
        """For each candidate: 1 where its label plainly names the field, and -1 where it plainly does not."""
        wanted = np.max([concepts(label) for label in field.labels], axis=0)
        before, known = self.slots[:, 0], wanted.max() > 0.95
        if field.kind == "date":  # a till prints its date after anything
            return np.zeros(len(before))
        if field.kind == "number":
            other = np.delete(self._concepts, _VAGUE + _OWED, axis=1).max(axis=1) > 0.85
            return -(known & other & (self._concepts[:, wanted.argmax()] < 0.7))[before].astype(int)
        colon = np.array([text.endswith(":") for text in self._texts])
        likeness = np.array([max(alike(label, text) for label in field.labels) for text in self._texts])
        other = np.delete(self._concepts, _VAGUE, axis=1).max(axis=1) > 0.95
        other &= known & ((self._concepts * wanted).max(axis=1) < 0.3)
        no_label = (likeness < 0.4) & (self._concepts.max(axis=1) < 0.3)
        return (colon * ((likeness > 0.95).astype(int) - other))[before] - (self._tails & no_label[before])

    def question(self, field: Field, meanings: Meanings | None) -> tuple[np.ndarray, np.ndarray]:
        """What is known of the field, and a row of likenesses for each label, which `slots` index."""
        wanted = np.max([concepts(label) for label in field.labels], axis=0)
        spelling = np.max(
            [[_spelling(label, text) for text in self._texts] for label in field.labels], axis=0
        )
        meaning = np.zeros(len(self._texts))
        if meanings:
            asked = meanings([wording(label) for label in field.labels])
            near = np.unique(np.delete(self.slots, Labels._fields.index("further"), axis=1))  # it is long
            meaning[near] = (meanings([wording(self._texts[at]) for at in near]) @ asked.T).max(axis=1)
            if wanted.max() < 0.9:  # a name that the glossary lacks may still mean one of its concepts
                np.maximum.at(wanted, _OWNERS, ((meanings(_ENGLISH) @ asked.T).max(axis=1) - 0.65) / 0.4)
        shared = (self._concepts * wanted).max(axis=1)
        rival = self._concepts.max(axis=1) - self._concepts[:, wanted.argmax()]
        main = np.column_stack([spelling[:, 0], meaning, shared])
        best = main[np.unique(self.slots[:, :-1])].max(axis=0)
        likeness = np.column_stack([main, main - best, spelling[:, 1:], rival])
        kind = [field.kind == "number", field.kind == "date", meanings is not None]
        known = np.concatenate([kind, best, [wanted.max()], wanted, self._concepts.max(axis=0) / 2])
        return known.astype(np.float32), likeness.astype(np.float32)


@lru_cache(maxsize=100_000)
def _spelling(name: str, label: str) -> tuple[float, float, float, float]:
    """Overall likeness, how much of each the other holds, and whether the label has the name's numbers."""
    a, b = grams(name), grams(label)
    shared = len(a & b)
    numbers = set(re.findall("[0-9]+", name))
    agrees = 0 if not numbers else 1 if numbers <= set(re.findall("[0-9]+", label)) else -1
    return 2 * shared / max(1, len(a) + len(b)), shared / max(1, len(a)), shared / max(1, len(b)), agrees
