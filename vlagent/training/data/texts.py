"""Reads captions and conversations out of cells."""

import ast
import re
from contextlib import suppress
from typing import Any

from vlagent.errors import UsageError
from vlagent.training.data.media import Medium
from vlagent.training.data.sample import Turns

SURROGATE = re.compile("[\ud800-\udfff]")
ASKERS, ANSWERERS = ("human", "user"), ("gpt", "assistant")


def unpacked(value: Any) -> Any:
    """The list or dict that a CSV cell spells, as pandas and `json.dumps` write them; else the value."""
    if isinstance(value, str) and value.startswith(("['", '["', "[{", "{", "[]")):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return ast.literal_eval(value)
    return value


def text(value: Any) -> str:
    if value is None or value != value:  # pandas writes a missing value as NaN
        return ""
    if not isinstance(value, str | int | float):
        raise UsageError(f"expected text, but found {str(value)[:60]}")
    if SURROGATE.search(string := str(value).replace("\0", "").strip()):
        raise UsageError("the text is not UTF-8; save the file as UTF-8")
    return string


def texts(value: Any) -> tuple[str, ...]:
    """One text or a list of them, without empty ones and repeats."""
    if isinstance(listed := unpacked(value), list):
        return tuple(dict.fromkeys(filter(None, map(text, listed))))
    return texts([value])


def turn(question: Any, answer: Any, marker: str) -> tuple[str, str]:
    asked, answered = text(question).replace(marker, "").strip(), text(answer)
    if not answered:
        raise UsageError("the answer is empty")
    if not asked and marker not in text(question):
        raise UsageError("the question is empty")
    return asked, answered


def conversation(value: Any, has_picture: bool, medium: Medium) -> Turns:
    """LLaVA's from and value, a chat's role and content, or pairs of user and assistant."""
    messages, marker = unpacked(value), medium.marker
    if not isinstance(messages, list) or not all(isinstance(message, dict) for message in messages):
        raise UsageError("the conversation is not a list of messages")
    said = [speech for message in messages for speech in _speeches(message, marker)]
    system = said.pop(0)[1] if said and said[0][0] == "system" else ""
    if not said or len(said) % 2 or any(s not in (ASKERS, ANSWERERS)[i % 2] for i, (s, _) in enumerate(said)):
        speakers = [speaker for speaker, _ in said[:8]]
        raise UsageError(f"the conversation must alternate between human and gpt, but has {speakers}")
    words = [words for _, words in said]
    if not has_picture and any(marker in question for question in words[::2]):
        raise UsageError(f"the conversation has {marker}, but the row names no {medium.noun}")
    words[0] = f"{system}\n\n{words[0].replace(marker, '').strip()}" if system else words[0]
    return tuple(turn(asked, answer, marker) for asked, answer in zip(words[::2], words[1::2], strict=True))


def _speeches(message: dict[str, Any], marker: str) -> list[tuple[str, str]]:
    if "user" in message:
        return [(speaker, text(message.get(speaker))) for speaker in ("user", "assistant")]
    content = message.get("value", message.get("content"))
    if isinstance(content, list) and all(isinstance(part, dict) for part in content):
        content = "\n".join(
            text(part.get("text")) if part.get("type") == "text" else marker for part in content
        )
    return [(text(message.get("from", message.get("role"))).lower(), text(content))]
