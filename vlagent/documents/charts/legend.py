"""Names the series: from a legend, from labels in their colours, or from labels at their marks."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from vlagent.documents.charts.numbers import is_value
from vlagent.documents.charts.scene import PROSE, Colour, Scene, commonest, opened, runs
from vlagent.documents.charts.text import joined
from vlagent.documents.ocr import Phrase

Names = dict[Colour, Phrase]
Remoteness = Callable[[Colour, Phrase], float | None]  # None where the phrase cannot name that colour


def find_names(scene: Scene, phrases: list[Phrase], colours: list[Colour], placed: Remoteness) -> Names:
    """The scene must be upright. `placed` judges a phrase by where it stands to a series' marks."""
    phrases = [p for p in phrases if abs(p.angle) < 15 and len(p.text) < 1.5 * PROSE and not is_value(p.text)]
    phrases = [phrase for phrase in phrases if any(map(str.isalnum, phrase.text))]
    names = legend = find_legend(scene, phrases, colours)
    if len(legend) < len(colours):
        inks = {phrase: ink_colour(scene, phrase, colours) for phrase in phrases}

        def tinted(colour: Colour, phrase: Phrase) -> float | None:
            elsewhere = 1e4 + phrase.top if len(phrase.text) < PROSE / 2 else None  # not a note
            return placed(colour, phrase) or elsewhere if inks[phrase] == colour else None

        known = max(legend, _assigned(phrases, colours, tinted, {}), key=len)
        names = _assigned(phrases, colours, placed, known if len(known) >= len(colours) / 2 else {})
    free = [phrase for phrase in phrases if phrase not in names.values()]
    return {
        colour: _in_full(name, [p for p in free if name != legend.get(colour) or p.bottom > name.y])
        for colour, name in names.items()
    }


def find_legend(scene: Scene, phrases: list[Phrase], colours: list[Colour]) -> Names:
    """For each colour, the phrase that follows a small sample of it."""
    costs = {phrase: _samples_before(scene, phrase, colours) for phrase in phrases}
    entries = [(phrase, colour) for phrase in phrases for colour in costs[phrase]]

    def cost(colour: Colour, phrase: Phrase) -> float | None:
        """Entries stand in rows or columns, which an icon before a link does not."""
        if colour not in costs[phrase]:
            return None
        others = [other for other, its in entries if other != phrase and its != colour]
        steps = np.abs([(other.left - phrase.left, other.y - phrase.y) for other in others]) / scene.letter
        is_listed = any(down < 0.6 or down < 6 and across < 2.5 for across, down in steps)
        return costs[phrase][colour] if is_listed or len(colours) < 2 else None

    return _assigned(phrases, colours, cost, {})


def _assigned(phrases: list[Phrase], colours: list[Colour], remoteness: Remoteness, known: Names) -> Names:
    pairs = [
        (gap, colour, p) for colour in colours for p in phrases if (gap := remoteness(colour, p)) is not None
    ]
    names = dict(known)
    for _, colour, phrase in sorted(pairs, key=lambda pair: pair[0]):
        if colour not in names and phrase not in names.values():
            names[colour] = phrase
    return names


def _samples_before(scene: Scene, phrase: Phrase, colours: list[Colour]) -> dict[Colour, float]:
    """The colours that have a sample there. The nearer and the fuller it is, the lower the number."""
    letter = min(scene.letter, 1.3 * phrase.size)
    top, start = max(0, round(phrase.y - 2 * letter)), max(0, int(phrase.left - 8 * letter))
    # OCR may take the sample for a letter, so the window reaches into the phrase.
    window = scene.pixels[top : round(phrase.y + 2 * letter) + 1, start : int(phrase.left + 2 * letter)]
    if not window.size:
        return {}
    owners, costs = likest(window, colours, commonest(window.reshape(-1, 3))), {}
    band = slice(max(0, round(phrase.y - 0.5 * letter) - top), round(phrase.y + 0.5 * letter) - top + 1)
    for index in np.intersect1d(owners, np.arange(len(colours))):
        is_grey = np.ptp(colours[index]) < 60  # as letters and frames are
        mask = opened(owners == index, 1, max(4, round(0.45 * letter)) if is_grey else 2)
        for sample in runs(np.flatnonzero(mask[band].any(axis=0)), 0.8 * letter):
            lead, gap = phrase.left - start - sample[[0, -1]]
            body = mask[:, sample[0] : sample[-1] + 1]
            small = 0.3 * letter <= lead - gap <= 6 * letter and body.any(axis=1).mean() < 0.7
            is_letter = lead <= 2 and (
                is_grey or lead < -0.5 * letter or colours[index] == _last_ink(scene, phrase, colours)
            )
            is_fringe = lead <= 2 and len(sample) < max(
                0.8 * letter, 0.6 * (lead - gap)
            )  # of smoothed letters
            if small and not (is_letter or is_fringe) and gap < 2.2 * letter:
                costs[colours[index]] = max(gap, 0) / 3 - min(body[band].sum() / letter, 1.5 * letter)
    return costs


def _last_ink(scene: Scene, phrase: Phrase, colours: list[Colour]) -> Colour | None:
    return ink_colour(scene, replace(phrase, left=phrase.x), colours)


def likest(pixels: np.ndarray, colours: list[Colour], ground: Colour) -> np.ndarray:
    """For each pixel a colour's index, or -1. Thin or translucent paint is paler, but has the same hue."""
    offsets, full = pixels.astype(np.float32) - ground, np.subtract(colours, ground, dtype=np.float32)
    inked = np.abs(offsets).max(axis=-1) > 14
    shares = offsets[inked] @ full.T / np.maximum((full**2).sum(axis=1), 1)
    stray = np.abs(offsets[inked][:, None] - shares[..., None] * full).max(axis=-1)
    slack = np.where(np.ptp(full, axis=1) > 40, 2.5, 1.3)  # greys differ in nothing but paleness
    errors = np.where(
        (stray < 24) & (shares < slack) & (shares > 1 / slack), stray + 40 * np.abs(1 - shares), np.inf
    )
    owners = np.full(inked.shape, -1)
    owners[inked] = np.where(np.isfinite(errors.min(axis=1)), errors.argmin(axis=1), -1)
    return owners


def ink_colour(scene: Scene, phrase: Phrase, colours: list[Colour]) -> Colour | None:
    """The one of the colours in which a phrase is written, unless that is a grey."""
    box = scene.pixels[phrase.area(margin=1)].reshape(-1, 3)
    if not len(box):
        return None
    ground = commonest(box)
    strength = np.abs(box - np.array(ground)).max(axis=1)
    ink = box[strength >= np.percentile(strength, 88)].mean(axis=0)
    index = likest(ink[None], colours, ground)[0]
    return colours[index] if index >= 0 and np.ptp(ink - ground) > 25 else None


def _in_full(name: Phrase, free: list[Phrase]) -> Phrase:
    """With the words that follow it closely, and the lines above and below that belong to it."""
    parts, size = [name], name.size
    for phrase in sorted(free, key=lambda p: (round(abs(p.y - name.y) / size), p.left)):
        whole = joined(parts)
        follows = abs(phrase.y - parts[-1].y) < 0.5 * size and 0 <= phrase.left - parts[-1].right < size
        aligned = min(abs(phrase.left - whole.left), abs(phrase.x - whole.x), abs(phrase.right - whole.right))
        gap = max(phrase.top - whole.bottom, whole.top - phrase.bottom)
        alike = 0.6 < phrase.size / size < 1.6 and len(phrase.text) < 30
        if follows or alike and aligned < 0.7 * size and -3 < gap < 0.8 * max(size, phrase.size):
            parts.append(phrase)
    return joined(sorted(parts, key=lambda p: (round((p.y - name.y) / size), p.left)))
