"""A run as one HTML file that needs no network and runs no script."""

import base64
import io
from functools import cache
from pathlib import Path

from PIL import Image

from vlagent.agent.run import WAY_BACK, Run
from vlagent.core import Box, Step, find
from vlagent.errors import ToolError
from vlagent.guard.home import state_file
from vlagent.guard.journal import Journal
from vlagent.report.writing import write_html

_POINT_SIZE = 24


def write_report(run_id: str, path: str | Path | None = None) -> Path:
    """Write the report of the run whose id starts with `run_id`; by default under $VLAGENT_HOME."""
    with Journal.open() as journal:
        run = journal.find(run_id)
        record, last = Run(journal, run.id), journal.last_screenshot(run.id)
    steps = record.steps
    in_steps = {write.key for step in steps for write in step.writes}
    path = Path(path) if path else state_file("reports", run.id, ".html")
    write_html(
        path,
        "report.html",
        run=run,
        steps=steps,
        last=last,
        way_back=WAY_BACK,
        other_writes=[write for write in record.ledger if write.key not in in_steps],
        picture=cache(_picture),
        target_box=_target_box,
    )
    return path


def _picture(png: bytes) -> tuple[str, int, int]:
    """A data URL, and the width and height."""
    return f"data:image/png;base64,{base64.b64encode(png).decode()}", *Image.open(io.BytesIO(png)).size


def _target_box(step: Step) -> Box | None:
    target = step.decision.call.target
    if target is None:
        return None
    if target.point and target.ref is None:
        x, y = target.point
        return Box(x - _POINT_SIZE / 2, y - _POINT_SIZE / 2, _POINT_SIZE, _POINT_SIZE)
    try:
        return find(target, step.observation).box
    except ToolError:
        return None
