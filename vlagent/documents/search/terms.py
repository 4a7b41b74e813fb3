"""The words of a text, in the form in which they are compared."""

import re
import unicodedata
from functools import lru_cache

import Stemmer
from bm25s.stopwords import STOPWORDS_EN_PLUS

_UNSPACED = "\u3040-\u30ff\u4e00-\u9fff가-힣"  # Korean glues its particles on; the others have no spaces
_WORD = re.compile(rf"[{_UNSPACED}]+|\d+(?:[.,]\d+)*|[^\W\d_{_UNSPACED}]+")
_IGNORED = {*STOPWORDS_EN_PLUS, "many", "much", "according", "document", "answer"}


def terms(text: str) -> list[str]:
    words = _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
    return [term for word in words for term in _terms_of(word)]


@lru_cache(maxsize=100_000)
def _terms_of(word: str) -> tuple[str, ...]:
    if re.match(f"[{_UNSPACED}]", word):
        return tuple(word[at : at + 2] for at in range(max(1, len(word) - 1)))
    if word[0].isdigit():
        return (word.replace(",", "").replace(".", ""),)
    if word in _IGNORED:
        return ()
    bare = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    return (Stemmer.Stemmer("english", 0).stemWord(bare),)  # one stemmer is not safe on threads
