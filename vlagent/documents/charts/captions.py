"""Finds a chart's title and unit."""

from collections import Counter

from vlagent.documents.charts.axis import Axis
from vlagent.documents.charts.numbers import is_value, unit_of
from vlagent.documents.charts.scene import Scene
from vlagent.documents.ocr import Phrase


def find_title(phrases: list[Phrase], ceiling: float, letter: float) -> str:
    """The largest level text not far above the row `ceiling`, with the lines that continue it."""
    above = [p for p in phrases if 0 < ceiling - p.bottom < 14 * letter and p.angle == 0 and len(p.text) > 2]
    above = [phrase for phrase in above if not is_value(phrase.text)]
    if not above:
        return ""
    largest = max(above, key=lambda phrase: phrase.size)
    lines = sorted((p for p in above if p.size > 0.8 * largest.size), key=lambda phrase: phrase.top)
    blocks: list[list[Phrase]] = []
    for line in lines:
        if blocks and line.top - blocks[-1][-1].top < 2 * largest.size:
            blocks[-1].append(line)
        else:
            blocks.append([line])
    # Longer blocks are paragraphs. Of several short ones, the nearest is the chart's.
    block = next((block for block in reversed(blocks) if len(block) <= 4), [])
    longest = max(block, key=lambda p: len(p.text), default=largest)
    block = [p for p in block if max(p.left - longest.right, longest.left - p.right) < 2 * longest.size]
    block.sort(key=lambda p: (round((p.top - lines[0].top) / (1.4 * largest.size)), p.left))
    return " ".join(line.text for line in block)


def find_unit(scene: Scene, axis: Axis, printed: list[Phrase]) -> str:
    """The axis's title, and the sign or word that the numbers carry."""
    numbers = [*axis.ticks, *printed]
    sign, count = (
        Counter(unit_of(phrase.text) for phrase in numbers).most_common(1)[0] if numbers else ("", 0)
    )
    title = _axis_title(scene, axis) if axis.ticks else ""
    if count < len(numbers) / 2 or sign in title:
        return title
    return f"{title} ({sign})" if title else sign


def _axis_title(scene: Scene, axis: Axis) -> str:
    left, right = min(tick.left for tick in axis.ticks), max(tick.right for tick in axis.ticks)
    top, bottom = min(tick.y for tick in axis.ticks), max(tick.y for tick in axis.ticks)
    along = [p for p in scene.phrases if (abs(p.angle) > 75) != scene.turned and top < p.y < bottom]
    outside = [
        p
        for p in along
        if 0 < (left - p.right if right < scene.pixels.shape[1] / 2 else p.left - right) < 3 * scene.letter
    ]
    words = sorted((p for p in outside if len(p.text) > 1 and not is_value(p.text)), key=lambda p: -p.y)
    is_centred = words and abs((words[0].bottom + words[-1].top) - (top + bottom)) < 0.3 * (bottom - top)
    return " ".join(phrase.text for phrase in words) if is_centred else ""
