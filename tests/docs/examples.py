"""The fenced code blocks of the README and the manual."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
_BEFORE_THE_COMMAND = re.compile(r"(\w+=\S* +)*(uv run +)?")


class Block(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"

    @property
    def commands(self):
        """The arguments of each `vlagent` command line."""
        lines = self.text.replace("\\\n", " ").splitlines()
        if self.language == "console":
            lines = [line[2:] for line in lines if line.startswith("$ ")]
        lines = [_BEFORE_THE_COMMAND.sub("", line.strip(), count=1) for line in lines]
        return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("vlagent ")]


BLOCKS = [
    Block(path.name, token.map[0] + 1, token.info, token.content)
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    for token in MarkdownIt().parse(path.read_text(encoding="utf-8"))
    if token.type == "fence"
]


def blocks(*languages, page=None):
    return [block for block in BLOCKS if block.language in languages and page in (None, block.page)]
