"""Reads a flow file. Every value stays the text that was typed, so `007` and `no` mean themselves."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from vlagent.agent.conditions import KINDS, Condition
from vlagent.errors import UsageError

VERSION = "1"
SETTLE_SECONDS = 10.0  # how long after a write a server may still commit it
PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}|\{([^\W\d]\w*(?::%[^{}]*)?)\}")  # {{name}} is the text {name}

# Each kind's keys. A step that is one plain value gives it to the first key.
_KEYS = {
    "click": ("label",),
    "type": ("into", "text"),
    "select": ("from", "option"),
    "check": ("label",),
    "uncheck": ("label",),
    "upload": ("into", "file"),
    "download": ("label",),
    "read": ("from", "as"),
    "goto": ("url",),
    "press": ("key",),
    "do": ("task",),
}
_UNTARGETED = ("goto", "press", "do", "expect")
_NOT_BUILT = ("each", "if_visible", "setup")


@dataclass(frozen=True)
class AlreadyDone:
    goto: str
    done: tuple[str, ...]  # conditions
    absent: str = ""  # a condition
    settle: float = SETTLE_SECONDS


@dataclass(frozen=True)
class FlowStep:
    kind: str  # a key of _KEYS, or "expect" for a condition
    subject: str  # the label of its target; else its URL, key, task or condition
    value: str = ""  # the text, option or file; for `read`, the name that it defines
    within: str = ""
    line: int = 0
    already_done: AlreadyDone | None = None
    idempotency_key: str = ""  # "true" for one made from the job's id

    @property
    def has_label(self) -> bool:
        return self.kind not in _UNTARGETED

    @property
    def texts(self) -> list[str]:
        """All that may hold a `{name}`."""
        lookup = self.already_done
        asked = [lookup.goto, *lookup.done, lookup.absent] if lookup else []
        return [self.subject, self.value, self.within, self.idempotency_key, *asked]

    def __str__(self) -> str:
        if not self.has_label:
            return f"{self.kind} {self.subject}"
        return f'{self.kind} "{self.subject}"' + (f' within "{self.within}"' if self.within else "")


@dataclass(frozen=True)
class Flow:
    path: Path
    steps: tuple[FlowStep, ...]
    url: str | None = None
    until: tuple[str, ...] = ()

    @property
    def needs_model(self) -> bool:
        return any(step.kind == "do" for step in self.steps)

    def check_names(self, secrets: Collection[str]) -> None:
        """Refuse a `{name}` that nothing defines, rather than type it into a form."""
        known = set(secrets)
        for step in self.steps:
            for _, name in PLACEHOLDER.findall(" ".join(step.texts)):
                if name and name not in known:
                    raise UsageError(
                        f"{self.path}, line {step.line}: {{{name}}} is neither a --secret nor read by an "
                        f"earlier step; for the text itself, write {{{{{name}}}}}"
                    )
                is_typed = step.kind != "goto" and f"{{{name}}}" not in " ".join(step.texts[3:5])
                if name in secrets and not is_typed:
                    raise UsageError(
                        f"{self.path}, line {step.line}: a secret can be typed, but not put in an address"
                    )
            if step.kind == "read":
                known.add(step.value)
        for _, name in PLACEHOLDER.findall(" ".join(self.until)):
            if name and name in known and name not in secrets:
                raise UsageError(
                    f"{self.path}: `until` is fixed before {{{name}}} is read; use it in a `check` step"
                )


class _Mistake(Exception):
    def __init__(self, node: Node | yaml.Token, message: str) -> None:
        assert node.start_mark
        super().__init__(f"line {node.start_mark.line + 1}: {message}")


def read_flow(path: Path) -> Flow:
    try:
        data = path.read_bytes()
        root = yaml.compose(data, Loader=yaml.BaseLoader)
        if root is None:
            raise UsageError(f"{path} is empty")
        _refuse_cut_values(data.decode(yaml.reader.Reader(data).encoding or "utf-8"))
        return _flow(path, root)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(f"{path}, line {line}: not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise UsageError(f"{path} is not YAML text; save it as UTF-8") from None
    except _Mistake as mistake:
        raise UsageError(f"{path}, {mistake}") from None


def _flow(path: Path, root: Node) -> Flow:
    # First, because a newer flow may have keys that are unknown here.
    version = _pairs(root, "a flow").get("version")
    if version and _text(version) != VERSION:
        raise _Mistake(version, f"this vlagent reads flows of version {VERSION}, not {_text(version)}")
    top = _mapping(root, "a flow", ("version", "url", "steps", "until"))
    steps = top.get("steps")
    if not isinstance(steps, SequenceNode) or not steps.value:
        raise _Mistake(steps or root, "a flow needs `steps:` with a list of steps")
    return Flow(
        path,
        steps=tuple(step for node in steps.value for step in _steps(node)),
        url=_text(top["url"]) if "url" in top else None,
        until=_conditions(top.get("until")),
    )


def _steps(node: Node) -> Iterator[FlowStep]:
    """A step, then one `expect` for each of its `until` conditions."""
    keys = _mapping(node, "a step", (*_KEYS, "within", "until", "already_done", "idempotency_key"))
    kinds = [key for key in keys if key in _KEYS]
    if len(kinds) != 1:
        raise _Mistake(node, f"a step does one thing, but this has {' and '.join(kinds) or 'none'}")
    kind, line = kinds[0], node.start_mark.line + 1
    names, body = _KEYS[kind], keys[kind]
    parts = {names[0]: body}
    if isinstance(body, MappingNode) and not _is_bare_placeholder(body):
        parts = _mapping(body, f"`{kind}`", (*names, "within"))
    for name in names:
        if name not in parts and name != "as":
            shape = ", ".join(f"{name}: ..." for name in names)
            raise _Mistake(body, f"`{kind}` needs `{name}`, as in {kind}: {{{shape}}}")
    subject = _text(parts[names[0]])
    value = "".join(_text(parts[name], may_be_empty=name == "text") for name in names[1:] if name in parts)
    if kind == "check" and subject.partition("=")[0].strip() in KINDS and "=" in subject:
        kind, subject = "expect", _conditions(parts["label"])[0]
    within = parts.get("within") or keys.get("within")
    if within and kind in _UNTARGETED:
        raise _Mistake(within, "`within` goes with a step that names a label")
    lookup = _already_done(keys["already_done"]) if "already_done" in keys else None
    if lookup and kind in ("read", "expect"):
        raise _Mistake(node, "`already_done` goes with a step that sends something")
    key = _idempotency_key(keys["idempotency_key"]) if "idempotency_key" in keys else ""
    yield FlowStep(kind, subject, value, _text(within) if within else "", line, lookup, key)
    for condition in _conditions(keys.get("until")):
        yield FlowStep("expect", condition, line=line)


def _already_done(node: Node) -> AlreadyDone:
    kinds = [kind for kind in KINDS if kind != "file"]
    keys = _mapping(node, "`already_done`", ("goto", *kinds, "absent", "settle"))
    done = tuple(f"{kind}={_text(keys[kind])}" for kind in kinds if kind in keys)
    if "goto" not in keys or not done:
        raise _Mistake(node, f"`already_done` needs `goto`, and one of {', '.join(kinds)}")
    absent = _text(keys["absent"]) if "absent" in keys else ""
    if absent and not re.match(rf"({'|'.join(kinds)})=.", absent):
        absent = f"text={absent}"
    settle = _text(keys["settle"]).removesuffix("s") if "settle" in keys else str(SETTLE_SECONDS)
    if not re.fullmatch(r"\d{1,5}(\.\d+)?", settle):
        raise _Mistake(keys["settle"], "`settle` is a number of seconds")
    return AlreadyDone(_text(keys["goto"]), done, absent, float(settle))


def _idempotency_key(node: Node) -> str:
    text = _text(node)
    return {"true": "true", "yes": "true", "false": "", "no": ""}.get(text.lower(), text)


def _conditions(node: Node | None) -> tuple[str, ...]:
    conditions = []
    for item in node.value if isinstance(node, SequenceNode) else filter(None, [node]):
        try:
            conditions.append(str(Condition.parse(_text(item))))
        except UsageError as error:
            raise _Mistake(item, str(error)) from None
    return tuple(conditions)


def _mapping(node: Node, what: str, known: Collection[str]) -> dict[str, Node]:
    pairs = _pairs(node, what)
    for key, _ in node.value:
        name = _text(key)
        if name in _NOT_BUILT:
            raise _Mistake(key, f"`{name}` is not supported by this version of vlagent")
        if name not in known:
            close = get_close_matches(name.lower(), known, 1)
            advice = f"did you mean `{close[0]}`?" if close else f"it takes {', '.join(known)}"
            # In {text: Main St, 12} the comma ends the value.
            if isinstance(node, MappingNode) and node.flow_style and pairs[name].value == "":
                advice = "put a value that has a comma in quotes"
            raise _Mistake(key, f"{what} has no `{name}`; {advice}")
    return pairs


def _pairs(node: Node, what: str) -> dict[str, Node]:
    if not isinstance(node, MappingNode):
        raise _Mistake(node, f"{what} is written as `key: value`")
    pairs = {}
    for key, value in node.value:
        if _text(key) in pairs:
            raise _Mistake(key, f"`{_text(key)}` is given twice")
        pairs[_text(key)] = value
    return pairs


def _text(node: Node, may_be_empty: bool = False) -> str:
    if not isinstance(node, ScalarNode):
        raise _Mistake(node, "expected text; put a value that has { } [ ] or a colon in quotes")
    if not (node.value.strip() or may_be_empty and node.style):
        raise _Mistake(node, 'a value is missing; put one that starts with # in quotes, and write none as ""')
    return node.value


def _refuse_cut_values(text: str) -> None:
    """YAML reads `click: Order #5` as "Order" and a comment, and the flow would click something else."""
    for token in yaml.scan(text, Loader=yaml.BaseLoader):
        is_plain = isinstance(token, yaml.ScalarToken) and token.plain
        if is_plain and token.end_mark and re.compile(r" #\S").match(text, token.end_mark.index):
            raise _Mistake(token, "YAML takes # as the start of a comment; put the value in quotes")


def _is_bare_placeholder(node: MappingNode) -> bool:
    """YAML reads an unquoted {name} as a mapping."""
    return bool(node.flow_style) and len(node.value) == 1 and node.value[0][1].value == ""
