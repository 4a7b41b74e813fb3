"""Opens a PDF or a picture as a document, whose pages are read one at a time."""

import hashlib
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from vlagent.documents.cache import PageCache
from vlagent.documents.page import Page
from vlagent.documents.pdf import Pdf
from vlagent.documents.pictures import Pictures
from vlagent.errors import UsageError
from vlagent.images import FORMATS, UnknownFormat

__all__ = ["Document", "DocumentSource", "Page", "is_document", "open_document"]

DocumentSource = str | Path | bytes

MAX_PAGES = 10_000
MAX_BYTES = 2 * 10**9
SUFFIXES = {".pdf", ".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".heic", ".heif", ".bmp", ".gif"}


class Document:
    def __init__(self, file: Pdf | Pictures, name: str, digest: str) -> None:
        self.name = name
        self.digest = digest
        self.encrypted = file.encrypted
        self.is_one_picture = isinstance(file, Pictures) and file.count == 1
        self._file = file
        self._cache = PageCache(None if file.encrypted else digest)

    def __len__(self) -> int:
        return self._file.count

    def __iter__(self) -> Iterator[Page]:
        return map(self.page, range(1, len(self) + 1))

    def page(self, number: int) -> Page:
        if not 1 <= number <= len(self):
            raise UsageError(f"{self.name} has no page {number}: its pages are 1 to {len(self)}")
        return Page(self._file, number, self._cache)

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def open_document(source: DocumentSource, password: str | None = None) -> Document:
    """The content decides the format, not the name."""
    name = "the document" if isinstance(source, bytes) else str(source)
    data = source if isinstance(source, bytes) else Path(source).expanduser()
    start, digest = _sample(data, name)
    try:
        file = Pdf(data, name, password) if b"%PDF-" in start else Pictures(data, name)
    except UnknownFormat:
        raise UsageError(f"{name} is corrupt, or not a PDF or a picture ({', '.join(FORMATS)})") from None
    if file.count > MAX_PAGES:
        file.close()
        raise UsageError(f"{name} is too long: it has {file.count:,} pages, and the limit is {MAX_PAGES:,}")
    return Document(file, name, digest)


def is_document(path: Path) -> bool:
    """Whether to read a file that was found in a folder."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()


def _sample(source: Path | bytes, name: str) -> tuple[bytes, str]:
    """The first bytes, and the hash of all."""
    try:
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        if isinstance(source, Path) and not source.is_file():
            raise UsageError(f"{name} is {'a folder, ' * source.is_dir()}not a file")
        if size == 0:
            raise UsageError(f"{name} is empty")
        if size > MAX_BYTES:
            raise UsageError(f"{name} is too large: the limit is {MAX_BYTES // 10**9} GB")
        with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as stream:
            start = stream.read(1024)
            stream.seek(0)
            return start, hashlib.file_digest(stream, "sha256").hexdigest()
    except FileNotFoundError:
        raise UsageError(f"no such file: {name}") from None
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None
