"""Turns generated documents into questions for the ranker, with their right answers."""

import random
import re
from dataclasses import dataclass, replace

import numpy as np

from train.documents.making import make
from train.documents.paper import Fact, Paper
from train.documents.values import LABELS, OTHER_KINDS, UNLISTED, Values
from vlagent.documents.evidence import covered
from vlagent.documents.extraction.candidates import Candidate
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.glossary import squeezed
from vlagent.documents.extraction.habits import habits_of
from vlagent.documents.extraction.sheet import Meanings, Sheet
from vlagent.documents.ocr import Phrase

_KINDS = ["invoice"] * 3 + ["receipt"] * 3 + ["form"] * 3 + ["letter"]
_LANGUAGES = ["en"] * 5 + ["de", "fr", "nl", "ko"]
_MAIN = ["total", "date", "seller", "address", "number"]
_AMOUNTS = [
    "total",
    "subtotal",
    "tax",
    "tax_rate",
    "discount",
    "shipping",
    "paid",
    "change",
    "balance",
    "service",
]
_ASKED = [
    *_MAIN,
    *_AMOUNTS,
    "due_date",
    "delivery_date",
    "order_date",
    "buyer",
    "buyer_address",
    "ship_to",
    "order_number",
    "customer_number",
    "reference",
    "tax_id",
    "registration",
    "iban",
    "bic",
    "phone",
    "fax",
    "email",
    "website",
    "currency",
    "payment_method",
    "terms",
    "time",
    "staff",
    "subject",
    "title",
    "signer",
    "name",
    "city",
    "postcode",
    "count",
]
_HINTS = ["The {}", "The {} as printed on the document", "{} shown on the invoice", "What is the {}?"]
_MISREAD = dict(zip("oOlIMmeStaiBnc", "00I1Hnc5lol8ne", strict=True))
HELD_OUT = set(list(OTHER_KINDS)[3::6])  # never asked for in training


@dataclass
class Question:
    name: str
    field: Field
    rows: np.ndarray  # the candidates that take part
    right: np.ndarray  # which of those are the answer; none when the document lacks the field
    known: np.ndarray
    likeness: np.ndarray


@dataclass
class Example:
    kind: str
    traits: np.ndarray
    slots: np.ndarray
    questions: list[Question]


def example(seed: int, meanings: Meanings | None, held_out: bool = False) -> Example:
    rng = random.Random(seed)
    kind = rng.choice(_KINDS)
    paper = make(kind, seed, rng.choice(_LANGUAGES))
    pages = as_read(paper, rng, scanned=rng.random() < (0.8 if kind == "receipt" else 0.25))
    sheet = Sheet(pages, habits_of([phrase.text for phrases in pages.values() for phrase in phrases]))
    absent = (
        rng.sample(_ASKED, 3)
        + rng.sample(list(OTHER_KINDS), 2)
        + [n[6:] for n in paper.facts if n.startswith("blank ")]
    )
    present = [name for name in paper.facts if name.split("+")[0] in [*_ASKED, *OTHER_KINDS]]
    names = dict.fromkeys([*_MAIN, *rng.sample(present, min(9, len(present))), *absent])
    questions = []
    for name in names:
        if (name in paper.unclear and name not in paper.facts) or (
            name.split("+")[0] in HELD_OUT and not held_out
        ):
            continue
        fact = paper.facts.get(name)
        field = _field(name, fact, paper.language, rng)
        rows = sheet.eligible(field)
        same = np.array([bool(fact and _says(sheet.candidates[row], fact)) for row in rows], bool)
        right = same.copy()
        right[same] = [bool(fact and _stands_at(sheet.candidates[row], fact)) for row in rows[same]]
        if len(rows) and (right.any() or not fact):
            keep = right | ~same  # the same value elsewhere is neither right nor wrong
            known, likeness = sheet.question(field, meanings)
            questions.append(
                Question(name, field, rows[keep], right[keep], known, likeness.astype(np.float16))
            )
    return Example(kind, sheet.traits.astype(np.float16), sheet.slots, questions)


def as_read(paper: Paper, rng: random.Random, scanned: bool) -> dict[int, list[Phrase]]:
    """The phrases of each page. In a scan they wobble, and some labels are misread."""
    pages: dict[int, list[Phrase]] = {page: [] for page in range(1, paper.page + 1)}
    valued = {id(text) for fact in paper.facts.values() for text in fact.places}
    tall, small = rng.uniform(-0.05, 0.2), rng.uniform(0.8, 1.2)
    for text in paper.texts:
        phrase = text.phrase
        words = phrase.text.strip()
        if scanned:
            if id(text) not in valued and rng.random() < 0.08:
                at = rng.randrange(len(words) or 1)
                words = words[:at] + _MISREAD.get(words[at : at + 1], "") + words[at + 1 :]
            if rng.random() < 0.1:
                words = re.sub(
                    r"(?<=[^\d\s]) (?=\D)|(?<=,) ", lambda space: " " * (rng.random() < 0.5), words
                )
            grow, shift = (tall + rng.gauss(0, 0.06)) * phrase.size, rng.gauss(0, 0.06) * phrase.size
            top, bottom = phrase.top + shift - grow, phrase.bottom + shift + grow
            size = (bottom - top) * small * rng.uniform(0.9, 1.1)
            phrase = replace(phrase, top=top, bottom=bottom, size=size, score=0.98)
        pages[text.page].append(replace(phrase, text=words))
    return pages


def _field(name: str, fact: Fact | None, language: str, rng: random.Random) -> Field:
    """As a user might name it: by its label, by a synonym, or in another language."""
    if "+" in name:
        return Field(" ".join(rng.choice(LABELS[part]["en"][:4]) for part in name.split("+")))
    labels = LABELS[name]
    english = labels.get("en", [])[:3] + labels.get("asked", [])
    pools = [
        english,
        english,
        labels.get("en", english),
        labels.get(language, english),
        rng.choice(list(labels.values())),
    ]
    if name in UNLISTED and rng.random() < 0.3:
        pools.append(UNLISTED[name]["en"])
    if fact and fact.label and name in OTHER_KINDS:
        pools += [[fact.label]] * 2
    label = rng.choice(rng.choice(pools))
    kind = (
        fact.said.kind
        if fact
        else "number"
        if name in [*_AMOUNTS, "count"]
        else Values(rng, "en").of(name).kind
    )
    if label in english and rng.random() < 0.15:
        ending = (
            "name" if OTHER_KINDS.get(name) in ("person", "company") else "amount" if kind == "number" else ""
        )
        label = rng.choice([f"{label} {ending}", f"{rng.choice(['invoice', 'receipt', 'the'])} {label}"])
    hints = (rng.choice(_HINTS).format(rng.choice(english).lower()),) * (rng.random() < 0.12)
    return Field(label, kind if rng.random() < 0.75 else "text", hints)  # type: ignore[arg-type]


def _says(candidate: Candidate, fact: Fact) -> bool:
    if fact.said.kind == "date":  # whether day and month are settled rightly is not the ranker's concern
        return candidate.kind == "date" and squeezed(fact.said.text).startswith(squeezed(candidate.text))
    if fact.said.kind == "number":
        return candidate.kind == "number" and candidate.value == fact.value
    return (squeezed(candidate.text) or candidate.text) == (squeezed(fact.said.text) or fact.said.text)


def _stands_at(candidate: Candidate, fact: Fact) -> bool:
    box = candidate.line.part(candidate.start, candidate.end)[0]
    return any(
        text.page == candidate.line.page and covered(box, text.phrase.box) > 0.4 for text in fact.places
    )
