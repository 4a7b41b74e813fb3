"""YAML nodes as text, with the line of each mistake. `007` and `no` stay what was typed."""

import re
from collections.abc import Collection
from difflib import get_close_matches

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from vlagent.agent.conditions import Condition
from vlagent.errors import UsageError


class Mistake(Exception):
    def __init__(self, node: Node | yaml.Token, message: str) -> None:
        assert node.start_mark
        super().__init__(f"line {node.start_mark.line + 1}: {message}")


def mapping(node: Node, what: str, known: Collection[str]) -> dict[str, Node]:
    found = pairs(node, what)
    for key, _ in node.value:
        name = text(key)
        if name not in known:
            close = get_close_matches(name.lower(), known, 1)
            advice = f"did you mean `{close[0]}`?" if close else f"it takes {', '.join(known)}"
            # In {text: Main St, 12} the comma ends the value.
            if isinstance(node, MappingNode) and node.flow_style and found[name].value == "":
                advice = "put a value that has a comma in quotes"
            raise Mistake(key, f"{what} has no `{name}`; {advice}")
    return found


def pairs(node: Node, what: str) -> dict[str, Node]:
    if not isinstance(node, MappingNode):
        raise Mistake(node, f"{what} is written as `key: value`")
    found = {}
    for key, value in node.value:
        if text(key) in found:
            raise Mistake(key, f"`{text(key)}` is given twice")
        found[text(key)] = value
    return found


def text(node: Node, may_be_empty: bool = False) -> str:
    if not isinstance(node, ScalarNode):
        raise Mistake(node, "expected text; put a value that has { } [ ] or a colon in quotes")
    if not (node.value.strip() or may_be_empty and node.style):
        raise Mistake(node, 'a value is missing; put one that starts with # in quotes, and write none as ""')
    return node.value


def one_or_many(node: Node | None) -> list[Node]:
    return node.value if isinstance(node, SequenceNode) else [node] if node else []


def conditions(node: Node | None) -> tuple[str, ...]:
    found = []
    for item in one_or_many(node):
        try:
            found.append(str(Condition.parse(text(item))))
        except UsageError as error:
            raise Mistake(item, str(error)) from None
    return tuple(found)


def yes_or_no(node: Node) -> bool | None:
    return {"true": True, "yes": True, "false": False, "no": False}.get(text(node).lower())


def has_keys(node: Node) -> bool:
    """YAML reads an unquoted {name} as a mapping too."""
    if not isinstance(node, MappingNode):
        return False
    return not (node.flow_style and len(node.value) == 1 and node.value[0][1].value == "")


def refuse_cut_values(source: str) -> None:
    """YAML reads `click: Order #5` as "Order" and a comment, and the flow would click something else."""
    for token in yaml.scan(source, Loader=yaml.BaseLoader):
        is_plain = isinstance(token, yaml.ScalarToken) and token.plain
        if is_plain and token.end_mark and re.compile(r" #\S").match(source, token.end_mark.index):
            raise Mistake(token, "YAML takes # as the start of a comment; put the value in quotes")
