"""Has a model write out a chart that geometry cannot read, and keeps what the picture bears out."""

import re

from PIL import Image

from vlagent.documents.charts.axis import find_axes
from vlagent.documents.charts.numbers import amounts
from vlagent.documents.charts.plot import ONLY_SERIES
from vlagent.documents.charts.queries.mentions import words_of
from vlagent.documents.charts.scene import Scene
from vlagent.documents.charts.table import Chart
from vlagent.model.reader import Reader

IS_CHART = "Is this a chart or graph of data? Answer yes or no."
REQUEST = "Write the chart's data as a table with a header, one row a line, and | between the cells."


def transcribe(scene: Scene, reader: Reader) -> list[Chart]:
    """A row needs its label on the picture. A number must be printed there, or lie along an axis."""
    printed = {
        number for p in scene.phrases for text in (p.text, *p.text.split()) for number in amounts(text)
    }
    image = Image.fromarray(scene.pixels)
    if not printed or not reader.answer(image, [IS_CHART], longest_side=1024)[0].text.lower().startswith(
        "yes"
    ):
        return []
    (reading,) = reader.answer(image, [REQUEST], longest_side=1024, max_tokens=600)
    lines = [re.split(r"\s*\|\s*", line.strip(" |")) for line in reading.text.splitlines() if "|" in line]
    if not lines:
        return []
    header, words = lines[0], {word for phrase in scene.phrases for word in words_of(phrase.text)}
    axes = find_axes(scene) + find_axes(scene.turn())
    ticks = [axis.value(tick.y) for axis in axes for tick in axis.ticks]
    margin = 0.25 * (max(ticks) - min(ticks)) if ticks else 0
    labelled = printed - {number for axis in axes for tick in axis.ticks for number in amounts(tick.text)}

    def borne_out(text: str) -> float | None:
        value = next(iter(amounts(text)), None)
        on_axis = value is not None and ticks and min(ticks) - margin <= value <= max(ticks) + margin
        return value if value in printed or on_axis else None

    read = {
        label: [borne_out(text) for text in texts]
        for label, *texts in lines[1:]
        if len(texts) == len(header) - 1 and words_of(label) and words.issuperset(words_of(label))
    }
    values = {value for row in read.values() for value in row if value is not None}
    if not values:
        return []
    columns = ["Label", *(header[1:] if len(header) > 2 else [ONLY_SERIES])]
    rows = [[label, *row] for label, row in read.items()]
    return [Chart(columns=columns, rows=rows, source="printed" if values <= labelled else "measured")]
