"""Reads pictures or clips whose text is in a file of the same name: in a folder, or in a WebDataset shard."""

import posixpath
import tarfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from vlagent.errors import UsageError
from vlagent.training.data.json_rows import parsed
from vlagent.training.data.media import Medium
from vlagent.training.data.picture import Span
from vlagent.training.data.table import Row

CAPTIONS = (".txt", ".caption", ".TXT")


def sidecar(picture: Path) -> Path | None:
    return next((path for suffix in CAPTIONS if (path := picture.with_suffix(suffix)).is_file()), None)


def sidecar_rows(pictures: Sequence[Path], medium: Medium) -> Iterator[Row]:
    for picture in pictures:
        if caption := sidecar(picture):
            yield _row(
                str(picture),
                {picture.suffix: Span(str(picture.absolute())), ".txt": Span(str(caption))},
                medium,
            )
        else:
            yield Row(str(picture), {}, f"there is no {picture.stem}.txt beside it")


def shard_rows(path: Path, medium: Medium) -> Iterator[Row]:
    """Reads the members' headers and texts; a picture is only an offset."""
    samples: dict[str, dict[str, Span]] = {}
    absolute = str(path.absolute())
    try:
        with tarfile.open(path, "r:") as shard:
            for member in shard:
                folder, name = posixpath.split(member.name)
                key, dot, ending = name.partition(".")
                if member.isfile() and key:  # macOS adds hidden ._ members
                    span = Span(absolute, member.offset_data, member.size)
                    samples.setdefault(posixpath.join(folder, key), {})[dot + ending] = span
            # tarfile takes a broken header for the end, and would lose the rest without a word.
            if Span(absolute, shard.offset, tarfile.BLOCKSIZE).read() != bytes(tarfile.BLOCKSIZE):
                raise tarfile.ReadError("it has no end mark")
    except (tarfile.TarError, OSError) as error:
        raise UsageError(f"{path} is not a whole, uncompressed tar file: {error}") from None
    return (_row(f"{path}, sample {key}", files, medium) for key, files in samples.items())


def _row(where: str, files: dict[str, Span], medium: Medium) -> Row:
    """Each file is a column, named by its ending; so is each field of a JSON file."""
    cells: dict[str, Any] = {}
    pictures, captions = [], []
    try:
        for ending, span in files.items():
            name, suffix = ending[1:], ending[ending.rfind(".") :].lower()
            if suffix in medium.suffixes:
                cells[name] = span
                pictures.append(span)
            elif suffix in CAPTIONS:
                cells[name] = _text(span)
                captions.append(cells[name])
            elif suffix == ".json":
                if (row := parsed(where, _text(span))).problem:
                    return row
                cells = row.cells | cells
    except UsageError as error:
        return Row(where, {}, str(error))
    if len(captions) == 1:
        cells["captions"] = captions[0]
    return Row(where, cells | {medium.key: pictures} if pictures else cells)


def _text(span: Span) -> str:
    return span.read().decode("utf-8-sig", "surrogateescape")
