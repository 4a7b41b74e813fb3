"""Asks the reading model about fields, as an opinion that does not depend on OCR or the ranker."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from PIL import Image

from vlagent.documents.evidence import Box, around
from vlagent.documents.extraction.candidates import Candidate
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.ranking import Ranking
from vlagent.documents.loading import Page
from vlagent.model.reader import Reader, Reading

TILE = 512
RIVAL = 0.15  # a candidate this likely is shown too
_LETTER = 20  # pixels
_MARGIN = 8
_MAX_CONTEXT = 5000  # characters
_NOTHING = {"", "none", "null", "n/a", "unknown", "not found"}


def read_excerpts(
    reader: Reader, page_at: Callable[[int], Page], rankings: Mapping[Field, Ranking]
) -> dict[Field, Reading]:
    """The model sees only the likely values with their labels, cut out and gathered on few tiles."""
    strips = {field: list(_strips(page_at, ranking)) for field, ranking in rankings.items()}
    tiles: list[list[Field]] = []
    room = 0
    for field, own in strips.items():
        height = sum(strip.height + _MARGIN for strip in own)
        if height > room:
            tiles.append([])
            room = TILE
        tiles[-1].append(field)
        room -= height
    readings: dict[Field, Reading] = {}
    for fields in tiles:
        picture = _stacked([strip for field in fields for strip in strips[field]])
        tokens = max(_tokens(rankings[field].choices[0].candidate) for field in fields)
        answers = reader.answer(picture, list(map(question, fields)), longest_side=TILE, max_tokens=tokens)
        readings.update(zip(fields, answers, strict=True))
    return readings


def read_page(reader: Reader, page: Page, fields: Sequence[Field], large: bool) -> dict[Field, Reading]:
    """A `large` model sees the whole page and may say that a field is not there; the small one cannot."""
    picture: Image.Image | None
    if large:
        context = 'Copy each value as it is printed. If the page does not give it, answer "none".'
        picture, side = page.image(longest_side=3 * TILE), 3 * TILE
    else:
        context = page.text[:_MAX_CONTEXT]
        picture, side = (
            None if page.phrases and not page.unread else page.image(longest_side=2 * TILE),
            2 * TILE,
        )
    answers = reader.answer(
        picture, list(map(question, fields)), context=context, longest_side=side, max_tokens=48
    )
    return {
        field: Reading("", answer.confidence) if answer.text.strip(" \"'").lower() in _NOTHING else answer
        for field, answer in zip(fields, answers, strict=True)
    }


def question(field: Field) -> str:
    hint = f" ({field.hints[-1]})" if field.hints and field.hints[-1].lower() != field.label.lower() else ""
    options = f" One of: {', '.join(field.options)}." if field.options else ""
    return f"What is the {field.label}{hint}?{options}\nGive a very brief answer."


def _tokens(candidate: Candidate) -> int:
    """A number, date or code is compared whole, at a token a digit. Of words, the start is enough."""
    return min(48, len(candidate.text) + 3) if candidate.exact else 10


def _strips(page_at: Callable[[int], Page], ranking: Ranking) -> Iterator[Image.Image]:
    """In the page's order, so that the order does not give the ranker's choice away."""
    likely = [c for c, probability in ranking.choices[:3] if probability >= RIVAL] or [
        ranking.choices[0].candidate
    ]
    shown: set[object] = set()
    for candidate in sorted(likely, key=lambda c: (c.line.page, c.line.row, -len(c.spans))):
        lines = {span.line for span in candidate.spans}
        if not lines <= shown:
            shown |= lines
            yield _strip(page_at(candidate.line.page), candidate)


def _strip(page: Page, candidate: Candidate) -> Image.Image:
    line, label = candidate.line, candidate.label_line
    boxes: list[Box] = [around(span.line.box for span in candidate.spans)]
    if len(line.text) > 60:  # a sentence would be too small to read whole
        boxes = [around([candidate.box, line.part(max(0, candidate.start - 35), candidate.end)[0]])]
    elif label and label is not line:
        boxes.insert(0, label.box)
    elif not label and candidate.kind != "text" and (upper := candidate.upper_line):
        boxes.insert(0, upper.box)
    pad = 0.2 * line.size
    width = sum(right - left + 2 * pad for left, _, right, _ in boxes)
    scale = min(_LETTER / line.size, (TILE - 3 * _MARGIN) / width)
    parts = [page.image(scale, box=(a - pad, b - pad, c + pad, d + pad)) for a, b, c, d in boxes]
    strip = Image.new("RGB", (TILE, max(part.height for part in parts)), "white")
    x = _MARGIN
    for part in parts:
        strip.paste(part, (x, 0))
        x += part.width + _MARGIN
    return strip


def _stacked(strips: list[Image.Image]) -> Image.Image:
    picture = Image.new("RGB", (TILE, max(TILE, sum(s.height + _MARGIN for s in strips))), "white")
    y = _MARGIN
    for strip in strips:
        picture.paste(strip, (0, y))
        y += strip.height + _MARGIN
    return picture
