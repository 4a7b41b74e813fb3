"""What a flow adds to a run's options, and what is checked before a browser starts."""

import os
from pathlib import Path

from vlagent.agent.flows.filling import filled
from vlagent.agent.flows.flow import Flow
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.flows.unrolling import MOST_ROWS, Unrolled
from vlagent.agent.options import DEFAULT_STEPS, RunOptions
from vlagent.errors import UsageError


def options_for(flow: Flow, options: RunOptions) -> RunOptions:
    """Add the flow's conditions and files to the options, and enough steps to get through it."""
    steps = [filled(step, flow.values) for step in Unrolled(flow.steps, flow.values, {}).steps]
    if flow.url is None and steps and steps[flow.has_setup].kind not in ("goto", "do"):
        raise UsageError(f"{flow.path} has no `url`; add one, or give --url")
    files, has_downloads = list(options.files), False
    # The steps of an `each` over rows are not spelled out before the page is there.
    for step in [*steps, *(step for step in flow.steps if "{" not in step.value)]:
        has_downloads |= step.kind in ("download", "do", "rows")
        if step.kind != "upload":
            continue
        given = any(step.value in (file.name, str(file)) for file in options.files)
        in_workspace = options.workspace and (options.workspace / step.value).is_file()
        if beside := file_beside(flow, step.value):
            files.append(beside)
        elif not (given or in_workspace or has_downloads or "{" in step.value):
            raise UsageError(f"{flow.path}, line {step.line}: no such file: {step.value}")
    enough = sum(_most_calls(step, options) for step in steps) + 2  # finishing takes two tries at most
    for index, each in enumerate(flow.steps):
        if each.kind == "rows":
            body = flow.steps[index : index + 1 + each.size]
            enough += (enough + sum(_most_calls(step, options) for step in body)) * int(
                each.more.get("limit", MOST_ROWS)
            )
    return options.updated(
        until=(*flow.goal, *options.until),
        files=list(dict.fromkeys(files)),
        max_steps=options.max_steps or enough,
    )


def _most_calls(step: FlowStep, options: RunOptions) -> int:
    """A wait, a heal and a call. A lookup is made twice at most, and its step may be tried again."""
    calls = DEFAULT_STEPS if step.kind == "do" else 5 if step.kind == "drag" else 3
    return calls + (2 + 2 * options.retries if step.already_done else 0)


def file_beside(flow: Flow, name: str) -> Path | None:
    """The file that an `upload` step names, relative to the flow, if it is there."""
    path = (flow.path.parent / name).absolute()
    # A row's value must not reach for any file of the machine; the flow's own words may.
    is_spelled = any(step.kind == "upload" and step.value == name for step in flow.steps)
    is_near = os.path.isfile(path) and path.resolve().is_relative_to(flow.path.parent.resolve())  # noqa: PTH113
    return path if is_near or is_spelled and path.is_file() else None
