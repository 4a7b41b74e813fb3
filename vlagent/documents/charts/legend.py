"""Names the series: from a legend, from labels in their colours, or from labels at their marks."""

from collections.abc import Callable

import numpy as np

from vlagent.documents.charts.numbers import is_value
from vlagent.documents.charts.scene import PROSE, Colour, Scene, commonest, distance, nearest, opened, runs
from vlagent.documents.charts.text import joined
from vlagent.documents.ocr import Phrase

Names = dict[Colour, Phrase]
Remoteness = Callable[[Colour, Phrase], float | None]  # None where the phrase cannot name that colour


def find_names(scene: Scene, phrases: list[Phrase], colours: list[Colour], placed: Remoteness) -> Names:
    """The scene must be upright. `placed` judges a phrase by where it stands to a series' marks."""
    phrases = [p for p in phrases if abs(p.angle) < 15 and len(p.text) < 1.5 * PROSE and not is_value(p.text)]
    names = find_legend(scene, phrases, colours)
    if len(names) < len(colours):
        inks = {phrase: ink_colour(scene, phrase, colours) for phrase in phrases}

        def tinted(colour: Colour, phrase: Phrase) -> float | None:
            return None if inks[phrase] != colour else placed(colour, phrase) or 1e4 + phrase.top

        direct = _assigned(phrases, colours, tinted, {})
        direct = direct if len(direct) >= len(colours) / 2 else {}
        names = _assigned(phrases, colours, placed, direct if len(direct) > len(names) else names)
    free = [phrase for phrase in phrases if phrase not in names.values()]
    return {colour: _in_full(name, free, scene) for colour, name in names.items()}


def find_legend(scene: Scene, phrases: list[Phrase], colours: list[Colour]) -> Names:
    """For each colour, the phrase that follows a small sample of it."""
    gaps = {phrase: _gaps_to_samples(scene, phrase, colours) for phrase in phrases}
    return _assigned(phrases, colours, lambda colour, phrase: gaps[phrase].get(colour), {})


def _assigned(phrases: list[Phrase], colours: list[Colour], remoteness: Remoteness, known: Names) -> Names:
    pairs = [
        (gap, colour, p) for colour in colours for p in phrases if (gap := remoteness(colour, p)) is not None
    ]
    names = dict(known)
    for _, colour, phrase in sorted(pairs, key=lambda pair: pair[0]):
        if colour not in names and phrase not in names.values():
            names[colour] = phrase
    return names


def _gaps_to_samples(scene: Scene, phrase: Phrase, colours: list[Colour]) -> dict[Colour, float]:
    letter = min(scene.letter, 1.3 * phrase.size)
    top, start = max(0, round(phrase.y - 2 * letter)), max(0, int(phrase.left - 8 * letter))
    # OCR may take the sample for a letter, so the window reaches into the phrase.
    window = scene.pixels[top : round(phrase.y + 2 * letter) + 1, start : int(phrase.left + 1.5 * letter)]
    if not window.size:
        return {}
    owners = nearest(window, [*colours, *scene.backgrounds], 40)
    row, reach, gaps = round(phrase.y) - top, max(2, round(0.4 * letter)), {}
    for index in np.intersect1d(owners, np.arange(len(colours))):
        mask = opened(owners == index, 1, max(4, round(0.45 * letter)))  # not letters or a frame
        samples = runs(np.flatnonzero(mask[max(0, row - reach) : row + reach + 1].any(axis=0)), 0.6 * letter)
        before = [sample for sample in samples if 0 < phrase.left - start - sample[-1] < 2.2 * letter]
        for sample in (before or samples)[-1:]:
            gap, body = phrase.left - start - sample[-1], mask[:, sample[0] : sample[-1] + 1]
            small = sample[-1] - sample[0] <= 6 * letter and body.any(axis=1).mean() < 0.6
            is_letter = (
                gap <= 0
                and len(opened(body, 3, 3).nonzero()[0]) == 0
                and body.sum() > 0.5 * len(sample)
                and len(sample) < letter
            )
            if small and gap < 2.2 * letter and not is_letter:
                gaps[colours[index]] = (gap if before else 3 * letter) - min(body.sum() / letter, letter) / 2
    return gaps


def ink_colour(scene: Scene, phrase: Phrase, colours: list[Colour]) -> Colour | None:
    """The colour in which a phrase is written. Thin letters blend with the ground, so only its direction counts."""
    box = scene.pixels[phrase.area(margin=1)].reshape(-1, 3)
    if not len(box):
        return None
    ground = commonest(box)
    offsets = box - np.array(ground, float)
    strength = np.abs(offsets).max(axis=1)
    ink = offsets[strength >= np.percentile(strength, 88)].mean(axis=0)
    errors = {}
    for colour in (colour for colour in colours if distance(colour, ground) > 20):
        full = np.subtract(colour, ground)
        share = float(ink @ full / (full @ full))
        if 0.55 < share < 1.25 and (error := np.abs(ink - share * full).max()) < 16 and np.ptp(full) > 25:
            errors[colour] = error + 30 * abs(1 - share)
    return min(errors, key=errors.__getitem__, default=None)


def _in_full(name: Phrase, free: list[Phrase], scene: Scene) -> Phrase:
    """With the words that follow it closely, and the lines above and below that belong to it."""
    parts = [name]
    for phrase in sorted(free, key=lambda p: (round(abs(p.y - name.y) / name.size), p.left)):
        whole = joined(parts)
        follows = (
            abs(phrase.y - parts[-1].y) < 0.5 * name.size and 0 <= phrase.left - parts[-1].right < name.size
        )
        aligned = min(abs(phrase.left - whole.left), abs(phrase.x - whole.x), abs(phrase.right - whole.right))
        gap = max(phrase.top - whole.bottom, whole.top - phrase.bottom)
        alike = 0.6 < phrase.size / name.size < 1.6 and len(phrase.text) < 30
        if follows or alike and aligned < 0.6 * name.size and -3 < gap < 0.65 * scene.letter:
            parts.append(phrase)
    return joined(sorted(parts, key=lambda p: (round((p.y - name.y) / name.size), p.left)))
