"""A request's body as names and values, for patterns to match and people to read."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from email.message import EmailMessage
from typing import Any
from urllib.parse import parse_qsl, urlsplit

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


class Blob(str):
    """Describes a file or a body that cannot be shown. An approval binds to its `data`."""

    data: bytes

    @classmethod
    def of(cls, description: str, data: bytes) -> "Blob":
        blob = cls(description)
        blob.data = data
        return blob


def parse_fields(content_type: str, body: bytes) -> dict[str, str]:
    """A repeated name keeps all its values, so that `amount=5` does not match `amount=5&amount=900`."""
    return _by_name(_pairs(content_type, body))


def query_fields(url: str) -> dict[str, str]:
    return _by_name(parse_qsl(urlsplit(url).query, keep_blank_values=True, errors="backslashreplace"))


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


def _by_name(pairs: Pairs) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    for name, value in pairs:
        values.setdefault(name, []).append(value)
    return {name: _joined(repeats) for name, repeats in values.items()}


def _joined(values: list[str]) -> str:
    files = [value.data for value in values if isinstance(value, Blob)]
    return Blob.of(", ".join(values), b"".join(files)) if files else ", ".join(values)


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
        if header.get_content_type() == "application/graphql":
            return [("query", body.decode(errors="replace"))]
        # Pages often send JSON under another type, so the body decides.
        if body.lstrip().startswith((b"{", b"[")):
            document = json.loads(body, parse_int=str, parse_float=str, object_pairs_hook=tuple)
            return list(_flatten(document, ""))
        if header.get_content_type() == "application/x-www-form-urlencoded":
            # Bytes of another charset stay apart, or two names in one would be equal.
            text = body.decode(errors="backslashreplace")
            return parse_qsl(text, keep_blank_values=True, errors="backslashreplace")
    except (ValueError, IndexError, RecursionError, FormParserError):
        pass
    # A body that we cannot split may hold a password that we cannot find, so show only its size.
    return [("body", Blob.of(f"({len(body)} bytes)", body))]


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
    pairs: list[tuple[str, str]] = []

    def text(data: bytes | None) -> str:
        return (data or b"").decode(errors="backslashreplace")

    def on_field(field: Any) -> None:
        pairs.append((text(field.field_name), text(field.value)))

    def on_file(file: Any) -> None:
        described = f"{text(file.file_name)} ({file.size} bytes)" if file.file_name else ""
        pairs.append((text(file.field_name), Blob.of(described, file.file_object.getvalue())))

    in_memory: Any = {"MAX_MEMORY_FILE_SIZE": len(body)}
    parser = FormParser("multipart/form-data", on_field, on_file, boundary=boundary, config=in_memory)
    parser.write(body)
    parser.finalize()
    return pairs
