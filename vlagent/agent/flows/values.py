"""Puts values in the place of `{name}`, so that each stays plain text wherever it goes."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Any
from urllib.parse import quote

from vlagent.agent.cleaning import clean_texts
from vlagent.errors import UsageError

_FORMAT = r"%[^{}]*|[.,]\df"
# `{{name}}` is the text {name}. A dotted name counts only when `each` has defined its first part.
PLACEHOLDER = re.compile(
    rf"\{{\{{(?P<text>\w+(?::(?:{_FORMAT}))?)\}}\}}"
    rf"|\{{(?P<name>[^\W\d]\w*)(?:\.(?P<part>\w+))?(?::(?P<format>{_FORMAT}))?\}}"
)
_NEEDS_ESCAPE = re.compile(rf"\{{\w+(?::(?:{_FORMAT}))?\}}")
_QUOTED = re.compile(r"""\\.|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
WHOLE = ""  # the key under which a page's row keeps its own text


def literal(text: str) -> str:
    """`text` as a flow must spell it, so that no part of it is taken for a name."""
    return _NEEDS_ESCAPE.sub(r"{\g<0>}", text)


def as_texts(value: Any) -> Any:
    """Text, or lists and mappings of text."""
    if isinstance(value, Mapping):
        return {str(key): as_texts(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_texts(item) for item in value]
    return "" if value is None else value.isoformat() if isinstance(value, date) else str(value)


def masked(values: Mapping[str, Any], mask: Callable[[str], str]) -> dict[str, Any]:
    """For the journal. `unmasked` tells a secret that was hidden here from text that only looks like one."""
    return clean_texts(dict(values), lambda text: mask(literal(text)))


def unmasked(values: Mapping[str, Any], secrets: Mapping[str, str]) -> dict[str, Any]:
    return clean_texts(dict(values), lambda text: fill(text, secrets))


def key_of(heading: str) -> str:
    """ "Invoice no." is `invoice_no`."""
    return "_".join(re.findall(r"[^\W_]+", heading.casefold()))


def fill(text: str, names: Mapping[str, Any], use: str = "", secrets: Collection[str] = ()) -> str:
    """`use` is "address", "typed" or a kind of condition. A name with no value, such as a secret, stays."""
    parts, end = [""], 0
    for match in PLACEHOLDER.finditer(text):
        parts[-1] += text[end : match.start()]
        end = match.end()
        if match["text"]:
            parts[-1] += f"{{{match['text']}}}"
        elif match["name"] in names:
            parts[-1] += _escaped(_formatted(match, names), use, match)
        else:
            parts += [match[0], ""]
    parts[-1] += text[end:]
    if use == "typed":  # after joining, since two values may spell a secret's name between them
        for name in secrets:
            parts[::2] = [part.replace(f"{{{name}}}", f"{{{{{name}}}}}") for part in parts[::2]]
    return "".join(parts)


def fill_condition(condition: str, names: Mapping[str, Any]) -> str:
    kind, _, value = condition.partition("=")
    filled = fill(value, names, kind)
    if value and not filled.strip():
        raise UsageError(f"{value} is empty, so {condition} cannot be checked")
    return condition and f"{kind}={filled}"


def items_of(placeholder: str, names: Mapping[str, Any]) -> list[Any]:
    match = PLACEHOLDER.fullmatch(placeholder)
    assert match
    value = _value(match, names) or []
    if isinstance(value, str):  # a cell of a table
        with suppress(ValueError, RecursionError):
            value = as_texts(json.loads(value, parse_float=str))
    if not isinstance(value, list):
        raise UsageError(f'{placeholder} must be a list, such as ["a", "b"]')
    return value


def _value(match: re.Match[str], names: Mapping[str, Any]) -> Any:
    value = names[match["name"]]
    if not match["part"]:
        return value.get(WHOLE, value) if isinstance(value, Mapping) else value
    parts = {key_of(key): item for key, item in value.items() if key} if isinstance(value, Mapping) else {}
    if key_of(match["part"]) not in parts:
        raise UsageError(
            f"there is no {match[0]}" + f"; {match['name']} has {', '.join(parts)}" * bool(parts)
        )
    return parts[key_of(match["part"])]


def _formatted(match: re.Match[str], names: Mapping[str, Any]) -> str:
    value, shape = _value(match, names), match["format"]
    if not isinstance(value, str):
        raise UsageError(
            f"{match[0]} is not one text; go through a list with `each`, and name an item's part"
        )
    if not (shape and value.strip()):
        return value
    if shape.startswith("%"):
        try:
            return datetime.fromisoformat(value.strip()).strftime(shape)
        except ValueError:
            raise UsageError(f"{match[0]} needs a date such as 2024-01-31, not {value!r}") from None
    if not re.fullmatch(r"[-+]?\d{1,18}(\.\d+)?", value.strip()):
        raise UsageError(f"{match[0]} needs a number such as 1234.5, not {value!r}")
    rounded = Decimal(value).quantize(Decimal(10) ** -int(shape[1]), ROUND_HALF_UP)
    return f"{rounded:f}".replace(".", shape[0])


def _escaped(value: str, use: str, match: re.Match[str]) -> str:
    before = match.string[: match.start()]
    if use == "address" and value in (".", "..") and "?" not in before:
        raise UsageError(f"{match[0]} is {value!r}, which would lead to another address")
    if use == "address" and before or use == "url":
        return quote(value, safe="" if before else "/:?&=#")
    if use == "file":
        return value.replace("*", "_")  # as in the name of a saved file
    return _in_selector(value, before) if use == "selector" else value


def _in_selector(value: str, before: str) -> str:
    if re.search(r"(^|>>)\s*(xpath=|\(*//)", before):
        if re.search(r"""["']""", value) or not _is_in_quotes(before):
            raise UsageError(f"{value!r} cannot stand in this XPath; use a CSS selector")
        return value
    if _is_in_quotes(before):
        return re.sub(r"""[\\"']""", r"\\\g<0>", re.sub(r"[\r\n\f]", " ", value))
    starts_name = r"|^\d" if before.endswith(("#", ".", "=")) else ""
    return re.sub(rf"[^\w-]{starts_name}", lambda mark: f"\\{ord(mark[0]):06x} ", value)


def _is_in_quotes(before: str) -> bool:
    return bool(re.search(r"""["']""", _QUOTED.sub("", before)))
