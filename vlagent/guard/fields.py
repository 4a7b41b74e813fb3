"""A request's body as names and values, for patterns to match and people to read."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from email.message import EmailMessage
from typing import Any
from urllib.parse import parse_qsl

from python_multipart import FormParser
from python_multipart.exceptions import FormParserError

from vlagent.guard.secrets import Secrets

HIDDEN = "***"
_LONGEST_SHOWN = 500
_SENSITIVE = re.compile(
    r"pass(word|wd|phrase|code)|secret|token|credential|api.?key|card.?number"
    r"|(?<![a-z])(pass|pwd?|pin|otp|cvv|cvc)(?![a-z])"
)

Pairs = Iterable[tuple[str, str]]


def parse_fields(content_type: str, body: bytes) -> dict[str, str]:
    """A repeated name keeps all its values, so that `amount=5` does not match `amount=5&amount=900`."""
    values: dict[str, list[str]] = {}
    for name, value in _pairs(content_type, body):
        values.setdefault(name, []).append(value)
    return {name: ", ".join(repeats) for name, repeats in values.items()}


def mask_fields(fields: Mapping[str, str], secrets: Secrets) -> dict[str, str]:
    """The fields as they may be shown and stored."""
    placeholders = {f"{{{name}}}" for name in secrets.values}
    shown = {}
    for name, value in fields.items():
        value = secrets.mask(value)
        if value and value not in placeholders and _is_sensitive(name):
            value = HIDDEN
        shown[secrets.mask(name)] = value if len(value) <= _LONGEST_SHOWN else f"{value[:_LONGEST_SHOWN]}…"
    return shown


def _is_sensitive(name: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
    return bool(_SENSITIVE.search(words))


def _pairs(content_type: str, body: bytes) -> Pairs:
    if not body:
        return []
    header = EmailMessage()
    try:
        header["Content-Type"] = content_type
        if header.get_content_type() == "multipart/form-data":
            return _multipart(header.get_boundary() or "", body)
        # Pages often send JSON under another type, so the body decides.
        if body.lstrip().startswith((b"{", b"[")):
            document = json.loads(body, parse_int=str, parse_float=str, object_pairs_hook=tuple)
            return list(_flatten(document, ""))
        if header.get_content_type() == "application/x-www-form-urlencoded":
            return parse_qsl(body.decode(errors="replace"), keep_blank_values=True)
    except (ValueError, IndexError, RecursionError, FormParserError):
        pass
    # A body that we cannot split may hold a password that we cannot find, so show only its size.
    return [("body", f"({len(body)} bytes)")]


def _flatten(value: Any, path: str) -> Iterator[tuple[str, str]]:
    """Nested names join with dots: `items.0.sku`. Objects arrive as tuples of pairs."""
    if not isinstance(value, tuple | list):
        yield _encodable(path), _encodable(value) if isinstance(value, str) else json.dumps(value)
        return
    for name, inner in value if isinstance(value, tuple) else enumerate(value):
        yield from _flatten(inner, f"{path}.{name}" if path else str(name))


def _encodable(text: str) -> str:
    """JSON can hold half a surrogate pair, which cannot be stored."""
    return text.encode(errors="replace").decode()


def _multipart(boundary: str, body: bytes) -> Pairs:
    pairs = []

    def text(data: bytes | None) -> str:
        return (data or b"").decode(errors="replace")

    def on_field(field: Any) -> None:
        pairs.append((text(field.field_name), text(field.value)))

    def on_file(file: Any) -> None:
        described = f"{text(file.file_name)} ({file.size} bytes)" if file.file_name else ""
        pairs.append((text(file.field_name), described))

    in_memory: Any = {"MAX_MEMORY_FILE_SIZE": len(body)}
    parser = FormParser("multipart/form-data", on_field, on_file, boundary=boundary, config=in_memory)
    parser.write(body)
    parser.finalize()
    return pairs
