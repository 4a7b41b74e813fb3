"""What each format's reader gives."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from vlagent.errors import UsageError


class Row(NamedTuple):
    where: str
    cells: dict[str, Any]
    problem: str = ""  # why it could not be read


class Table(NamedTuple):
    """Rows that share one folder of pictures and one box format."""

    name: str
    folder: Path
    rows: Iterable[Row]


@contextmanager
def text_file(path: Path) -> Iterator[TextIO]:
    """Bytes that are not UTF-8 become lone surrogates, which spoil their row and no other."""
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            if "\0" in file.read(4):  # UTF-16, as Excel and PowerShell may save it
                raise UsageError(f"{path} is not UTF-8 text; save it as UTF-8")
            file.seek(0)
            yield file
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
