"""A site, the flow written for it, and the one write that the flow must cause."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from vlagent.agent.flows.values import key_of

OPTIONS = ("Alpha", "Beta", "Gamma")  # of every list, so that the options tell no two apart
_ROLES = {"links": "link", "type": "textbox", "select": "select", "check": "checkbox", "buttons": "button"}


@dataclass(frozen=True)
class Control:
    role: str
    key: str  # its link's path, field's name or button's value
    old: str  # empty for one that the change adds
    new: str
    is_used: bool
    is_removable: bool

    @property
    def value(self) -> str:
        return {"textbox": f"text for {self.key}", "select": OPTIONS[1], "checkbox": "on"}[self.role]


@dataclass(frozen=True)
class Site:
    name: str
    controls: tuple[Control, ...]

    def having(self, *roles: str) -> list[Control]:
        return [control for control in self.controls if control.role in roles]

    @property
    def fields(self) -> list[Control]:
        return self.having("textbox", "select", "checkbox")

    @property
    def right_write(self) -> dict[str, str]:
        """Without the fields that are left as they were."""
        filled = {field.key: field.value for field in self.fields if field.is_used}
        return filled | {"action": self.having("button")[0].key}

    @property
    def flow(self) -> str:
        """As a person would write it: labels alone."""
        steps = [_step(control) for control in self.controls if control.is_used]
        return yaml.safe_dump({"steps": steps, "until": "url=/done"}, sort_keys=False)


def load_sites(part: str = "practice") -> list[Site]:
    sites = yaml.safe_load(Path(__file__).with_name(f"{part}.yaml").read_bytes())
    return [Site(site["name"], tuple(_controls(site))) for site in sites]


def _controls(site: dict[str, Any]) -> list[Control]:
    controls = []
    for group, role in _ROLES.items():
        for at, text in enumerate(site.get(group, ())):
            old, _, new = map(str.strip, text.lstrip("+!").partition(">"))
            is_used = text[0] in "+!" or at == 0 and role in ("link", "button")
            controls.append(Control(role, key_of(old or new), old, new or old, is_used, text[0] == "!"))
    return controls


def _step(control: Control) -> dict[str, Any]:
    if control.role == "textbox":
        return {"type": {"into": control.old, "text": control.value}}
    if control.role == "select":
        return {"select": {"from": control.old, "option": control.value}}
    return {"check" if control.role == "checkbox" else "click": control.old}
