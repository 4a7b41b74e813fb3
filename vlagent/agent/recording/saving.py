"""Writes a drafted flow to a file that a person can read. It never overwrites one."""

import itertools
import os
import re
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from vlagent.agent.recording.drafting import Draft, Surroundings, draft
from vlagent.agent.result import Result
from vlagent.agent.session import Session
from vlagent.agent.terminal import printable
from vlagent.errors import UsageError
from vlagent.guard.home import state_file
from vlagent.guard.hosts import Origin


class _Inline(dict[str, Any]):
    """Written on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(
    _Inline, lambda dumper, pairs: dumper.represent_mapping("tag:yaml.org,2002:map", pairs, True)
)
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, None if text.isprintable() else '"'
    ),
)


def check_free(path: Path) -> None:
    """Before the work, so that none is done in vain."""
    if path.exists() or path.is_symlink():
        raise UsageError(f"{path} already exists; name another file, or delete it first")
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise UsageError(f"cannot write {path}: {path.parent} is not a folder that can be written to")


def save_flow(path: Path, result: Result, around: Surroundings) -> Path | None:
    """Write the flow of a run's steps, and say so in its result. Gives the file, unless there were none."""
    drafted = draft(result.steps, around)
    if "steps" not in drafted.flow:
        result.to_check.append(f"nothing was done that a flow could repeat, so {path} was not written")
        return None
    options = _secret_options(drafted, around)
    text = as_yaml(drafted, f"vlagent replay {shlex.quote(path.name)}{options}")
    try:
        written = _write_new(path, text)
    except OSError as error:
        written = _write_new(state_file("flows", result.id, ".yaml"), text)
        result.to_check.append(f"{path} could not be written: {error.strerror}")
    result.evidence.append(f"wrote the flow {written.absolute()}")
    result.to_check += drafted.notes
    result.next = f"vlagent replay {shlex.quote(str(written))}{options}"
    return written


def saving_flow(session: Session, on_end: Callable[[Result], None] | None) -> Callable[[Result], None] | None:
    """`--save-flow`, as what a run does at its end, before `on_end` shows the result."""
    options = session.options
    if (path := options.save_flow) is None:
        return on_end
    if options.dry_run:
        raise UsageError("--save-flow needs a real run, not --dry-run")
    check_free(path)

    def save(result: Result) -> None:
        if result.exit_code == 0:
            granted = {name: list(getattr(options, name)) for name in ("allow", "allow_assets", "read")}
            for host, for_assets in session.gate.hosts.added:
                granted["allow_assets" if for_assets else "allow"].append(host)
            run = (session.url, session.observation, session.secrets, options.until, granted)
            save_flow(
                path, result, Surroundings(*run, list(session.run.ledger), session.workspace, options.files)
            )
        else:
            result.to_check.append(f"{path} was not written, because the run did not succeed")
        if on_end:
            on_end(result)

    return save


def as_yaml(drafted: Draft, command: str) -> str:
    flow = dict(drafted.flow)
    for part in flow.keys() & {"setup", "steps"}:
        flow[part] = [_inlined(step) if isinstance(step, dict) else step for step in flow[part]]
    comments = [command, *(f"To check: {note}" for note in drafted.notes)]
    body = yaml.dump(flow, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1_000_000)
    return "".join(f"# {' '.join(printable(comment).split())}\n" for comment in comments) + body


def _inlined(step: dict[str, Any]) -> dict[str, Any]:
    return {key: _Inline(value) if isinstance(value, dict) else value for key, value in step.items()}


def _secret_options(drafted: Draft, around: Surroundings) -> str:
    """A flow never names a secret's source: only the person who runs it hands one over."""
    homes = {"PASSWORD": None} | around.secrets.homes
    used = set(re.findall(r"\{(\w+)\}", str([drafted.flow.get("setup"), drafted.flow["steps"]])))
    at_home = (None, Origin.of(around.url or ""))
    keys = [name if home in at_home else f"{name}@{home}" for name, home in homes.items() if name in used]
    return "".join(f" --secret {shlex.quote(key)}" for key in keys)


def _write_new(wanted: Path, text: str) -> Path:
    """Under a numbered name, if the file has appeared since it was checked."""
    path = wanted
    for number in itertools.count(2):
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
            break
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path
