import io

import pytest
from PIL import Image

from tests.documents.plots import plot
from vlagent.documents.charts.plot import Cell, Plot
from vlagent.documents.charts.questions import answer_about, answer_from
from vlagent.documents.charts.scene import Scene
from vlagent.documents.charts.transcript import transcribe
from vlagent.documents.ocr import Phrase
from vlagent.images import load_image
from vlagent.model.reader import Reading

BLUE, ORANGE = (31, 119, 180), (255, 127, 14)


class Says:
    """A model that gives these answers in turn, and fails if it is asked for more."""

    def __init__(self, *texts):
        self.texts = list(texts)

    def answer(self, image, questions, **options):
        return [Reading(self.texts.pop(0), 0.9)]


def table(labels, **series):
    cells = [
        Cell(row, labels[row], name, value, colour, (0, 0, 1, 1), True)
        for (name, values), colour in zip(series.items(), (BLUE, ORANGE), strict=False)
        for row, value in enumerate(values)
    ]
    return Plot("bar", labels, list(series), cells)


COUNTRIES = table(["United Kingdom", "Peru", "New Zealand", "Kenya"], Value=[0.3, 0.1, 4.5, 2.2])
YEARS = table(["2017", "2018", "2019", "2020*"], Imports=[10, 30, 35, 20], Exports=[12, 18, 50, 41])


@pytest.mark.parametrize(
    ("chart", "question", "answer"),
    [
        (COUNTRIES, "How much tea did the UK drink?", "0.3"),
        (COUNTRIES, "What is the value for New Zeeland?", "4.5"),
        (COUNTRIES, "Which country has the second highest share?", "Kenya"),
        (COUNTRIES, "What is the difference between the United Kingdom and Peru?", "0.2"),
        (COUNTRIES, "What is the sum of the two smallest bars?", "0.4"),
        (COUNTRIES, "What is the median of all the bars?", "1.25"),
        (COUNTRIES, "What is the ratio of Kenya to Peru?", "22"),
        (COUNTRIES, "How many countries are above 2?", "2"),
        (COUNTRIES, "Is Peru greater than Kenya?", "No"),
        (COUNTRIES, "What is the value for Brazil?", None),
        (YEARS, "What were exports in 2020?", "41"),
        (YEARS, "In which year did imports peak?", "2019"),
        (YEARS, "What is the average of imports from 2017 to 2019?", "25"),
        (YEARS, "Which year has the largest gap between imports and exports?", "2020"),
        (YEARS, "What does the orange bar represent?", "Exports"),
        (YEARS, "What colour is used for imports?", "blue"),
        (YEARS, "What were exports in 1995?", None),
    ],
)
def test_the_table_answers_without_the_model(chart, question, answer):
    found, _, doubt = answer_from(chart, question, None, Says())
    assert (found, doubt) == (answer, "")


def test_the_model_settles_what_the_table_leaves_open_and_is_corrected_by_it():
    answer, (cell,), _ = answer_from(COUNTRIES, "How much tea did the kiwis drink?", None, Says("4.6"))
    assert (answer, cell.label) == ("4.5", "New Zealand")
    answer, _, doubt = answer_from(COUNTRIES, "Who published the chart?", None, Says("Acme"))
    assert answer == "Acme" and "does not confirm" in doubt


def test_the_box_lies_on_the_bar_in_a_large_picture():
    picture = plot("bar", ["Jan", "Feb", "Mar"], {"Value": [42, 17, 68]}, printed=True, dpi=300)
    image = Image.open(io.BytesIO(picture))
    found = answer_about(image, "Which month has the lowest value?", Says())
    left, top, right, bottom = found.box
    assert (found.answer, found.quote) == ("Feb", "Feb: 17")
    assert left < image.width / 2 < right and right - left < image.width / 3
    assert image.getpixel(((left + right) / 2, bottom - 20))[:3] == BLUE


def test_a_picture_with_no_chart_is_left_to_the_caller():
    assert answer_about(Image.new("RGB", (200, 200), "teal"), "What is this?", Says()) is None


def test_a_transcript_keeps_only_what_the_picture_shows():
    phrases = [Phrase(text, 0, 20 * n, 40, 20 * n + 9, 9) for n, text in enumerate(["Tea 12", "Milk", "30%"])]
    scene = Scene(load_image(Image.new("RGB", (99, 99))), phrases)
    written = "| Drink | Share |\n|---|---|\n| Tea | 12 |\n| Milk | 31% |\n| Beer | 30 |"
    (chart,) = transcribe(scene, Says("Yes", written))
    assert (chart.rows, chart.source) == ([["Tea", 12], ["Milk", None]], "printed")
    assert transcribe(scene, Says("No")) == []
