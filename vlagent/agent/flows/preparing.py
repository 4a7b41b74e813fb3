"""What a flow adds to a run's options, and what is checked before a browser starts."""

from pathlib import Path

from vlagent.agent.flows.file import Flow
from vlagent.agent.options import DEFAULT_STEPS, RunOptions
from vlagent.errors import UsageError


def options_for(flow: Flow, options: RunOptions) -> RunOptions:
    """Add the flow's conditions and files to the options, and enough steps to get through it."""
    flow.check_names([key.partition("@")[0] for key in options.secrets])
    if flow.url is None and flow.steps[0].kind not in ("goto", "do"):
        raise UsageError(f"{flow.path} has no `url`; add one, or give --url")
    files, has_downloads = list(options.files), False
    for step in flow.steps:
        has_downloads |= step.kind in ("download", "do")
        if step.kind != "upload":
            continue
        given = any(step.value in (file.name, str(file)) for file in options.files)
        in_workspace = options.workspace and (options.workspace / step.value).is_file()
        if beside := file_beside(flow, step.value):
            files.append(beside)
        elif not (given or in_workspace or has_downloads or "{" in step.value):
            raise UsageError(f"{flow.path}, line {step.line}: no such file: {step.value}")
    # An exact step takes at most a wait and a call; finishing takes two tries at most.
    enough = sum(DEFAULT_STEPS if step.kind == "do" else 2 for step in flow.steps) + 2
    # A lookup is made twice at most, and its step may be tried again.
    enough += sum(2 + 2 * options.retries for step in flow.steps if step.already_done)
    return options.updated(
        until=(*flow.until, *options.until), files=files, max_steps=options.max_steps or enough
    )


def file_beside(flow: Flow, name: str) -> Path | None:
    """The file that an `upload` step names, relative to the flow, if it is there."""
    path = (flow.path.parent / name).absolute()
    return path if path.is_file() else None
