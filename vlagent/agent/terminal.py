"""Talking to the person at the terminal."""

import asyncio
import os
import sys
import unicodedata

from vlagent.core import Write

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


class AskAtTerminal:
    """Asks about each write of one run, and remembers a yes for the run."""

    def __init__(self) -> None:
        self._approved: set[tuple[str, str]] = set()

    async def __call__(self, write: Write) -> bool:
        if (write.method, write.target) in self._approved:
            return True
        lines = [f"About to send {write.method} {write.target}"]
        lines += [f"    {name} = {value}" for name, value in write.fields.items()]
        print("", *map(printable, lines), sep="\n", file=sys.stderr)
        print("Send it? [y] once, [a] always in this run, [N] no: ", end="", file=sys.stderr, flush=True)
        # Not input(): a thread that waits in it holds a lock that Python needs in order to exit.
        typed = await asyncio.to_thread(os.read, sys.stdin.fileno(), 1024)
        answer = typed.strip().lower()
        if answer in (b"a", b"always"):
            self._approved.add((write.method, write.target))
        return answer in (b"y", b"yes", b"a", b"always")
