"""Reads boxes and points. A format is taken only when the file's own numbers rule out the others."""

import math
import re
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from vlagent.core import Box
from vlagent.errors import UsageError
from vlagent.training.data.columns import BOX_PARTS, named_parts, plain
from vlagent.training.data.source import BoxFormat, Units
from vlagent.training.data.texts import unpacked

Size = tuple[int, int]
FULL_SCALE: dict[Units, int] = {"fractions": 1, "percent": 100, "thousandths": 1000}
DECIMAL_COMMA = re.compile(r"(?<=^0),|,(?=(\d{1,2}|\d{4,})$)")  # 1,200 may be either, and is refused
ROUNDING = 1.0  # pixels by which a box may overhang


class Written(NamedTuple):
    """A box or point as the file has it."""

    numbers: tuple[float, ...]
    format: BoxFormat | None = None  # known where the numbers have names

    def __str__(self) -> str:
        return f"[{', '.join(f'{number:g}' for number in self.numbers)}]"


def written(value: Any, role: Literal["box", "point"]) -> Written | None:
    parts, box_format = unpacked(value), None
    if isinstance(parts, dict):
        names = named_parts(tuple(map(str, parts)), role)
        box_format = BOX_PARTS.get(tuple(map(plain, names)))
        parts = [parts[name] for name in names or parts]
    elif isinstance(parts, str):
        parts = re.findall(r"[^\s,;()\[\]]+", parts)
    if parts is None or (isinstance(parts, list) and all(part in ("", None) for part in parts)):
        return None
    count = 4 if role == "box" else 2
    try:
        numbers = tuple(float(DECIMAL_COMMA.sub(".", p) if isinstance(p, str) else p) for p in parts)
    except (TypeError, ValueError, OverflowError):
        numbers = ()
    if len(numbers) != count or not all(map(math.isfinite, numbers)):
        raise UsageError(f"a {role} is {count} numbers, not {str(value)[:80]}")
    return Written(numbers, box_format)


def box_in_pixels(box: Written, size: Size, box_format: BoxFormat, units: Units) -> Box:
    box_format = box.format or box_format
    if not (read := _box(box, size, box_format, units)):
        raise UsageError(f"the box {box}, as {box_format} in {units}, is empty or not inside {_sized(size)}")
    return read


def point_in_pixels(point: Written, size: Size, units: Units) -> tuple[float, float]:
    x, y = _scaled(point.numbers, size, units)
    if not (0 <= x <= size[0] and 0 <= y <= size[1]):
        raise UsageError(f"the point {point}, in {units}, is not inside {_sized(size)}")
    return x, y


def find_units(name: str, places: Sequence[tuple[Written, Size]]) -> Units:
    """Pixels, unless the numbers stay within 1. Numbers that just fill another scale are in doubt."""
    if sum(max(place.numbers) <= 1 for place, _ in places) > len(places) / 2:
        return "fractions"
    reach = [max((max(place.numbers[axis::2]) for place, _ in places), default=0) for axis in (0, 1)]
    side = max((max(size) for _, size in places), default=0)
    for units, full in FULL_SCALE.items():
        if 0.85 * full <= min(reach) <= max(reach) <= full < side / 1.1:
            raise UsageError(
                f"{name}: no coordinate is above {full}, in pictures of up to {side} pixels; "
                f"set units: {units} or units: pixels"
            )
    return "pixels"


def find_format(name: str, boxes: Sequence[tuple[Written, Size]], units: Units) -> BoxFormat:
    """The format that puts the most boxes inside their pictures, if no other comes close."""
    formats: list[BoxFormat] = ["xywh", "xyxy"] if units == "pixels" else ["xywh", "xyxy", "cxcywh"]
    unnamed = [(box, size) for box, size in boxes if not box.format]
    read = {each: [_box(box, size, each, units) for box, size in unnamed] for each in formats}
    fits = {each: sum(map(bool, read[each])) for each in formats}
    best = max(formats, key=fits.__getitem__)
    # A few bad rows must not decide: a rival has to lose most boxes, or many.
    decisive = min(fits[best] / 2, max(10, fits[best] / 10))
    if rivals := [
        each for each in formats if fits[best] - fits[each] <= decisive and read[each] != read[best]
    ]:
        options = " or ".join(f"box_format: {each}" for each in [best, *rivals])
        raise UsageError(
            f"{name}: boxes such as {unnamed[0][0]} can be read in more than one way; set {options}"
        )
    return best


def _box(box: Written, size: Size, box_format: BoxFormat, units: Units) -> Box | None:
    a, b, c, d = box.numbers
    corners = {
        "xywh": (a, b, a + c, b + d),
        "xyxy": (a, b, c, d),
        "yxyx": (b, a, d, c),
        "cxcywh": (a - c / 2, b - d / 2, a + c / 2, b + d / 2),
    }[box_format]
    left, top, right, bottom = _scaled(corners, size, units)
    if max(-left, -top, right - size[0], bottom - size[1]) > ROUNDING:
        return None
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, size[0]), min(bottom, size[1])
    return Box(left, top, right - left, bottom - top) if min(right - left, bottom - top) >= 1 else None


def _scaled(numbers: Sequence[float], size: Size, units: Units) -> Sequence[float]:
    if units == "pixels":
        return numbers
    return [round(number * size[i % 2] / FULL_SCALE[units], 6) for i, number in enumerate(numbers)]


def _sized(size: Size) -> str:
    return f"its picture of {size[0]}×{size[1]}"
