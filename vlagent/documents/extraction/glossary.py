"""Compares labels by their spelling, and by what the glossary says that they mean."""

import re
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import yaml

from vlagent.documents.extraction.currencies import CURRENCY


def _read() -> dict[str, dict[str, list[str]]]:
    concepts = yaml.safe_load(Path(__file__).with_name("glossary.yaml").read_bytes())
    return {name: {key: terms.split(" | ") for key, terms in by.items()} for name, by in concepts.items()}


TERMS = _read()  # by concept, then by language
CONCEPTS = {name: index for index, name in enumerate(TERMS)}
_PART = 0.75  # how much it counts that a term is only part of a label


def squeezed(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


@lru_cache(maxsize=50_000)
def wording(label: str) -> str:
    """A label's words alone: `TOTAL 6% (EUR):` is `total`."""
    text = re.sub(r"(?i)#|\bn[°º]|№", " no ", CURRENCY.sub(" ", label))
    text = re.sub(r"\b\w*\d\w*\d\w*\d\w*", lambda code: code[0] * bool(re.match(r"\D{4}", code[0])), text)
    return " ".join(re.findall(r"[^\W\d_]+", text.lower()))


@lru_cache(maxsize=50_000)
def grams(label: str) -> frozenset[str]:
    """Runs of three letters. They cross spaces, which OCR drops and German leaves out."""
    words = [squeezed(word) for word in wording(label).split()]
    joined = "".join(words)
    edges = [edge for word in words for edge in (f"^{word[:2]}", f"{word[-2:]}$")]
    return frozenset([*edges, *(joined[at : at + 3] for at in range(len(joined) - 2))])


def alike(a: str, b: str) -> float:
    """From 0 to 1, by spelling."""
    return 2 * len(grams(a) & grams(b)) / max(1, len(grams(a)) + len(grams(b)))


@lru_cache(maxsize=50_000)
def concepts(label: str) -> np.ndarray:
    """How well a label names each concept, from 0 to 1."""
    holders, sizes, starts = _index()
    hits = [holders[gram] for gram in grams(label) if gram in holders]
    if not hits:
        return np.zeros(len(CONCEPTS), np.float32)
    shared = np.bincount(np.concatenate(hits), minlength=len(sizes))
    match = np.maximum(2 * shared / (sizes + len(grams(label))), _PART * shared / sizes)
    return np.clip((np.maximum.reduceat(match, starts) - 0.5) * 2, 0, 1).astype(np.float32)


def names(label: str, *wanted: str) -> float:
    """How well a label names any of some concepts."""
    return max(float(concepts(label)[CONCEPTS[concept]]) for concept in wanted)


@cache
def _index() -> tuple[dict[str, np.ndarray], np.ndarray, np.ndarray]:
    """The terms that hold each gram, each term's count of grams, and each concept's first term."""
    holders, sizes, starts = defaultdict(list), list[int](), []
    for by_language in TERMS.values():
        starts.append(len(sizes))
        for term in dict.fromkeys(term for terms in by_language.values() for term in terms):
            for gram in grams(term):
                holders[gram].append(len(sizes))
            sizes.append(len(grams(term)))
    return {gram: np.array(terms) for gram, terms in holders.items()}, np.array(sizes), np.array(starts)
