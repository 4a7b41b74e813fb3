"""Tools that keep notes across runs. Only a note in the task's own words counts as the user's."""

import re

from vlagent.toolbox import notes
from vlagent.toolbox.context import Context
from vlagent.toolbox.documents import off_the_loop, one_line
from vlagent.toolbox.tool import tool

RECALLED = 5
NOTHING = "(no note mentions it)"


@tool("write", browser=False)
async def remember(context: Context, note: str) -> str:
    """Keep a note for later runs. Use it when asked to remember something."""
    text, url = one_line(context.secrets.mask(note)), context.observation.url
    page = re.split("[?#]", url)[0] if url.startswith("http") else ""
    await off_the_loop(notes.keep, text, _words(text) in _words(context.task), page)
    return "noted"


@tool(browser=False)
async def recall(context: Context, about: str) -> str:
    """Look up notes kept in earlier runs. Use it for something that you were asked to remember."""
    found = await off_the_loop(_matching, about)
    for note in found:
        (context.evidence if note.trusted else context.to_check).append(f"recalled note {note.id}: {note}")
    return "\n".join(map(str, found)) or NOTHING


def _matching(about: str) -> list[notes.Note]:
    """The best first, and among equals the newest. With no word to look for, the newest."""
    from vlagent.documents.search import Index, Passage
    from vlagent.documents.search.terms import terms

    kept = notes.all_notes()[::-1]
    if not (kept and terms(about)):
        return kept[:RECALLED]
    index = Index(Passage("", at, (0, 0, 0, 0), note.text, range(0)) for at, note in enumerate(kept))
    return [kept[hit.passage.page] for hit in index.search(about)[:RECALLED]]


def _words(text: str) -> str:
    return " ".join(["", *(word.strip(".,;:!?\"'“”") for word in text.casefold().split()), ""])
