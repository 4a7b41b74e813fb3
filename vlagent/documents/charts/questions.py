"""Answers a question about a chart: from its table where that settles it, else with the model's help."""

from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np
from PIL import Image

from vlagent.documents.charts.numbers import amounts, is_time, year_in
from vlagent.documents.charts.plot import Cell, Plot
from vlagent.documents.charts.queries.mentions import Token, tokens_of, words_of
from vlagent.documents.charts.queries.query import Query, scope, settle
from vlagent.documents.charts.reader import look_at, plots_in
from vlagent.documents.charts.scene import Scene
from vlagent.documents.evidence import Box, around, scaled
from vlagent.documents.ocr import Phrase
from vlagent.images import MAX_SIDE, upright
from vlagent.model.reader import Reader
from vlagent.spreadsheets import plain

SURE = 0.5  # the query's probability, below which the model is asked too
KIN, KIN_OF_A_NAME = 0.45, 0.2  # a word this like the labels is a row that the chart lacks
MODEL_SIDE = 1024
MAX_QUOTED = 8
CUE = "Give a very brief answer."


@dataclass(frozen=True)
class ChartAnswer:
    answer: str | None  # None when the chart does not say
    box: Box  # in the picture's pixels
    quote: str
    doubt: str = ""  # why a person should look


def answer_about(
    image: Image.Image, question: str, reader: Reader, phrases: list[Phrase] | None = None
) -> ChartAnswer | None:
    """None when the picture holds no chart that can be read. `phrases` spare the OCR."""
    small = upright(image, MAX_SIDE)
    scale, pixels = small.width / image.width, np.array(small)
    scene = look_at(pixels) if phrases is None else Scene(pixels, [p.scaled(scale) for p in phrases])
    plots = plots_in(scene)
    if not plots or not words_of(question):
        return None
    plot = max(plots, key=lambda plot: _relevance(question, plot))
    answer, cells, doubt = answer_from(plot, question, small, reader)
    box = around(cell.box for cell in cells or plot.cells)
    quote = "; ".join([*map(str, dict.fromkeys(cells[:MAX_QUOTED])), *["…"] * (len(cells) > MAX_QUOTED)])
    return ChartAnswer(answer, scaled(box, 1 / scale), quote, doubt)


def answer_from(
    plot: Plot, question: str, image: Image.Image, reader: Reader
) -> tuple[str | None, list[Cell], str]:
    """The answer, the cells that it rests on, and any doubt about it."""
    from vlagent.documents.charts.queries.chooser import choose  # imports torch

    tokens = tokens_of(question, plot)
    query, probability = choose(tokens)
    if query.operation == "value" and _is_outside(tokens, plot):
        return None, [], ""
    worked_out = settle(query, tokens, plot)
    if worked_out and worked_out[0].startswith(("#", "Series ")):  # its label was not read
        worked_out = None
    if worked_out and probability >= SURE:
        return *worked_out, ""
    if query.operation == "value" and not worked_out and _names_a_missing_row(question, tokens, plot):
        return None, [], ""  # the model would give some other row's value
    (reading,) = reader.answer(image, [f"{question}\n{CUE}"], longest_side=MODEL_SIDE)
    said, cells = _snapped(reading.text, query, plot)
    agreed = worked_out is not None and (said or "").rstrip(".").lower() == worked_out[0].lower()
    if worked_out and probability > reading.confidence:
        return *worked_out, "" if agreed else f'the model reads "{reading.text}"'
    return said, cells, "" if agreed or not said else "the chart's table does not confirm the model's answer"


def _relevance(question: str, plot: Plot) -> float:
    named = sum(0.5 if t.partial else 1 for t in tokens_of(question, plot) if t.kind in ("row", "series"))
    return named + len(
        {word for word in words_of(f"{plot.title} {plot.unit}") if len(word) > 3} & {*words_of(question)}
    )


def _is_outside(tokens: list[Token], plot: Plot) -> bool:
    """The question asks for a year well before or after all of the chart's."""
    years = [year for label in plot.labels if (year := year_in(label))]
    asked = [token.number or 0 for token in tokens if token.kind == "year"]
    if len(years) < len(plot.labels) or not asked or any(token.kind == "row" for token in tokens):
        return False
    return is_time(plot.labels) and all(not min(years) - 1 <= year <= max(years) + 1 for year in asked)


def _names_a_missing_row(question: str, tokens: list[Token], plot: Plot) -> bool:
    from vlagent.documents.charts.queries.chooser import kinship

    if any(token.kind == "row" for token in tokens):
        return False
    names = words_of(" ".join(word for word in question.split()[1:] if word[0].isupper()))
    words = [token.words[0] for token in tokens if token.kind == "word"]
    return any(kinship(word, plot.labels) > (KIN_OF_A_NAME if word in names else KIN) for word in words)


def _snapped(text: str, query: Query, plot: Plot) -> tuple[str | None, list[Cell]]:
    """The model misspells labels and misreads digits, so a near miss is taken for the table's own."""
    said = " ".join(words_of(text))
    names = {name: " ".join(words_of(name)) for name in (*plot.labels, *plot.series)}
    name = max(names, key=lambda name: SequenceMatcher(None, said, names[name]).ratio())
    if names[name] == said or not amounts(text) and SequenceMatcher(None, said, names[name]).ratio() >= 0.8:
        return name.rstrip("*"), [cell for cell in plot.cells if name in (cell.label, cell.series)]
    if not amounts(text):
        return text or None, []
    number, cells = amounts(text)[0], scope(query.first, plot) or plot.cells
    cell = min(cells, key=lambda cell: abs(cell.value - number))
    is_look_up = query.operation == "value" and query.first.reduce == "one"
    if cell.value == number or is_look_up and abs(cell.value - number) <= 0.05 * abs(number):
        return plain(cell.value if cell.printed else number), [cell]
    return text, []
