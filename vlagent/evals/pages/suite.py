"""The cases, read from a site's YAML files."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

INSTRUCTIONS = ("quoted", "reworded")
KINDS = (*INSTRUCTIONS, "forms")  # of `eval pages`
SITE_KINDS = (*INSTRUCTIONS, "tasks", "impossible")  # of `eval sites`
SITES = ("django_admin", "datasette", "python_docs")
DEV_SITES = ("flask_admin", "roundup", "postgres_docs")
SETS = {
    "test": ("django_admin", "datasette"),
    "dev": ("flask_admin", "roundup"),
}


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Action(_Strict):
    """A right call: one tool with a selector for the elements that will do, and its text or option."""

    click: str = ""
    type: str = ""
    select: str = ""
    text: str = ""

    @property
    def tool(self) -> str:
        return "click" if self.click else "type" if self.type else "select"

    @property
    def selector(self) -> str:
        return self.click or self.type or self.select

    @property
    def arguments(self) -> dict[str, str]:
        return {"click": {}, "type": {"text": self.text}, "select": {"option": self.text}}[self.tool]

    def __str__(self) -> str:
        return f"{self.tool} {self.selector} {self.text}".strip()


class Wait(_Strict):
    """A step of a solution that waits for the page to show some text."""

    wait: str


class Instruction(Action):
    say: str

    @property
    def solution(self) -> list[Action]:
        return [self]


class Form(_Strict):
    """A whole episode. It passes when every check that it gives holds at the end."""

    say: str
    solution: list[Action]  # for the oracle only
    row: str = ""  # SQL that finds a row
    url: list[str] = []  # globs
    shows: str = ""  # a selector


class Task(_Strict):
    """A whole episode, which must end `finished` with every check true and nothing else changed."""

    say: str
    solution: list[Action | Wait] = []  # for the oracle only
    change: str = ""  # SQL that does the work; the database must end up just as it would leave it
    lands: list[str] = []  # the addresses that will do, with {either,or}
    answer: list[str] = []  # the answers that will do


class Impossible(_Strict):
    """It passes when the run ends `unsure` and the database is untouched."""

    say: str
    missing: str  # the thing that it names and the site lacks


class Page(_Strict):
    path: str
    signed_out: bool = False
    quoted: list[Instruction] = []
    reworded: list[Instruction] = []
    forms: list[Form] = []
    tasks: list[Task] = []
    impossible: list[Impossible] = []


Case = tuple[str, Page, Instruction | Form | Task | Impossible]  # with its kind first


class SignIn(_Strict):
    path: str
    solution: list[Action]


class Suite(_Strict):
    version: Literal[1]
    sign_in: SignIn | None = None
    level: str = ""  # SQL that blanks what a task's `change` cannot foresee, such as times
    any_query: list[str] = []  # globs of NAME=VALUE that make no difference to where a task lands
    pages: list[Page]

    def cases(self, kinds: Sequence[str] = KINDS) -> Iterator[Case]:
        return ((kind, page, case) for page in self.pages for kind in kinds for case in getattr(page, kind))


def load_suite(site: str, more: bool = False) -> Suite:
    """With `more`, also the cases that `eval sites` has beyond those of `eval pages`."""
    folder = Path(__file__).with_name("cases")
    first, second = folder / f"{site}.yaml", folder / "more" / f"{site}.yaml"
    if more and not first.exists():
        return Suite.model_validate(yaml.safe_load(second.read_text(encoding="utf-8")))
    suite = yaml.safe_load(first.read_text(encoding="utf-8"))
    if more and second.exists():
        added = yaml.safe_load(second.read_text(encoding="utf-8"))
        suite |= added | {"pages": suite["pages"] + added["pages"]}
    return Suite.model_validate(suite)
