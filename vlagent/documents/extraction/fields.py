"""What to extract: field names with their types, or a JSON schema."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from vlagent.errors import UsageError

Kind = Literal["text", "number", "date", "boolean", "table", "list"]
Schema = str | Path | dict[str, Any] | type[BaseModel]

MAX_FIELDS = 200
_MAX_DEPTH = 8
_TYPED: dict[str, Kind] = {"text": "text", "number": "number", "date": "date"}
_JSON_TYPES: dict[str, Kind] = {
    "string": "text",
    "number": "number",
    "integer": "number",
    "boolean": "boolean",
}


@dataclass(frozen=True)
class Field:
    name: str
    kind: Kind = "text"
    hints: tuple[str, ...] = ()  # a schema's title and description
    options: tuple[str, ...] = ()
    columns: tuple["Field", ...] = ()  # a list has one

    @property
    def label(self) -> str:
        """The name as words: `vendor.taxId` is `vendor tax Id`."""
        return re.sub(r"[_.\s]+|(?<=[a-z])(?=[A-Z][a-z])", " ", self.name).strip()

    @property
    def labels(self) -> tuple[str, ...]:
        return self.label, *self.hints


def parse_fields(fields: str | Iterable[str] | None = None, schema: Schema | None = None) -> list[Field]:
    found = [_named(field) for field in ([fields] if isinstance(fields, str) else fields or ())]
    if schema is not None:
        root = _load(schema)
        properties = list(_properties(root, root, "", 0))
        if not properties:
            raise UsageError('the schema has no "properties"')
        found += properties
    if not found:
        raise UsageError("say what to extract, with --field or --schema")
    if len(found) > MAX_FIELDS:
        raise UsageError(f"{len(found)} fields are too many: the limit is {MAX_FIELDS}")
    [(name, count)] = Counter(field.name for field in found).most_common(1)
    if count > 1:
        raise UsageError(f"the field {name} is given twice")
    return found


def _named(field: str) -> Field:
    name, colon, kind = (part.strip() for part in field.rpartition(":"))
    if not colon:
        name, kind = kind, ""
    if kind and kind.lower() not in _TYPED:
        raise UsageError(f"the field {field} has an unknown type: use text, number or date")
    if not any(map(str.isalnum, name)):
        raise UsageError(f"the field {field!r} has no name")
    return Field(name, _TYPED.get(kind.lower(), "text"))


def _load(schema: Schema) -> Any:
    if isinstance(schema, type) and issubclass(schema, BaseModel):
        return schema.model_json_schema()
    if not isinstance(schema, str | Path):
        return schema
    try:
        return json.loads(Path(schema).expanduser().read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read {schema}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{schema} is not JSON: {error}") from None


def _properties(node: Any, root: Any, prefix: str, depth: int) -> Iterator[Field]:
    """A nested object's fields are named with dots."""
    properties = _resolved(node, root, prefix or "its top level", depth).get("properties", {})
    if not isinstance(properties, dict):
        raise UsageError('the schema\'s "properties" must be an object')
    for key, child in properties.items():
        name = f"{prefix}{key}"
        child = _resolved(child, root, name, depth)
        if "properties" in child:
            yield from _properties(child, root, f"{name}.", depth + 1)
        else:
            yield _field(name, child, root, depth)


def _field(name: str, node: dict[str, Any], root: Any, depth: int) -> Field:
    given = node.get("type", "string")
    kind = str(next((t for t in given if t != "null"), "") if isinstance(given, list) else given)
    field = Field(name, hints=tuple(str(node[key]) for key in ("title", "description") if node.get(key)))
    if kind == "array":
        item = _resolved(node.get("items", {}), root, name, depth + 1)
        columns = tuple(_properties(item, root, "", depth + 1))
        table = bool(columns)
        columns = columns or (replace(_field(name, item, root, depth + 1), hints=field.hints),)
        if any(column.columns for column in columns):
            raise UsageError(f"the schema's {name} has a list inside a list, which cannot be extracted")
        return replace(field, kind="table" if table else "list", columns=columns)
    if kind not in _JSON_TYPES:
        raise UsageError(
            f"the schema's {name} has the type {kind}: use string, number, integer, boolean, array, "
            'or an object with "properties"; a date is a string with "format": "date"'
        )
    if node.get("format") in ("date", "date-time"):
        return replace(field, kind="date")
    options = node.get("enum") if kind == "string" and isinstance(node.get("enum"), list) else []
    return replace(
        field, kind=_JSON_TYPES[kind], options=tuple(o for o in options or () if isinstance(o, str))
    )


def _resolved(node: Any, root: Any, name: str, depth: int) -> dict[str, Any]:
    """Follow a reference within the schema, and take the first choice that is not null."""
    if not isinstance(node, dict):
        raise UsageError(f'in the schema, {name} must be an object, such as {{"type": "string"}}')
    if depth > _MAX_DEPTH:
        raise UsageError(f"the schema is nested too deeply at {name}, or refers to itself")
    rest = {key: value for key, value in node.items() if key not in ("$ref", "anyOf", "oneOf", "allOf")}
    try:
        if "$ref" in node:
            first, *path = node["$ref"].split("/")
            target = {"#": root}[first]
            for key in path:
                target = target[key]
        elif parts := node.get("allOf"):
            target = reduce(_joined, (_resolved(part, root, name, depth + 1) for part in parts))
        elif choices := node.get("anyOf") or node.get("oneOf"):
            target = next(choice for choice in choices if choice.get("type") != "null")
        else:
            return node
    except (KeyError, TypeError, AttributeError, StopIteration):
        raise UsageError(f"in the schema, {name} refers to nothing within that schema") from None
    return _joined(_resolved(target, root, name, depth + 1), rest)


def _joined(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    """The properties of both; of any other keyword, the second's."""
    own = [node.get("properties") for node in (first, second)]
    both = {"properties": own[0] | own[1]} if isinstance(own[0], dict) and isinstance(own[1], dict) else {}
    return first | second | both
