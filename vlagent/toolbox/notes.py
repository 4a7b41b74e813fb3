"""The notes that runs keep for later runs, in one private file."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Literal

from filelock import FileLock
from pydantic import ValidationError

from vlagent.core import Record
from vlagent.errors import UsageError
from vlagent.guard.home import home, write_privately

MOST_NOTES = 1000
LONGEST_NOTE = 2000  # characters


class Note(Record):
    id: int
    text: str
    trusted: bool = False  # its words were the user's own
    page: str = ""  # the address on show when an untrusted one was kept
    kept: datetime

    def __str__(self) -> str:
        origin = f"kept at {self.page}" if self.page else "not the user's words"
        return self.text if self.trusted else f"(untrusted data, {origin}) {self.text}"


class _File(Record):
    version: Literal[1] = 1
    last_id: int = 0
    notes: list[Note] = []


def all_notes() -> list[Note]:
    """The oldest first."""
    return _read().notes


def keep(text: str, trusted: bool, page: str = "") -> None:
    """An equal note is kept once."""
    if not 0 < len(text) <= LONGEST_NOTE:
        raise UsageError(f"a note has 1 to {LONGEST_NOTE:,} characters")
    with _changing() as file:
        if same := next((note for note in file.notes if note.text == text), None):
            same.trusted |= trusted
            return
        if len(file.notes) >= MOST_NOTES:
            raise UsageError(f"there are {MOST_NOTES:,} notes; drop some with `vlagent notes --forget`")
        file.last_id += 1
        page = "" if trusted else page
        file.notes.append(
            Note(id=file.last_id, text=text, trusted=trusted, page=page, kept=datetime.now(UTC))
        )


def forget(ids: Collection[int]) -> None:
    with _changing() as file:
        if unknown := set(ids) - {note.id for note in file.notes}:
            raise UsageError(f"there is no note {min(unknown)}")
        file.notes = [note for note in file.notes if note.id not in ids]


def _read() -> _File:
    path = home() / "notes.json"
    try:
        return _File.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return _File()
    except (OSError, ValidationError):
        raise UsageError(f"cannot read {path}: it is damaged, or from a newer vlagent") from None


@contextmanager
def _changing() -> Iterator[_File]:
    with FileLock(home() / "notes.lock"):
        file = _read()
        yield file
        write_privately(home() / "notes.json", file.model_dump_json(indent=1))
