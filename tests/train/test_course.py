from random import Random

import pytest

from train.curriculum.office.app import App
from train.curriculum.office.course import makers
from train.curriculum.office.routes import Office, offers
from train.curriculum.phrases import Writer
from vlagent.model.dates import dates_in
from vlagent.model.wording import split


class PlainSite:
    """A site without the icons and style sheets that must be installed."""

    brand, suffix = "Acme", ""

    def __init__(self, writer):
        self.writer, self.rng = writer, writer.rng

    def draw(self, count):
        return []


@pytest.fixture(scope="module")
def lessons():
    writer = Writer(Random(0))
    offices = [Office(App(PlainSite(writer))) for _ in range(25)]
    return [lesson for office in offices for _, make in makers(office) if (lesson := make())]


def moves_of(lesson):
    return [move for stage in lesson.stages for move in stage.moves + stage.exits]


def test_every_move_has_its_control_on_the_page(lessons):
    for lesson in lessons:
        for stage in lesson.stages:
            assert all(offers(stage.page, move.key) for move in stage.moves + stage.exits if move.key), (
                lesson.task
            )


def test_a_value_is_in_the_task_unless_it_is_read_or_is_a_date(lessons):
    for lesson in lessons:
        moves = moves_of(lesson)
        if any(move.tool == "read_page" for move in moves) or dates_in(lesson.task):
            continue
        values = [
            value for move in moves if move.tool in ("type", "select") for value in move.arguments.values()
        ]
        assert all(split(lesson.task).occurrences(split(value)) for value in values), lesson.task


def test_an_impossible_task_is_given_up_before_anything_is_written(lessons):
    impossible = [moves for moves in map(moves_of, lessons) if moves[-1].tool == "give_up"]
    assert impossible
    assert not {move.key for moves in impossible for move in moves} & {"save", "confirm", "run"}
