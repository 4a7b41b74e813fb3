"""Matches marks with the numbers printed at them."""

from dataclasses import replace

from vlagent.documents.charts.axis import Axis, fit
from vlagent.documents.charts.bars import baseline_of
from vlagent.documents.charts.numbers import amounts, last_place
from vlagent.documents.charts.scene import Mark, Scene
from vlagent.documents.ocr import Phrase

AGREE = 3.0  # pixels by which a printed number may differ from its mark


def measure(mark: Mark, axis: Axis) -> float:
    value = axis.value(mark.end) - (axis.value(mark.base or 0) if mark.stacked else 0)
    return abs(value) if axis.mirrored else value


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
    used = set()
    for _, mark, phrase, value in sorted(pairs, key=lambda pair: pair[0]):
        if mark not in matched and phrase not in used:
            used.add(phrase)
            matched[mark] = (value, phrase)
    return matched


def axis_from_printed(scene: Scene, bars: list[Mark]) -> Axis | None:
    """The scale of bars that have no axis, if most of them carry numbers in step with their lengths."""
    rows, values, baseline = [], [], baseline_of(bars)
    signed = False
    for bar in bars:
        if numbers := _numbers_at(bar, scene.phrases, scene):
            length = (bar.base or 0) - bar.end
            value = amounts(min(numbers, key=lambda number: number[0])[1].text)[0]
            signed |= value < 0
            rows.append(baseline - length)
            values.append(abs(value) if length > 0 else -abs(value))
    found = fit([baseline, *rows], [0, *values], AGREE)
    if not found or len(found[1]) < max(3, 0.6 * len(bars) + 1):
        return None
    # Answers to a survey diverge from a centre line, each side in its own colours and with no sign.
    rising, hanging = ({bar.colour for bar in bars if (bar.end < baseline) == side} for side in (True, False))
    both_ways = len({bar.x for bar in bars if not bar.stacked}) < sum(not bar.stacked for bar in bars)
    return replace(found[0], mirrored=both_ways and not signed and rising.isdisjoint(hanging))


def _numbers_at(mark: Mark, phrases: list[Phrase], scene: Scene) -> list[tuple[float, Phrase]]:
    """Numbers inside a bar or just beyond its end, or around a point, with their distances."""
    letter, base = scene.letter, mark.end if mark.base is None else mark.base
    found = []
    for phrase in phrases:
        aside = abs(phrase.x - mark.x)
        if aside > mark.width + 8 * letter:
            continue
        beyond = max(0, phrase.top - mark.end, mark.end - phrase.bottom)
        inside = min(base, mark.end) < phrase.y < max(base, mark.end)
        if mark.base is None:
            close = aside <= (phrase.right - phrase.left) / 2 + letter and beyond <= 3 * letter
        else:
            outwards = (phrase.y - base) * (mark.end - base) >= 0
            close = aside <= max(mark.width / 2, 0.6 * letter) and (
                inside or outwards and beyond <= 3 * letter
            )
        if close and amounts(phrase.text):
            found.append((aside + (0 if inside else beyond + letter), phrase))
    return found


def _agreeing(phrase: Phrase, mark: Mark, axis: Axis) -> float | None:
    measured = measure(mark, axis)
    slack = AGREE * axis.pixel(measured) * (2 if mark.base is None else 1)  # a line's corners are blunt
    for value in amounts(phrase.text):
        # The label may be rounded, though hardly by a tenth; and OCR often loses a minus sign.
        rounding = min(last_place(value) / 2, abs(value) / 10)
        for signed in (value, -abs(value)):
            if abs(signed - measured) <= slack + rounding:
                return signed
    return None
