"""Reads a suite file. Its paths are relative to the file."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from yaml import Node

from vlagent.agent.flows import nodes
from vlagent.agent.flows.file import reading_yaml
from vlagent.agent.flows.nodes import Mistake
from vlagent.agent.options import RunOptions, check_url
from vlagent.errors import UsageError

VERSION = "1"
BUILTIN = "builtin"
_LISTS = ("until", "allow", "allow_assets", "approve", "read", "grant", "tool_limit")
_NUMBERS = ("max_steps", "max_seconds", "max_cost")
_SHARED = ("url", "before", "repeats", "secrets", "files", "storage_state", *_LISTS, *_NUMBERS)
_OF_A_CASE = ("name", "task", "answer", "check", *_SHARED)
_OF_A_MODEL = ("model", "fallback_model", "base_url", "price", "context_tokens")


@dataclass(frozen=True)
class Case:
    name: str
    task: str
    url: str | None
    options: dict[str, Any]  # of the run, but for the secrets
    secrets: tuple[str, ...]  # NAME or NAME@ORIGIN
    answers: tuple[str, ...]  # any one is right
    check: tuple[str, ...]  # conditions that the run is not told
    check_at: str  # the page to check; empty for the one on which the run ended
    before: Path | None
    repeats: int


@dataclass(frozen=True)
class Contender:
    name: str
    model: dict[str, Any] = field(default_factory=dict)  # keywords of Agent
    tools: tuple[Path, ...] = ()
    without: tuple[str, ...] = ()

    @classmethod
    def of_model(cls, name: str, base_url: str | None, price: str | None) -> "Contender":
        return cls(name, {} if name == BUILTIN else {"model": name, "base_url": base_url, "price": price})


@dataclass(frozen=True)
class Suite:
    cases: tuple[Case, ...]
    contenders: tuple[Contender, ...]

    def only(self, names: Collection[str]) -> "Suite":
        known = [case.name for case in self.cases]
        if unknown := [name for name in names if name not in known]:
            raise UsageError(f"--case {unknown[0]}: the cases are {', '.join(known)}")
        return replace(self, cases=tuple(case for case in self.cases if not names or case.name in names))


def read_suite(path: Path) -> Suite:
    with reading_yaml(path) as (root, _, _):
        version = nodes.pairs(root, "a suite").get("version")
        if not version or nodes.text(version) != VERSION:
            raise Mistake(version or root, f"this vlagent reads suites that say `version: {VERSION}`")
        top = nodes.mapping(root, "a suite", ("version", "cases", "compare", *_SHARED))
        listed, compared = nodes.one_or_many(top.get("cases")), nodes.one_or_many(top.get("compare"))
        if not listed:
            raise Mistake(root, "a suite needs `cases:`")
        shared = {key: top[key] for key in _SHARED if key in top}
        cases = [_case(node, shared, path.parent) for node in listed]
        contenders = [_contender(node, path.parent) for node in compared]
        _refuse_twins(listed, [case.name for case in cases])
        _refuse_twins(compared, [contender.name for contender in contenders])
    return Suite(tuple(cases), tuple(contenders) or (Contender(BUILTIN),))


def _case(node: Node, shared: dict[str, Node], folder: Path) -> Case:
    keys = shared | nodes.mapping(node, "a case", _OF_A_CASE)
    if "task" not in keys:
        raise Mistake(node, "a case needs `task:`")
    if not keys.keys() & {"url", "files"}:
        raise Mistake(node, "a case needs `url:` or `files:`")
    options: dict[str, Any] = {key: _texts(keys[key]) for key in _LISTS if key in keys}
    options |= {key: nodes.text(keys[key]) for key in _NUMBERS if key in keys}
    options["files"] = _paths(keys.get("files"), folder)
    options["storage_state"] = _path(keys.get("storage_state"), folder)
    check = nodes.mapping(keys["check"], "`check`", ("goto", "until")) if "check" in keys else {}
    if "check" in keys and not nodes.one_or_many(check.get("until")):
        raise Mistake(keys["check"], "`check` needs `until:`")
    case = Case(
        name=nodes.text(keys.get("name", keys["task"])),
        task=nodes.text(keys["task"]),
        url=nodes.text(keys["url"]) if "url" in keys else None,
        options=options,
        secrets=_texts(keys.get("secrets")),
        answers=_texts(keys.get("answer")),
        check=nodes.conditions(check.get("until")),
        check_at=nodes.text(check["goto"]) if "goto" in check else "",
        before=_path(keys.get("before"), folder),
        repeats=_count(keys["repeats"]) if "repeats" in keys else 1,
    )
    if not (options.get("until") or case.answers or case.check):
        raise Mistake(node, "nothing can judge this case; give `until:`, `answer:` or `check:`")
    if not case.url and (case.check or case.before):
        raise Mistake(node, "`check` and `before` need `url:`")
    try:
        RunOptions().updated(**options)
        if case.url:
            check_url(case.url)
    except UsageError as error:
        raise Mistake(node, str(error)) from None
    return case


def _contender(node: Node, folder: Path) -> Contender:
    keys = nodes.mapping(node, "an entry of `compare`", ("name", "tools", "without", *_OF_A_MODEL))
    model: dict[str, Any] = {key: nodes.text(keys[key]) for key in _OF_A_MODEL if key in keys}
    name = nodes.text(keys["name"]) if "name" in keys else model.get("model", BUILTIN)
    if model.get("model") == BUILTIN:
        del model["model"]
    for key in model.keys() & {"model", "fallback_model"}:
        is_served = "base_url" in model and (key == "fallback_model" or "fallback_model" not in model)
        if not is_served and (folder / model[key]).is_dir():
            model[key] = folder / model[key]
    if "context_tokens" in keys:
        model["context_tokens"] = _count(keys["context_tokens"])
    return Contender(name, model, _paths(keys.get("tools"), folder), _texts(keys.get("without")))


def _refuse_twins(places: Sequence[Node], names: Sequence[str]) -> None:
    seen = set()
    for node, name in zip(places, names, strict=True):
        if name in seen:
            raise Mistake(node, f"two are named {name!r}; give this one another `name:`")
        seen.add(name)


def _texts(node: Node | None) -> tuple[str, ...]:
    return tuple(map(nodes.text, nodes.one_or_many(node)))


def _paths(node: Node | None, folder: Path) -> tuple[Path, ...]:
    return tuple(filter(None, (_path(each, folder) for each in nodes.one_or_many(node))))


def _path(node: Node | None, folder: Path) -> Path | None:
    if node is None:
        return None
    if not (path := folder / Path(nodes.text(node)).expanduser()).is_file():
        raise Mistake(node, f"no such file: {path}")
    return path


def _count(node: Node) -> int:
    if not (text := nodes.text(node)).isdecimal() or len(text) > 9 or int(text) < 1:
        raise Mistake(node, f"expected a whole number from 1, not {text}")
    return int(text)
