"""Values that a policy names as `{NAME}` but never sees. Each belongs to one origin."""

import base64
import html
import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from vlagent.errors import ToolError, UsageError
from vlagent.guard.hosts import Origin
from vlagent.guard.totp import Totp

_NONE: Mapping[str, str] = MappingProxyType({})
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_TYPED = re.compile(r"\{\{(\w+)\}\}|\{(\w+)\}")  # {{NAME}} is the text {NAME}
_SHORTEST_ENCODED = 8  # anything shorter turns up by chance
_JSON_ESCAPES = {'"': '\\"', "\\": "\\\\", "/": "\\/", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


class _Text(NamedTuple):
    """What is masked: a secret's value, or a seed or code that comes from it."""

    name: str
    value: str
    spelling: re.Pattern[str]


class Secrets:
    def __init__(
        self,
        values: Mapping[str, str] = _NONE,
        origins: Mapping[str, str] = _NONE,
        start_origin: str | None = None,
    ) -> None:
        for name, value in values.items():
            if not re.fullmatch(r"\w+", name):
                raise UsageError(f"secret {name!r}: a name has only letters, digits and _")
            if not isinstance(value, str) or not value:
                raise UsageError(f"secret {name} must be text that is not empty")
        for name, origin in origins.items():
            if Origin.of(origin) is None:
                raise UsageError(f"secret {name}: {origin!r} is not an origin like https://example.com")
        self.values: dict[str, str] = {}
        self.homes: dict[str, Origin | None] = {}
        self._totps = {name: totp for name, value in values.items() if (totp := Totp.of(name, value))}
        self._texts: list[_Text] = []
        for name, value in values.items():
            self.add(name, value, origins.get(name) or start_origin or "")
        for name, totp in self._totps.items():
            self._hide(name, totp.seed)

    def __repr__(self) -> str:
        return f"Secrets({', '.join(self.values)})"

    def add(self, name: str, value: str, origin: str) -> None:
        """A secret that a person has just typed. An earlier value of that name stays masked."""
        self.values[name], self.homes[name] = value, Origin.of(origin)
        self._hide(name, value)

    async def freshen(self, text: str) -> None:
        """Wait, if need be, until each TOTP secret that `text` names has a code that a site will take."""
        for name in self._totps.keys() & _PLACEHOLDER.findall(text):
            await self._totps[name].wait_until_fresh()

    def fill(self, text: str, origin: str) -> str:
        """Put in the value of each `{NAME}`, for text that goes to `origin` (or to a URL on it)."""

        def value(match: re.Match[str]) -> str:
            name = match[1] or match[2]
            if name not in self.values:
                return match[0]
            if match[1]:
                return f"{{{name}}}"
            if not self._belongs(name, origin):
                raise ToolError(self.refusal(name, origin))
            if name not in self._totps:
                return self.values[name]
            self._hide(name, code := self._totps[name].code())
            return code

        return _TYPED.sub(value, text)

    def unmask(self, text: str) -> str:
        """Put back the value of each `{NAME}` in what this program masked and stored."""
        known = {name: value for name, value in self.values.items() if name not in self._totps}
        return _PLACEHOLDER.sub(lambda match: known.get(match[1], match[0]), text)

    def mask(self, text: str) -> str:
        """Replace each value, plain or encoded, with `{NAME}`."""
        if not self.values:
            return text
        return self._any.sub(lambda match: f"{{{self._texts[(match.lastindex or 1) - 1].name}}}", text)

    def is_code(self, text: str) -> bool:
        """Whether it is a second factor's code, and no more."""
        return self.mask(text)[1:-1] in self._totps

    def any_foreign_to(self, origin: str) -> bool:
        return not all(self._belongs(name, origin) for name in self.values)

    def misplaced(self, text: str, origin: str, host: str = "") -> str | None:
        """A secret that `origin` must not get, and that `text`, or `host` in any case, carries."""
        own = {value for name, value, _ in self._texts if self._belongs(name, origin)}
        for name, value, spelling in self._texts:
            carried = spelling.search(text) or host and re.search(spelling.pattern, host, re.IGNORECASE)
            if carried and value not in own:
                return name
        return None

    def refusal(self, name: str, origin: str) -> str:
        there = Origin.of(origin) or "this page"
        home = f"belongs to {self.homes[name]}" if self.homes[name] else "has no origin"
        return f"secret {name} {home}, so it cannot go to {there}; name one with --secret {name}@ORIGIN"

    def _hide(self, name: str, value: str) -> None:
        self._texts.append(_Text(name, value, re.compile(_spellings(value))))
        # Longest first, so that a secret which contains another is masked whole.
        self._texts.sort(key=lambda text: -len(text.value))
        # One pass that also matches the placeholders, so that masking twice changes nothing.
        groups = (f"({text.spelling.pattern}|\\{{{text.name}\\}})" for text in self._texts)
        self._any = re.compile("|".join(groups))

    def _belongs(self, name: str, origin: str) -> bool:
        return self.homes[name] is not None and self.homes[name] == Origin.of(origin)


def _spellings(value: str) -> str:
    """A regular expression for a value. Encoders differ in what they escape, so each character may be."""
    texts = dict.fromkeys(filter(None, (value, value.strip())))  # a field may trim it
    spellings = ["".join(_character(character) for character in text.replace("\r\n", "\n")) for text in texts]
    data = value.encode(errors="replace")
    for encoded in _base64_spellings(data):
        if len(encoded) >= _SHORTEST_ENCODED:
            spellings.append("".join(_base64_character(character) for character in encoded))
    if len(data.hex()) >= _SHORTEST_ENCODED:
        spellings.append(f"(?i:{data.hex()})")
    return "|".join(spellings)


def _base64_spellings(data: bytes) -> list[str]:
    """The value alone, and the letters that it gives at each place inside a longer text."""
    inside = [
        base64.b64encode(bytes(shift) + data).decode()[-(-shift * 4 // 3) : (shift + len(data)) * 4 // 3]
        for shift in range(3)
    ]
    return [base64.b64encode(data).decode().rstrip("="), *inside]


def _base64_character(character: str) -> str:
    url_safe = {"+": "-", "/": "_"}.get(character)
    return f"(?:{url_safe}|{_character(character)})" if url_safe else character


def _character(character: str) -> str:
    if character == "\n":  # a form sends it as CR LF, and a page's text may show it as a space
        return f"(?:(?:{_escaped(chr(13))})?{_escaped(character)}| )"
    return _escaped(character)


def _escaped(character: str) -> str:
    if character.isascii() and character.isalnum():
        return character
    url = "".join(f"%(?:25)?{byte:02x}" for byte in character.encode(errors="replace"))
    json = "".join(rf"\\u{unit}" for unit in character.encode("utf-16-be", "replace").hex(" ", 2).split())
    literals = [_JSON_ESCAPES.get(character, character), html.escape(character), character]
    literals += ["+", "%2B"] if character == " " else []
    entity = f"&#0*{ord(character)};|&#x0*{ord(character):x};"
    return f"(?:(?i:{url}|{json}|{entity})|{'|'.join(map(re.escape, dict.fromkeys(literals)))})"
