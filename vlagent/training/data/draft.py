"""Turns a row into a sample, as far as that goes without its picture's pixels."""

from dataclasses import dataclass
from typing import Any

from vlagent.errors import UsageError
from vlagent.training.data.columns import Columns
from vlagent.training.data.media import CLIPS
from vlagent.training.data.picture import Span
from vlagent.training.data.places import Written, written
from vlagent.training.data.sample import Turns
from vlagent.training.data.table import Row
from vlagent.training.data.texts import conversation, text, texts, turn, unpacked


@dataclass(slots=True)
class Draft:
    where: str
    image: Span | str | None  # a string is a file's name, as written
    box: Written | None
    point: Written | None
    captions: tuple[str, ...] = ()
    turns: Turns = ()
    instruction: str = ""


def draft(row: Row, columns: Columns) -> Draft:
    if row.problem:
        raise UsageError(row.problem)
    cells, medium = columns.pick(row.cells), columns.medium
    image = _image(cells.get("image"), medium.noun)
    made = Draft(row.where, image, written(cells.get("box"), "box"), written(cells.get("point"), "point"))
    captions = cells.get("captions")
    if isinstance(captions, dict) and len(columns.chosen.get("captions", ())) > 1:
        captions = list(captions.values())
    if isinstance(captions, list) and captions and isinstance(captions[0], dict) and "user" in captions[0]:
        cells["conversation"], captions = captions, None
    made.captions = texts(captions)
    placed = made.box or made.point
    if placed and medium is CLIPS:
        raise UsageError("a clip has no box or point; ignore them with columns: {box: null, point: null}")
    asked = text(cells.get("instruction")) or text(cells.get("question"))
    if cells.get("conversation"):
        made.turns = conversation(cells["conversation"], image is not None, medium)
    elif placed and text(cells.get("instruction")):
        made.instruction = asked
    elif asked and (answers := texts(cells.get("answer"))):
        made.turns = (turn(text(cells.get("question")) or asked, answers[0], medium.marker),)
    elif placed:
        made.instruction = asked
    if image is None and (placed or made.captions or not cells.get("conversation")):
        raise UsageError(
            f"the {medium.noun}'s name is empty"
            if "image" in cells
            else _missing(f"the {medium.noun}", medium.key, row)
        )
    if not (made.captions or made.turns or made.instruction):
        raise UsageError(_why_no_text(cells, asked, row))
    return made


def _image(value: Any, noun: str) -> Span | str | None:
    if isinstance(value := unpacked(value), list):
        if len(value) > 1:
            raise UsageError(f"the row has {len(value)} {noun}s, and a sample takes one")
        value = value[0] if value else None
    if isinstance(value, Span):
        return value
    if "://" in (name := text(value)):
        raise UsageError(f"{name[:80]} is a URL; download the {noun}s first")
    return name or None


def _why_no_text(cells: dict[Any, Any], asked: str, row: Row) -> str:
    if asked:
        return "the answer is empty" if "answer" in cells else "the row has no answer, box or point"
    for role in ("captions", "question", "instruction", "conversation"):
        if role in cells:
            return f"the {role.removesuffix('s')} is empty"
    return _missing("a caption, question or instruction", "captions", row)


def _missing(what: str, role: str, row: Row) -> str:
    return f"no column for {what} among {', '.join(row.cells)[:200]}; set columns: {{{role}: NAME}}"
