"""Matches marks with the numbers printed at them."""

from vlagent.documents.charts.axis import Axis, fit
from vlagent.documents.charts.numbers import last_place, readings
from vlagent.documents.charts.scene import Mark, Scene
from vlagent.documents.ocr import Phrase

AGREE = 3.0  # pixels by which a printed number may differ from its mark


def measure(mark: Mark, axis: Axis) -> float:
    return axis.value(mark.end) - (axis.value(mark.base or 0) if mark.stacked else 0)


def match_printed(
    scene: Scene, phrases: list[Phrase], marks: list[Mark], axis: Axis
) -> dict[Mark, tuple[float, Phrase]]:
    """Each mark's nearest number that agrees with its size. No number serves twice."""
    pairs = [
        (gap, mark, phrase, value)
        for mark in marks
        for gap, phrase in _numbers_at(mark, phrases, scene)
        if (value := _agreeing(phrase, mark, axis)) is not None
    ]
    matched: dict[Mark, tuple[float, Phrase]] = {}
    for _, mark, phrase, value in sorted(pairs, key=lambda pair: pair[0]):
        if mark not in matched and all(phrase != used for _, used in matched.values()):
            matched[mark] = (value, phrase)
    return matched


def axis_from_printed(scene: Scene, bars: list[Mark]) -> Axis | None:
    """The scale of bars that have no axis, if most of them carry numbers in step with their lengths."""
    rows, values, baseline = [], [], next(bar.base or 0 for bar in bars if not bar.stacked)
    for bar in bars:
        if numbers := _numbers_at(bar, scene.phrases, scene):
            length = (bar.base or 0) - bar.end
            value = abs(readings(min(numbers, key=lambda number: number[0])[1].text)[0])
            rows.append(baseline - length)
            values.append(value if length > 0 else -value)
    found = fit([baseline, *rows], [0, *values], AGREE)
    return found[0] if found and len(found[1]) >= max(3, 0.6 * len(bars) + 1) else None


def _numbers_at(mark: Mark, phrases: list[Phrase], scene: Scene) -> list[tuple[float, Phrase]]:
    """Numbers inside a bar or just beyond its end, or around a point, with their distances."""
    letter, base = scene.letter, mark.end if mark.base is None else mark.base
    found = []
    for phrase in phrases:
        aside = abs(phrase.x - mark.x)
        beyond = max(0, phrase.top - mark.end, mark.end - phrase.bottom)
        inside = min(base, mark.end) < phrase.y < max(base, mark.end)
        if mark.base is None:
            close = aside <= (phrase.right - phrase.left) / 2 + letter and beyond <= 3 * letter
        else:
            outwards = (phrase.y - base) * (mark.end - base) >= 0
            close = aside <= max(mark.width / 2, 0.6 * letter) and (
                inside or outwards and beyond <= 3 * letter
            )
        if close and readings(phrase.text):
            found.append((aside + (0 if inside else beyond), phrase))
    return found


def _agreeing(phrase: Phrase, mark: Mark, axis: Axis) -> float | None:
    measured = measure(mark, axis)
    slack = AGREE * axis.per_pixel * (2 if mark.base is None else 1)  # a line's corners are blunt
    for value in readings(phrase.text):
        # The label may be rounded, though hardly by a tenth; and OCR often loses a minus sign.
        rounding = min(last_place(value) / 2, abs(value) / 10)
        for signed in (value, -abs(value)):
            if abs(signed - measured) <= slack + rounding:
                return signed
    return None
