"""Talking to the person at the terminal."""

import asyncio
import os
import sys
import unicodedata
from typing import Literal

from vlagent.core import Write
from vlagent.guard.ledger import family

_REORDERING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """One line that a terminal only shows: a page's words must not move the cursor or fake a line."""
    return "".join(
        ascii(letter)[1:-1]
        if unicodedata.category(letter) in ("Cc", "Cs") or letter in _REORDERING
        else letter
        for letter in text
    )


def has_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


class Terminal:
    """The questions of one run."""

    def __init__(self) -> None:
        self._no_more_hosts = False

    async def ask_write(self, write: Write) -> bool | Literal["always"]:
        lines = [f"About to send {write}", *(f"    {name} = {value}" for name, value in write.fields.items())]
        if write.repeat:
            return await _ask([*lines, f"Careful: {write.reason}."], "Send it again? [y] yes, [N] no") == "y"
        answer = await _ask(lines, f"Send it? [y] once, [a] always {family(write)}, [N] no")
        return "always" if answer == "a" else answer == "y"

    async def ask_host(self, host: str, for_assets: bool) -> bool:
        if self._no_more_hosts:
            return False
        wish = f"The page wants {'scripts or styles from' if for_assets else 'to reach'} {host}."
        answer = await _ask([wish], "Allow it for this job? [y] yes, [N] no, [q] no to all hosts")
        self._no_more_hosts = answer == "q"
        return answer == "y"


async def confirm(lines: list[str], question: str) -> bool:
    """False when there is nobody to ask."""
    return has_terminal() and await _ask(lines, f"{question} [y] yes, [N] no") == "y"


def tell(*lines: str, end: str = "\n") -> None:
    print("", *map(printable, lines), sep="\n", end=end, file=sys.stderr, flush=True)


async def _ask(lines: list[str], question: str) -> str:
    tell(*lines, f"{question}: ", end="")
    # Not input(): a thread that waits in it holds a lock that Python needs in order to exit.
    typed = await asyncio.to_thread(os.read, sys.stdin.fileno(), 1024)
    word = typed.decode(errors="replace").strip().lower()
    return word[0] if word in ("yes", "always") else word
