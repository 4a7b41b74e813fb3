"""The cases, read from one YAML file a site."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

KINDS = ("quoted", "reworded", "forms")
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


class Page(_Strict):
    path: str
    signed_out: bool = False
    quoted: list[Instruction] = []
    reworded: list[Instruction] = []
    forms: list[Form] = []


Case = tuple[str, Page, Instruction | Form]  # with its kind first


class SignIn(_Strict):
    path: str
    solution: list[Action]


class Suite(_Strict):
    version: Literal[1]
    sign_in: SignIn | None = None
    pages: list[Page]

    def cases(self, kinds: Sequence[str] = KINDS) -> Iterator[Case]:
        return ((kind, page, case) for page in self.pages for kind in kinds for case in getattr(page, kind))


def load_suite(site: str) -> Suite:
    path = Path(__file__).with_name("cases") / f"{site}.yaml"
    return Suite.model_validate(yaml.safe_load(path.read_text(encoding="utf-8")))
