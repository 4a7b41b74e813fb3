"""`download` for flows: a workspace gets each file once, however often a flow is run."""

import filecmp
import hashlib
import json
import re
from pathlib import Path

from vlagent.browser.workspace import safe_name
from vlagent.core import Target
from vlagent.guard.home import state_file, write_privately
from vlagent.toolbox import files
from vlagent.toolbox.builtin import browser_tool, control_of
from vlagent.toolbox.context import Context

FETCHED = "already fetched"


@browser_tool()
async def download(
    context: Context, target: Target, name: str = "", about: str = "", again: bool = False
) -> str:
    """Save the file behind a link or button, unless the workspace has it. `about` tells like links apart."""
    workspace, name = context.workspace, name and safe_name(name)
    note = await _note_for(context, target, about)
    known = name or (note.read_text(encoding="utf-8") if note and note.is_file() else "")
    if known and not again and (workspace / known).is_file():
        return f"{FETCHED} {known}"
    await files.download.function(context, target=target)
    saved = workspace / await context.browser.downloads[-1]
    saved = saved.replace(workspace / name) if name else _without_copy(saved)
    if note:
        write_privately(note, saved.name)
    return f"saved {saved.name}"


async def _note_for(context: Context, target: Target, about: str) -> Path | None:
    """Where its file's name is kept. A button outside a row may give another file at each click."""
    href = (await (await control_of(context, target)).facts()).href
    page = context.observation.url
    is_address = href.startswith("http") and href.partition("#")[0] != page.partition("#")[0]
    if not (is_address or re.search(r"\d", target.context)):
        return None
    source = [str(context.workspace), href if is_address else page, target.name, target.context, about]
    return state_file("downloads", hashlib.sha256(json.dumps(source).encode()).hexdigest()[:40])


def _without_copy(saved: Path) -> Path:
    """An address may change at each visit, and a kill may come before the note is written."""
    stem, _, number = saved.stem.rpartition("-")
    stems = (
        [stem, *(f"{stem}-{n}" for n in range(2, int(number)))]
        if stem and re.fullmatch(r"\d{1,3}", number)
        else []
    )
    for earlier in map(saved.with_stem, stems):
        if earlier.is_file() and filecmp.cmp(earlier, saved, shallow=False):
            saved.unlink()
            return earlier
    return saved
