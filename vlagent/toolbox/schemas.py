"""A parameter's type as a JSON schema that stands alone, for models that write their arguments as JSON."""

from typing import Any

from pydantic import PydanticUserError, TypeAdapter

_DEEPEST = 4  # of types within types, which may be endless


def schema_of(hint: Any) -> dict[str, Any]:
    """Empty for a type that JSON cannot describe."""
    try:
        schema = TypeAdapter(hint).json_schema()
    except PydanticUserError:
        return {}
    named = schema.pop("$defs", {})

    def inlined(part: Any, depth: int) -> Any:
        if isinstance(part, list):
            return [inlined(each, depth) for each in part]
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return inlined(named[part["$ref"].rpartition("/")[2]], depth + 1) if depth < _DEEPEST else {}
        closed = (
            {"additionalProperties": False} if part.get("type") == "object" and "properties" in part else {}
        )
        return closed | {key: inlined(value, depth) for key, value in part.items()}

    return inlined(schema, 0)
