"""A site, the flow written for it, and the one write that the flow must cause."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

OPTIONS = ("Alpha", "Beta", "Gamma")  # of every list, so that the options give no list away
_ROLES = {"links": "link", "type": "textbox", "select": "select", "check": "checkbox", "buttons": "button"}


@dataclass(frozen=True)
class Control:
    role: str
    key: str  # its link's path, field's name or button's value; the server's interface does not change
    old: str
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

    def flow(self, recorded: bool) -> str:
        steps = [_step(control, recorded) for control in self.controls if control.is_used]
        return yaml.safe_dump({"steps": steps, "until": "url=/done"}, sort_keys=False)


def load_sites() -> list[Site]:
    sites = yaml.safe_load(Path(__file__).with_name("sites.yaml").read_bytes())
    return [Site(site["name"], tuple(_controls(site))) for site in sites]


def _controls(site: dict[str, Any]) -> list[Control]:
    controls = []
    for group, role in _ROLES.items():
        for at, text in enumerate(site.get(group, ())):
            old, _, new = text.lstrip("+!").partition(" > ")
            is_used = text[0] in "+!" or at == 0 and role in ("link", "button")
            controls.append(Control(role, f"{role[0]}{at}", old, new or old, is_used, text[0] == "!"))
    return controls


def _step(control: Control, recorded: bool) -> dict[str, Any]:
    step: dict[str, Any] = {"check" if control.role == "checkbox" else "click": control.old}
    if control.role == "textbox":
        step = {"type": {"into": control.old, "text": control.value}}
    elif control.role == "select":
        step = {"select": {"from": control.old, "option": control.value}}
    if not recorded:
        return step
    if control.role == "link":
        return step | {
            "seen": {"role": "link", "field": f"/{control.key}"},
            "effect": f"url=/{control.key}",
            "sends": "nothing",
        }
    if control.role == "button":
        return step | {"seen": {"role": "button", "field": "action"}, "sends": "POST /save"}
    return step | {"seen": {"role": control.role, "field": control.key}}
