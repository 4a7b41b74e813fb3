"""Reads a flow file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import yaml
from yaml import Node

from vlagent.agent.flows import nodes
from vlagent.agent.flows.flow import Flow
from vlagent.agent.flows.nodes import Mistake
from vlagent.agent.flows.step import FlowStep
from vlagent.agent.flows.syntax import read_steps
from vlagent.errors import UsageError

__all__ = ["Flow", "read_flow"]

VERSION = "1"
PROPOSALS = ("allow", "allow_assets", "read", "approve")
_KEYS = ("version", "url", "defaults", *PROPOSALS, "signed_in", "setup", "steps", "until")


def read_flow(path: Path) -> Flow:
    with reading_yaml(path) as (root, data, source):
        return replace(_flow(path, root), source=data, text=source)


@contextmanager
def reading_yaml(path: Path) -> Iterator[tuple[Node, bytes, str]]:
    """Gives a file's root, bytes and text. A Mistake in the block becomes a UsageError."""
    try:
        data = path.read_bytes()
        root = yaml.compose(data, Loader=yaml.BaseLoader)
        if root is None:
            raise UsageError(f"{path} is empty")
        source = data.decode(yaml.reader.Reader(data).encoding or "utf-8")
        nodes.refuse_cut_values(source)
        yield root, data, source
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(f"{path}, line {line}: not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise UsageError(f"{path} is not YAML text; save it as UTF-8") from None
    except RecursionError:
        raise UsageError(f"{path} is nested too deeply") from None
    except Mistake as mistake:
        raise UsageError(f"{path}, {mistake}") from None


def _flow(path: Path, root: Node) -> Flow:
    # First, because a newer flow may have keys that are unknown here.
    version = nodes.pairs(root, "a flow").get("version")
    if version and nodes.text(version) != VERSION:
        raise Mistake(version, f"this vlagent reads flows of version {VERSION}, not {nodes.text(version)}")
    top = nodes.mapping(root, "a flow", _KEYS)
    defaults = nodes.pairs(top["defaults"], "`defaults`") if "defaults" in top else {}
    proposed = {key: tuple(map(nodes.text, nodes.one_or_many(top.get(key)))) for key in PROPOSALS}
    return Flow(
        path,
        steps=(*_setup(top), *read_steps(top.get("steps", root), "a flow needs `steps:`")),
        url=nodes.text(top["url"]) if "url" in top else None,
        until=nodes.conditions(top.get("until")),
        defaults={name: nodes.text(node, may_be_empty=True) for name, node in defaults.items()},
        proposed={key: texts for key, texts in proposed.items() if texts},
    )


def _setup(top: dict[str, Node]) -> list[FlowStep]:
    signed_in = nodes.conditions(top.get("signed_in"))
    if len(signed_in) > 1 or signed_in and "setup" not in top:
        raise Mistake(top["signed_in"], "`signed_in` is one condition, and goes with `setup`")
    if "setup" not in top:
        return []
    steps = read_steps(top["setup"], "write `setup:`")
    if any(step.already_done for step in steps):
        raise Mistake(top["setup"], "`setup` runs at every sign-in, so it cannot have `already_done`")
    return [FlowStep("setup", "".join(signed_in), line=steps[0].line, size=len(steps)), *steps]
