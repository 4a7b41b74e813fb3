"""What a page sends on a WebSocket."""

import re
from collections.abc import Mapping

from vlagent.guard import graphql
from vlagent.guard.fields import parse_fields

_PING = re.compile(r"\s*(p[io]ng|heart.?beat|keep.?alive|ka|hb|[23](probe)?|5)?\s*", re.IGNORECASE)
_KIND_FIELDS = ("type", "event", "op", "action", "method", "msg", "t")
_MOST_PING_FIELDS = 4


def message_fields(data: str | bytes) -> dict[str, str]:
    if isinstance(data, bytes):
        return parse_fields("", data)
    fields = parse_fields("", data.encode(errors="replace"))
    return fields if data.lstrip().startswith(("{", "[")) and "body" not in fields else {"message": data}


def changes_nothing(fields: Mapping[str, str]) -> bool:
    """A ping, as the usual libraries spell it, or a GraphQL query or subscription."""
    if list(fields) == ["message"]:
        return bool(_PING.fullmatch(fields["message"]))
    kinds = [fields[name] for name in _KIND_FIELDS if fields.get(name, "").isalpha()]
    if kinds and len(fields) <= _MOST_PING_FIELDS and all(map(_PING.fullmatch, kinds)):
        return True
    payload = {name: value for name, value in fields.items() if name not in ("id", "type")}
    return graphql.only_reads(payload, prefix="payload.")
