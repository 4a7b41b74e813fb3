"""When two writes are the same one."""

import hashlib
import json
import re
from collections.abc import Callable, Collection, Iterable

from vlagent.core import Write
from vlagent.guard.fields import Blob, query_fields
from vlagent.guard.words import is_token

_RANDOM = re.compile(r"(?=.*\d)[\w+/=.:-]{16,}|\d{10,}", re.ASCII)

Mask = Callable[[str], str]


def digest(write: Write, mask: Mask) -> str:
    """Binds an approval: the method, address, fields and files. Only a page's tokens are left out."""
    return _hash(write, mask, [(name, value) for name, value in _values(write) if not is_token(name, value)])


def likeness(write: Write, mask: Mask, control: str, typed: Collection[str]) -> str:
    """Finds a repeat that has tokens under names that nobody knows: same control, same but for noise."""
    kept = [
        (name, value)
        for name, value in _values(write)
        if value in typed or not (is_token(name, value) or _RANDOM.fullmatch(value))
    ]
    return _hash(write, mask, [*kept, ("", control)])


def _values(write: Write) -> list[tuple[str, str]]:
    query = query_fields(write.target).items()
    return [*((f"?{name}", value) for name, value in query), *write.fields.items()]


def _hash(write: Write, mask: Mask, values: Iterable[tuple[str, str]]) -> str:
    """Of the masked text, because a stored hash of a secret could be guessed at."""
    pairs = sorted((mask(name), _content(value, mask)) for name, value in values)
    return _sha(json.dumps([write.method, mask(write.target.partition("?")[0]), pairs]))


def _content(value: str, mask: Mask) -> str:
    if isinstance(value, Blob):
        return mask(value) + _sha(mask(value.data.decode(errors="surrogateescape")))
    return mask(value)


def _sha(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()
