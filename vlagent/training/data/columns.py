"""Finds which column holds what, by its usual names."""

import re
from functools import cache
from typing import Any

from vlagent.training.data.media import PICTURES, Medium
from vlagent.training.data.source import BoxFormat, Role, Source

# In order of preference, as `plain` writes them.
USUAL: dict[Role, str] = {
    "captions": "captions caption texts text txt sentences sentence description title",
    "question": "question query prompt",
    "answer": "answer answers response output completion label",
    "conversation": "conversations conversation messages",
    "instruction": "instruction",
    "box": "box bbox boundingbox",
    "point": "point clickpoint click",
}
BOX_PARTS: dict[tuple[str, ...], BoxFormat] = {
    ("x1", "y1", "x2", "y2"): "xyxy",
    ("x0", "y0", "x1", "y1"): "xyxy",
    ("xmin", "ymin", "xmax", "ymax"): "xyxy",
    ("left", "top", "right", "bottom"): "xyxy",
    ("left", "top", "width", "height"): "xywh",
    ("x", "y", "width", "height"): "xywh",
    ("x", "y", "w", "h"): "xywh",
    ("cx", "cy", "w", "h"): "cxcywh",
    ("xcenter", "ycenter", "width", "height"): "cxcywh",
}
POINT_PARTS = ("x", "y")


def plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())


def named_parts(names: tuple[str, ...], role: Role) -> tuple[str, ...]:
    """Those of the names that spell out a box or a point, in the order of its format."""
    known = {plain(name): name for name in names}
    layouts = BOX_PARTS if role == "box" else [POINT_PARTS]
    return next((tuple(map(known.__getitem__, parts)) for parts in layouts if known.keys() >= set(parts)), ())


class Columns:
    """A clip has the role of the `image`."""

    def __init__(self, source: Source, medium: Medium = PICTURES) -> None:
        self.medium = medium
        self.chosen: dict[Role, list[str]] = {
            "image" if role == medium.key else role: [names] if isinstance(names, str) else names or []
            for role, names in source.columns.items()
        }
        self.usual: dict[Role, str] = {"image": medium.columns, **USUAL}
        self.usual["captions"] += f" {medium.captions}"
        self.find = cache(self._find)  # rows of one file mostly share their names

    def pick(self, cells: dict[str, Any]) -> dict[Role, Any]:
        """The row's value for each role that it has. Several columns give a dict."""
        return {
            role: cells[names[0]] if len(names) == 1 else {name: cells[name] for name in names}
            for role, names in self.find(tuple(cells)).items()
        }

    def _find(self, names: tuple[str, ...]) -> dict[Role, tuple[str, ...]]:
        free = {plain(name): name for name in names}
        found = {
            role: tuple(free.pop(plain(name)) for name in chosen if plain(name) in free)
            for role, chosen in self.chosen.items()
        }
        for role, usual in self.usual.items():
            if role not in found:
                found[role] = tuple(free[name] for name in usual.split() if name in free)[:1]
                if role in ("box", "point") and not found[role]:
                    found[role] = named_parts(tuple(free.values()), role)
                for name in found[role]:
                    del free[plain(name)]
        return {role: used for role, used in found.items() if used}
