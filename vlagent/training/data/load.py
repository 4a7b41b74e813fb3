"""Reads every source, checks every picture, and only then gives the samples."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from vlagent.errors import UsageError
from vlagent.training.data.bad import MAX_BAD, BadRows
from vlagent.training.data.columns import Columns
from vlagent.training.data.draft import Draft, draft
from vlagent.training.data.find import tables
from vlagent.training.data.media import CLIPS, PICTURES, Clip, Medium
from vlagent.training.data.picture import Picture, Span
from vlagent.training.data.places import box_in_pixels, find_format, find_units, point_in_pixels
from vlagent.training.data.sample import Dataset, Sample
from vlagent.training.data.source import Source

CHUNK = 256  # pictures between two looks at the count of bad rows
OWN_COLUMNS = {"image", "box", "texts"}  # the documented rows of regions, whose boxes are xywh


class Part(NamedTuple):
    """One table's readable rows."""

    name: str
    source: Source
    drafts: list[Draft]


def load_samples(
    sources: Sequence[str | Source], *, max_bad: float = MAX_BAD, audio: bool = False
) -> Dataset:
    """With `audio`, rows hold clips where they would hold pictures."""
    bad, medium = BadRows(max_bad), CLIPS if audio else PICTURES
    given = [source if isinstance(source, Source) else Source(path=str(source)) for source in sources]
    parts = [part for source in given for part in _parts(source, medium, bad)]
    bad.check()
    pictures = _pictures([each for part in parts for each in part.drafts], medium, bad)
    samples = [sample for part in parts for sample in _samples(part, pictures, bad)]
    bad.check()
    if not samples:
        raise UsageError(f"the data has no usable row{': ' + bad.skipped[0] if bad.skipped else ''}")
    return Dataset(_merged(samples), bad.skipped)


def _parts(source: Source, medium: Medium, bad: BadRows) -> Iterator[Part]:
    columns, count = Columns(source, medium), 0
    for table in tables(source, columns):
        drafts, own = [], True
        for row in islice(table.rows, source.limit and source.limit - count):
            count += 1
            with bad.skipping(row.where):
                drafts.append(draft(row, columns))
                own &= row.cells.keys() <= OWN_COLUMNS
        _locate(drafts, source.images, table.folder, medium)
        settled = {"box_format": source.box_format or "xywh"} if own else {}
        yield Part(table.name, source.model_copy(update=settled), drafts)
        if count == source.limit:
            break
    if not count:
        raise UsageError(f"{source.path} has no rows")
    bad.rows += count


def _locate(drafts: list[Draft], images: Path | None, folder: Path, medium: Medium) -> None:
    """Turns names into paths. They start from one folder: the first that has one of the pictures."""
    named = [(each, each.image.replace("\\", "/")) for each in drafts if isinstance(each.image, str)]
    roots = [images.expanduser()] if images else [folder, *(folder / name for name in medium.folders), Path()]
    found = (root for root in roots if any(os.path.isfile(root / name) for _, name in named[:100]))  # noqa: PTH113
    root = str(next(found, roots[0]).absolute())
    for each, name in named:
        each.image = Span(os.path.join(root, name))  # noqa: PTH118


def _pictures(drafts: list[Draft], medium: Medium, bad: BadRows) -> dict[Any, Picture | Clip]:
    """The pictures that can be read, by span. It stops as soon as too many cannot."""
    users: dict[Span, list[str]] = {}
    for each in drafts:
        if isinstance(each.image, Span):
            users.setdefault(each.image, []).append(each.where)
    pictures = {}
    spans = iter(tqdm(users, f"Checking {medium.noun}s", disable=None, delay=1, leave=False))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        while chunk := {span: pool.submit(medium.inspect, span) for span in islice(spans, CHUNK)}:
            for span, inspected in chunk.items():
                for where in users[span]:
                    with bad.skipping(where):
                        pictures[span] = inspected.result()
            bad.check()
    return pictures


def _samples(part: Part, pictures: dict[Any, Picture | Clip], bad: BadRows) -> Iterator[Sample]:
    name, source, drafts = part
    shown = [(each, pictures[each.image].size) for each in drafts if each.image in pictures]
    boxes = [(each.box, size) for each, size in shown if each.box]
    points = [(each.point, size) for each, size in shown if each.point]
    box_units, point_units = (source.units or find_units(name, places) for places in (boxes, points))
    box_format = source.box_format or find_format(name, boxes, box_units)
    for each in drafts:
        if each.image is None:
            yield Sample(None, each.where, turns=each.turns)
        elif picture := pictures.get(each.image):
            with bad.skipping(each.where):
                box = each.box and box_in_pixels(each.box, picture.size, box_format, box_units)
                point = each.point and point_in_pixels(each.point, picture.size, point_units)
                yield Sample(picture, each.where, each.captions, each.turns, each.instruction, box, point)


def _merged(samples: list[Sample]) -> Iterator[Sample]:
    """Samples that differ only in their captions become one."""
    groups: dict[object, list[Sample]] = {}
    for each in samples:
        groups.setdefault((each.picture, each.box, each.point, each.turns, each.instruction), []).append(each)
    for first, *others in groups.values():
        captions = dict.fromkeys(caption for each in (first, *others) for caption in each.captions)
        yield replace(first, captions=tuple(captions)) if others else first
