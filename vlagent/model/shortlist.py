"""Picks the elements that the LLM will read, so that a large page costs what a small one does."""

import re
from collections import Counter

import numpy as np

from vlagent.model.matching import Match
from vlagent.model.peers import Columns
from vlagent.model.screening import FIELD_ROLES


def shortlist(match: Match, column: Columns, size: int) -> list[int]:
    """Rows of `match.elements`, best first, taken in turn from three rankings.

    They are: like the whole task; like a part of it that is not yet done; and what tasks need without
    naming it, such as fields, a form's button or a dialog's.
    """
    elements = match.elements

    def having(state: str) -> np.ndarray:
        return np.array([state in element.state for element in elements], dtype=np.float32)

    singled_out = sum(column[f"{end}_{name}"] for end in ("least", "most") for name in ("price", "duration"))
    singled_out += column["twin_place_named"] + column["column_place_named"] + 0.5 * column["twin_last"]
    shared = 0.4 * column["context_words"] + 0.15 * np.minimum(singled_out, 1) - 0.15 * having("covered")
    whole = np.maximum(column["whole"], column["with_context"]) + 0.1 * column["pictured"] + shared
    part = column["fresh"] + 0.3 * column["fresh_phrase"] + 0.5 * column["fresh_option"] + shared
    part += np.maximum(column["day_asked"], column["date_asked"]) + 0.5 * np.maximum(column["looks"] - 0.4, 0)
    fields = np.array([element.role in FIELD_ROLES for element in elements])
    buttons = np.array([element.role in ("button", "clickable") for element in elements])
    needed = (
        0.5 * part
        + 0.5 * fields
        + 0.25 * buttons
        + 0.3 * having("submit")
        + 0.6 * having("dialog")
        + 0.3 * column["same_form"] * (1 + 2 * buttons)
        + 0.2 * column["new"]
        + 0.3 * column["pictured"]
        + 0.3 * np.maximum(having("collapsed"), having("droppable"))
        + 0.3 * np.array([element.role == "tab" for element in elements])
    )
    rankings = [_without_floods(scores, match) for scores in (part, whole, needed)]
    return list(dict.fromkeys(int(row) for rows in zip(*rankings, strict=True) for row in rows))[:size]


def _without_floods(scores: np.ndarray, match: Match) -> np.ndarray:
    """Rank, marking down each further copy: fifty Edit links, or days, must not push all else out."""
    seen: Counter[tuple[str, str, bytes | None]] = Counter()
    adjusted = scores.copy()
    for row in np.argsort(-scores, kind="stable"):
        element = match.elements[row]
        key = (element.role, re.sub(r"\d+", "0", element.name), element.crop)
        adjusted[row] -= 0.1 * seen[key]
        seen[key] += 1
    return np.argsort(-adjusted, kind="stable")
