"""The tool that searches all the documents and text files of a run."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from vlagent.errors import ToolError, UsageError
from vlagent.toolbox.context import Context
from vlagent.toolbox.documents import one_line, place_in
from vlagent.toolbox.text_files import files_of, name_of, text_of
from vlagent.toolbox.tool import tool

if TYPE_CHECKING:
    from vlagent.documents.search import Passage

TEXT_SUFFIXES = (".txt", ".md", ".rst", ".csv", ".tsv", ".json", ".yaml", ".yml", ".log")
MOST_FILES = 1000
MOST_TEXT = 5_000_000  # characters of one text file
SHOWN = 5
NOTHING = "(no document mentions it)"


@tool(browser=False)
def search_documents(context: Context, query: str) -> str:
    """Search the user's documents, and cite file and page. Use it to find which document mentions
    something."""
    from vlagent.documents.search import Index, best_of_each_page
    from vlagent.model import text_models

    passages, files = [], _searchable(context)
    for name, file in files.items():
        try:
            passages += [replace(each, source=name) for each in _passages(file, file.stat().st_mtime_ns)]
        except (UsageError, ToolError) as error:
            context.to_check.append(f"{name} was not searched: {error}")
    index = Index(passages)
    hits = index.search(query)
    if len(best_of_each_page(hits)) > 1:  # the ranker orders any passages, even those that share no word
        matching = {hit.passage for hit in hits}
        hits = [hit for hit in index.search(query, text_models.rank) if hit.passage in matching]
    lines = []
    for passage in (hit.passage for hit in best_of_each_page(hits)[:SHOWN]):
        unit = "line" if _is_text(files[passage.source]) else "page"
        lines.append(f"{passage.source}, {unit} {passage.page}: {one_line(passage.text)}")
        context.evidence.append(f"{query!r}, from {_cited(passage, files[passage.source])}")
    return "\n".join(lines) or NOTHING


def _searchable(context: Context) -> dict[str, Path]:
    from vlagent.documents.loading import is_document

    found = (file for file in files_of(context) if is_document(file) or _is_text(file))
    files: dict[str, Path] = {}
    for file in islice(found, MOST_FILES + 1):
        files[str(file) if name_of(file, context) in files else name_of(file, context)] = file
    if len(files) > MOST_FILES:
        raise ToolError(f"there are too many documents to search: the limit is {MOST_FILES:,}")
    if not files:
        raise ToolError("there are no documents; give them with --file, or their folder as --workspace")
    return files


def _is_text(file: Path) -> bool:
    return file.suffix.lower() in TEXT_SUFFIXES


@lru_cache(maxsize=MOST_FILES)
def _passages(file: Path, _changed: int) -> list["Passage"]:
    from vlagent.documents.loading import open_document
    from vlagent.documents.search import passages_of

    if _is_text(file):
        return list(_paragraphs(text_of(file, MOST_TEXT + 1)))
    with open_document(file) as document:
        return [passage for page in document for passage in passages_of(page)]


def _paragraphs(text: str) -> Iterator["Passage"]:
    """A text has no pages, so a passage's `page` is the number of its first line."""
    from vlagent.documents.search.passages import LETTERS, Passage

    if len(text) > MOST_TEXT:
        raise ToolError(f"it has over {MOST_TEXT:,} characters")
    first, kept = 0, ""
    for number, line in enumerate([*text.split("\n"), ""], 1):
        for part in textwrap.wrap(line, LETTERS) or [""]:
            if kept and (not part or len(kept) + len(part) > LETTERS):
                yield Passage("", first, (0, 0, 0, 0), kept, range(0))
                kept = ""
            first, kept = first if kept else number, f"{kept} {part}".strip()


def _cited(passage: "Passage", file: Path) -> str:
    from vlagent.documents.loading import open_document

    if _is_text(file):
        return f"{passage.source}, line {passage.page}"
    with open_document(file) as document:
        return place_in(file, passage.page, document.page(passage.page).cite(passage.box).box)
