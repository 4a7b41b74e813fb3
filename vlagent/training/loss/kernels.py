"""The backend in Triton. Each kernel reads a tile of logits once, and serves both directions.

The products stay with cuBLAS, which is tuned for every card and follows PyTorch's TF32 setting. Each
program writes its own part of a result, so there are no atomics, and a run repeats bit for bit.
"""

# Triton reads a kernel's annotations as instructions to its compiler.
# mypy: allow-untyped-defs, allow-incomplete-defs

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

from vlagent.training.loss.tiles import Normaliser, Positives, Tile

BLOCK = 64
BLOCK_WARPS = 4
MERGED_LINES = 32
NOTHING = tl.constexpr(-1e38)  # stands for minus infinity, which less itself would be NaN
# These vary and are not worth new compilations. The width is: a multiple of 16 allows wide loads.
PLACEMENT = ["height", "first_row", "first_column", "batch"]


@triton.jit
def _exp(values):
    return tl.exp2(values * 1.4426950408889634)  # one instruction; `tl.exp` spends three more on subnormals


@triton.jit
def _block(height, width, BLOCK: tl.constexpr):
    """This program's rows and columns in the tile, their offsets, and which of them exist."""
    rows = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    columns = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    offsets = rows[:, None] * width + columns[None, :]  # `_launch` keeps these within 32 bits
    return rows, columns, offsets, (rows < height)[:, None] & (columns < width)[None, :]


@triton.jit
def _is_positive(ids, rows, columns, batch, KINDS: tl.constexpr):
    """Takes global rows and columns. Past the tile's edge the answer means nothing."""
    positive = rows[:, None] == columns[None, :]
    for kind in tl.static_range(KINDS):
        row_ids = tl.load(ids + kind * batch + rows, rows < batch, other=0.0)
        column_ids = tl.load(ids + kind * batch + columns, columns < batch, other=0.0)
        positive = positive | (row_ids[:, None] == column_ids[None, :])
    return positive


@triton.jit
def _targets(ids, share, rows, columns, batch, KINDS: tl.constexpr):
    """The two directions' target probabilities, added."""
    positive = _is_positive(ids, rows, columns, batch, KINDS)
    if KINDS == 0:
        targets = tl.where(positive, 2.0, 0.0)
    else:
        row_shares = tl.load(share + rows, rows < batch, other=0.0)
        column_shares = tl.load(share + columns, columns < batch, other=0.0)
        targets = tl.where(positive, row_shares[:, None] + column_shares[None, :], 0.0)
    return targets


@triton.jit(do_not_specialize=PLACEMENT)
def summarise_kernel(
    tile, height, width, first_row, first_column, batch, ids, share,
    row_peaks, row_totals, row_matches, column_peaks, column_totals,
    KINDS: tl.constexpr, BLOCK: tl.constexpr,
):  # fmt: skip
    rows, columns, offsets, inside = _block(height, width, BLOCK)
    logits = tl.load(tile + offsets, inside, other=0.0).to(tl.float32)
    row_part, column_part = tl.program_id(0) * height + rows, tl.program_id(1) * width + columns
    targets = _targets(ids, share, first_row + rows, first_column + columns, batch, KINDS)
    tl.store(row_matches + row_part, tl.sum(targets * logits, 1), rows < height)
    logits = tl.where(inside, logits, NOTHING)
    row_peak, column_peak = tl.max(logits, 1), tl.max(logits, 0)
    tl.store(row_peaks + row_part, row_peak, rows < height)
    tl.store(row_totals + row_part, tl.sum(_exp(logits - row_peak[:, None]), 1), rows < height)
    tl.store(column_peaks + column_part, column_peak, columns < width)
    tl.store(column_totals + column_part, tl.sum(_exp(logits - column_peak[None, :]), 0), columns < width)


@triton.jit(do_not_specialize=["parts", "first"])
def merge_kernel(
    part_peaks, part_totals, parts, length, peaks, totals, first, PARTS: tl.constexpr, LINES: tl.constexpr
):
    """Adds the blocks' parts of some rows, or of some columns, to their normaliser."""
    lines, part = tl.program_id(0) * LINES + tl.arange(0, LINES), tl.arange(0, PARTS)
    exists = lines < length
    offsets, inside = part[:, None] * length + lines[None, :], (part < parts)[:, None] & exists[None, :]
    part_peak = tl.load(part_peaks + offsets, inside, other=NOTHING)
    part_total = tl.load(part_totals + offsets, inside, other=0.0)
    old_peak = tl.load(peaks + first + lines, exists, other=0.0)
    old_total = tl.load(totals + first + lines, exists, other=0.0)
    peak = tl.maximum(old_peak, tl.max(part_peak, 0))
    total = old_total * _exp(old_peak - peak) + tl.sum(part_total * _exp(part_peak - peak[None, :]), 0)
    tl.debug_barrier()  # several warps read each old value, and one of them is about to replace it
    tl.store(peaks + first + lines, peak, exists)
    tl.store(totals + first + lines, total, exists)


@triton.jit(do_not_specialize=PLACEMENT)
def softmax_gradient_kernel(
    tile, height, width, first_row, first_column, batch, ids, share,
    row_peaks, row_totals, column_peaks, column_totals,
    KINDS: tl.constexpr, BLOCK: tl.constexpr,
):  # fmt: skip
    rows, columns, offsets, inside = _block(height, width, BLOCK)
    logits = tl.where(inside, tl.load(tile + offsets, inside, other=0.0).to(tl.float32), NOTHING)
    row_peak = tl.load(row_peaks + first_row + rows, rows < height, other=0.0)
    row_total = tl.load(row_totals + first_row + rows, rows < height, other=1.0)
    column_peak = tl.load(column_peaks + first_column + columns, columns < width, other=0.0)
    column_total = tl.load(column_totals + first_column + columns, columns < width, other=1.0)
    gradient = _exp(logits - row_peak[:, None]) * (1 / row_total)[:, None]
    gradient += _exp(logits - column_peak[None, :]) * (1 / column_total)[None, :]
    gradient -= _targets(ids, share, first_row + rows, first_column + columns, batch, KINDS)
    tl.store(tile + offsets, gradient.to(tile.dtype.element_ty), inside)


@triton.jit(do_not_specialize=PLACEMENT)
def sigmoid_kernel(
    tile, height, width, first_row, first_column, batch, ids, share, bias, sums,
    KINDS: tl.constexpr, BLOCK: tl.constexpr,
):  # fmt: skip
    rows, columns, offsets, inside = _block(height, width, BLOCK)
    logits = tl.load(tile + offsets, inside, other=0.0).to(tl.float32) + tl.load(bias)
    signs = tl.where(_is_positive(ids, first_row + rows, first_column + columns, batch, KINDS), -1.0, 1.0)
    wrongness = tl.where(inside, signs * logits, NOTHING)
    small = _exp(-tl.abs(wrongness))
    rounded = 1 + small
    losses = tl.maximum(wrongness, 0.0) + tl.log(rounded) + (small - (rounded - 1))  # log1p(small)
    gradient = signs * tl.where(wrongness > 0, 1.0, small) / rounded
    tl.store(tile + offsets, gradient.to(tile.dtype.element_ty), inside)
    program = tl.program_id(1) * tl.num_programs(0) + tl.program_id(0)
    tl.store(sums + 2 * program, tl.sum(losses))
    tl.store(sums + 2 * program + 1, tl.sum(gradient))


def summarise(tile: Tile, positives: Positives | None, by_row: Normaliser, by_column: Normaliser) -> Tensor:
    (height, width), (across, down) = tile.logits.shape, _grid(tile)
    row_peaks, row_totals, row_matches = (by_row.peak.new_empty(across, height) for _ in range(3))
    column_peaks, column_totals = (by_row.peak.new_empty(down, width) for _ in range(2))
    _launch(
        summarise_kernel, tile, positives, row_peaks, row_totals, row_matches, column_peaks, column_totals
    )
    _merge(row_peaks, row_totals, by_row, tile.rows.start)
    _merge(column_peaks, column_totals, by_column, tile.columns.start)
    return row_matches.sum(0)


def softmax_gradient(
    tile: Tile, positives: Positives | None, by_row: Normaliser, by_column: Normaliser
) -> Tensor:
    _launch(softmax_gradient_kernel, tile, positives, *by_row, *by_column)
    return tile.logits


def sigmoid(tile: Tile, positives: Positives | None, bias: Tensor) -> tuple[Tensor, Tensor]:
    sums = bias.new_empty(*_grid(tile), 2)
    _launch(sigmoid_kernel, tile, positives, bias, sums)
    return sums.sum((0, 1)), tile.logits


def _grid(tile: Tile) -> tuple[int, int]:
    height, width = tile.logits.shape
    return -(-width // BLOCK), -(-height // BLOCK)


def _launch(kernel: Any, tile: Tile, positives: Positives | None, *arguments: Tensor) -> None:
    logits = tile.logits
    assert logits.is_contiguous() and logits.numel() <= 2**30
    ids, share, (kinds, batch) = (
        (positives.ids, positives.share, positives.ids.shape) if positives else (None, None, (0, 0))
    )
    with torch.cuda.device_of(logits):  # Triton launches on the current device, whatever the tensors'
        kernel[_grid(tile)](
            logits, *logits.shape, tile.rows.start, tile.columns.start, batch, ids, share, *arguments,
            KINDS=kinds, BLOCK=BLOCK, num_warps=BLOCK_WARPS,
        )  # fmt: skip


def _merge(peaks: Tensor, totals: Tensor, normaliser: Normaliser, first: int) -> None:
    parts, length = peaks.shape
    most_parts = max(128, triton.next_power_of_2(parts))  # one compilation serves every usual tile
    with torch.cuda.device_of(peaks):
        merge_kernel[(-(-length // MERGED_LINES),)](
            peaks, totals, parts, length, *normaliser, first, PARTS=most_parts, LINES=MERGED_LINES
        )
