"""Fits texts into a prompt. Whatever is left out stays within reach of `read_more`, by a handle."""

import re
from collections.abc import Iterable

BYTES_PER_TOKEN = 3  # on the safe side for English, markup and Korean alike
READ_MORE = "read_more"
# A server reads a chat template's marks, such as <|im_end|> or <end_of_turn>, wherever they stand.
_TURN_MARK = r"[|｜]|/?(?:s|bos|eos|think|tool_call|tool_response|(?:start|end)_of_\w+)>"
_FENCE = re.compile(rf"<(?=[\s/]*untrusted|{_TURN_MARK})|\[(?=/?(?:INST|SYSTEM_PROMPT)\])", re.IGNORECASE)
_AROUND_A_MATCH = 150


def size(text: str) -> int:
    """An estimate of its tokens, since a server does not share its tokenizer."""
    return len(text.encode(errors="replace")) // BYTES_PER_TOKEN + 1


def fenced(kind: str, text: str) -> str:
    """Marks what came from outside. The text can close neither the fence nor the turn."""
    return f'<untrusted kind="{kind}">\n{_FENCE.sub("‹", text)}\n</untrusted>'


def trimmed(text: str, tokens: int, handle: str, start: int = 0) -> str:
    """From the character `start`, as much as fits."""
    room = max(tokens, 1) * BYTES_PER_TOKEN
    kept = text[start : start + room].encode(errors="replace")[:room].decode(errors="ignore")
    if start + len(kept) >= len(text):
        return kept
    if (line_end := kept.rfind("\n")) > len(kept) // 2:
        kept = kept[: line_end + 1]
    end = start + len(kept)
    return f'{kept.rstrip()}\n({len(text) - end} more characters: {READ_MORE} handle="{handle}" start={end})'


def first_that_fit(lines: Iterable[str], tokens: int) -> list[str]:
    kept = []
    for line in lines:
        if (tokens := tokens - size(line)) < 0:
            break
        kept.append(line)
    return kept


def lines_with(words: str, text: str) -> str:
    """The lines that hold all the words; of a long line, its start and the part around the first word."""
    wanted, found = words.lower().split(), []
    for line in text.splitlines():
        lowered = line.lower()
        if all(word in lowered for word in wanted):
            at = lowered.index(wanted[0])
            near = line[max(at - _AROUND_A_MATCH, 0) : at + 2 * _AROUND_A_MATCH]
            found.append(near if at <= _AROUND_A_MATCH else f"{line[:40]}… {near}")
    return "\n".join(found) or f"no line has {words!r}"
