"""Keeps what was read from each page, under the file's content hash."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from pydantic import TypeAdapter, ValidationError

from vlagent.documents.content import Content
from vlagent.documents.ocr.scripts import languages
from vlagent.guard.home import state_file, write_privately

VERSION = 4  # raise it when pages are read differently
_FORMAT = TypeAdapter(Content)
_ignored = ContextVar("ignored", default=False)


@contextmanager
def reading_afresh() -> Iterator[None]:
    """Documents opened in the block neither use the cache nor fill it, so that a timing is a first one."""
    token = _ignored.set(True)
    try:
        yield
    finally:
        _ignored.reset(token)


class PageCache:
    """With no digest, nothing is kept: the text of an encrypted file must not lie on disk."""

    def __init__(self, digest: str | None) -> None:
        self._digest = None if _ignored.get() else digest

    def get(self, number: int, read: Callable[[], Content]) -> Content:
        if self._digest is None:
            return read()
        # Installing a language changes what can be read.
        path = state_file(
            "pages", self._digest, ".".join([f"-{number}", f"v{VERSION}", *languages(), "json"])
        )
        with suppress(OSError, ValidationError):
            return _FORMAT.validate_json(path.read_bytes())
        content = read()
        with suppress(OSError):  # a full disk costs only time
            write_privately(path, _FORMAT.dump_json(content).decode())
        return content
