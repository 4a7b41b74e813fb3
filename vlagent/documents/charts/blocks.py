"""Finds areas of one colour: rectangles anywhere, and the layers within a strip of columns."""

import cv2
import numpy as np

from vlagent.documents.charts.scene import Block, Colour, Scene, distance, near, nearest, opened, runs

TOUCH = 3.5  # pixels between edges that meet: an outline or an axis line may lie between them


def find_blocks(scene: Scene) -> list[Block]:
    if scene.blocks is not None:
        return scene.blocks
    return [block for colour in scene.fills for block in _blocks(scene, colour)]


def layers(scene: Scene, x: float, width: float, colours: list[Colour]) -> list[Block]:
    """The stretches of each colour down a strip, from the bottom up. Text over them does not part them."""
    margin = min(1, width // 5)
    columns = slice(max(0, round(x - width / 2 + 0.5 + margin)), round(x + width / 2 + 0.5 - margin))
    strip, written = scene.pixels[:, columns], scene.written[:, columns].sum(axis=1) > 0
    if not strip.size:
        return []
    strip = strip[:, np.unique(np.linspace(0, strip.shape[1] - 1, 16).astype(int))]
    owners = nearest(strip, [*colours, *scene.backgrounds], 22)
    shares = (owners[..., None] == np.arange(len(colours))).mean(axis=1)
    best, share = shares.argmax(axis=1), shares.max(axis=1)
    found = []
    for index, colour in enumerate(colours):
        solid = (best == index) & (share >= np.where(written, 0.8, 0.6))
        solid |= written & (owners[:, [0, -1]] == index).all(axis=1)  # it shows on both sides of a label
        weak = (best == index) & (share >= 0.1) & written
        pieces = [run for run in runs(np.flatnonzero(solid | weak)) if _is_body(solid[run], written[run])]
        for top, bottom in _bridged(pieces, written):
            edges = _edge(strip, top, -1, colour), _edge(strip, bottom, 1, colour)
            found.append(Block(colour, x - width / 2, edges[0], x + width / 2, edges[1]))
    outer = [b for b in found if not any(o.top < b.top and b.bottom < o.bottom for o in found)]  # not letters
    return sorted(outer, key=lambda block: -block.bottom)


def _is_body(solid: np.ndarray, written: np.ndarray) -> bool:
    """A letter's stroke may fill a row too."""
    return bool((solid & ~written).any() or solid.sum() >= 3)


def _bridged(pieces: list[np.ndarray], written: np.ndarray) -> list[list[int]]:
    spans: list[list[int]] = []
    for piece in pieces:
        if spans and (~written[spans[-1][1] + 1 : piece[0]]).sum() <= 3:  # a gridline, or a label's halo
            spans[-1][1] = piece[-1]
        else:
            spans.append([piece[0], piece[-1]])
    return spans


def _edge(strip: np.ndarray, row: int, outwards: int, colour: Colour) -> float:
    """To a fraction of a pixel: the next row is a blend of the colour and what lies beyond."""
    if not 2 <= row < len(strip) - 2:
        return row + outwards / 2
    blend, beyond = np.median(strip[[row + outwards, row + 2 * outwards]], axis=1)
    step = np.array(colour) - beyond
    return float(row + outwards * (0.5 + np.clip((blend - beyond) @ step / max(step @ step, 1), 0, 1)))


def _filled_with(scene: Scene, colour: Colour) -> np.ndarray:
    """Pixels of a colour, with the blurred edges that scaling and compression leave around them."""
    rival = min((distance(colour, other) for other in scene.flat_colours if other != colour), default=255)
    tight = min(16, max(7, rival // 2))
    core = cv2.dilate(near(scene.pixels, colour, tight).astype(np.uint8), np.ones((5, 5), np.uint8))
    return core & near(scene.pixels, colour, max(tight, min(60, rival // 2)))


def _blocks(scene: Scene, colour: Colour) -> list[Block]:
    filled = _filled_with(scene, colour)
    mask = opened(filled, 1, 3) & ~scene.written | opened(filled, 3, 3)  # not a label in the bar's colour
    mask = mask.astype(np.uint8)
    mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((7, 1), np.uint8))  # gridlines over the bars
    rules = np.count_nonzero(mask, axis=1) > mask.shape[1] / 2  # an axis line in this colour joins all bars
    mask[rules] &= opened(mask, 5, 1)[rules]
    _, parts, stats, _ = cv2.connectedComponentsWithStats(mask, connectivity=4)
    blocks = []
    for index in np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] >= 8) + 1:
        left, top, width, height, _ = stats[index]
        shape = parts[top : top + height, left : left + width] == index
        if scene.written[top : top + height, left : left + width][shape].all():
            continue
        tops, bottoms = shape.argmax(axis=0), height - shape[::-1].argmax(axis=0)
        steps = np.flatnonzero(np.maximum(np.abs(np.diff(tops)), np.abs(np.diff(bottoms))) > 3) + 1
        for columns in np.split(np.arange(width), steps):  # bars that touch differ in length
            if len(columns) < 2:
                continue
            upper, lower = np.median(tops[columns]), np.median(bottoms[columns])
            square = np.abs(tops[columns] - upper) + np.abs(bottoms[columns] - lower) <= 2
            if square.mean() >= 0.6 and shape[:, columns].sum() >= 0.6 * len(columns) * (lower - upper):
                edges = left + columns[0], top + upper, left + columns[-1] + 1, top + lower
                blocks.append(Block(colour, *(float(edge) - 0.5 for edge in edges)))
    return [block for block in _rejoin(blocks) if block.width >= 4]


def _rejoin(blocks: list[Block]) -> list[Block]:
    """Join the halves of a bar that a gridline splits along its length."""
    joined: list[Block] = []
    for block in sorted(blocks, key=lambda block: block.x):
        for index, last in reversed(list(enumerate(joined))[-6:]):
            level = abs(last.top - block.top) <= 1 and abs(last.bottom - block.bottom) <= 2
            if level and block.left - last.right <= 3:
                joined[index] = last._replace(right=block.right)
                break
        else:
            joined.append(block)
    usual = np.median([block.width for block in blocks]) if blocks else 0
    halves = len(joined) <= 0.75 * len(blocks)  # else those were neighbours that happen to be equal
    return joined if halves or usual < 4 else blocks
