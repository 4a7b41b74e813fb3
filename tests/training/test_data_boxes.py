import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from vlagent.errors import UsageError
from vlagent.training.data import Source, load_samples

WIDTH, HEIGHT = 1600, 1200
WRITE = {
    "xywh": lambda x, y, w, h: [x, y, w, h],
    "xyxy": lambda x, y, w, h: [x, y, x + w, y + h],
    "yxyx": lambda x, y, w, h: [y, x, y + h, x + w],
    "cxcywh": lambda x, y, w, h: [x + w / 2, y + h / 2, w, h],
}
FULL = {"pixels": (WIDTH, HEIGHT), "fractions": (1, 1), "percent": (100, 100), "thousandths": (1000, 1000)}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("screens")
    Image.new("1", (WIDTH, HEIGHT)).save(folder / "screen.png")
    return folder


def load(folder, places, **settings):
    rows = [{"screenshot": "screen.png", "instruction": f"Do {i}", **each} for i, each in enumerate(places)]
    (folder / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return load_samples([Source(path=str(folder / "rows.jsonl"), **settings)], max_bad=0.5)


def controls(count, seed=0):
    chance = random.Random(seed)
    sizes = [(chance.randint(10, 300), chance.randint(10, 80)) for _ in range(count)]
    return [(chance.randint(0, WIDTH - w), chance.randint(0, HEIGHT - h), w, h) for w, h in sizes]


def written(boxes, box_format, units):
    across, down = FULL[units][0] / WIDTH, FULL[units][1] / HEIGHT
    return [{"bbox": WRITE[box_format](x * across, y * down, w * across, h * down)} for x, y, w, h in boxes]


def assert_boxes(data, boxes):
    assert [tuple(sample.box) for sample in data] == [pytest.approx(box, abs=1e-3) for box in boxes]


@pytest.mark.parametrize("units", FULL)
@pytest.mark.parametrize("box_format", WRITE)
def test_a_stated_format_gives_pixels(folder, box_format, units):
    boxes = controls(20)
    assert_boxes(load(folder, written(boxes, box_format, units), box_format=box_format, units=units), boxes)


@pytest.mark.parametrize(
    ("box_format", "units"), [("xywh", "pixels"), ("xyxy", "pixels"), ("xyxy", "fractions")]
)
def test_a_file_of_boxes_shows_its_format(folder, box_format, units):
    boxes = controls(50)
    assert_boxes(load(folder, written(boxes, box_format, units)), boxes)


@given(
    st.integers(1, 60),
    st.integers(),
    st.sampled_from(
        [
            ("xywh", "pixels"),
            ("xyxy", "pixels"),
            *((each, "fractions") for each in ("xywh", "xyxy", "cxcywh")),
        ]
    ),
)
def test_an_unstated_format_is_read_right_or_refused(folder, count, seed, way):
    boxes = controls(count, seed)
    try:
        assert_boxes(load(folder, written(boxes, *way)), boxes)
    except UsageError as error:
        assert f"box_format: {way[0]}" in str(error) or "units: pixels" in str(error)


def test_one_bad_row_does_not_decide_the_format(folder):
    corners = [[10, 10, 50, 30], [60, 10, 90, 30], [10, 40, 50, 70], [90, 40, 60, 70]]
    with pytest.raises(UsageError, match="box_format: xywh or box_format: xyxy"):
        load(folder, [{"box": box} for box in corners])


@pytest.mark.parametrize("units", ["percent", "thousandths"])
def test_numbers_that_fill_another_scale_are_not_taken_for_pixels(folder, units):
    with pytest.raises(UsageError, match=f"set units: {units} or units: pixels"):
        load(folder, written(controls(50), "xyxy", units))


def test_names_give_the_format(folder):
    places = [
        {"box": {"width": 30, "height": 40, "x": 10, "y": 20}},
        {"box": {"left": 10, "top": 20, "right": 40, "bottom": 60}},
        {"xmin": "10", "xmax": "40", "ymin": "20", "ymax": "60", "width": WIDTH, "height": HEIGHT},
    ]
    assert_boxes(load(folder, places), [(10, 20, 30, 40)] * 3)


def test_a_decimal_comma_counts_only_where_it_cannot_mark_thousands(folder):
    data = load(folder, [{"x": "400,5", "y": "0,125"}, {"x": "1,200", "y": "30"}])
    assert [sample.point for sample in data] == [(400.5, 0.125)]
    assert "line 2: a point is 2 numbers" in data.skipped[0]


def test_points(folder):
    places = [{"point": [400, 600]}, {"x": 400, "y": 600}, {"point": "(400, 600)", "box": None}]
    assert [(sample.point, sample.box) for sample in load(folder, places)] == [((400, 600), None)] * 3
    (sample,) = load(folder, [{"point": [0.25, 0.5]}])
    assert (sample.point, sample.instruction) == ((400, 600), "Do 0")
