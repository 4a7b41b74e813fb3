"""Controls and their markup."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from html import escape
from random import Random

from train.curriculum.lesson import Move


@dataclass
class Control:
    """Something to click."""

    label: str
    role: str = "link"
    asks: Sequence[str] = ()
    looks: Sequence[str] = ()  # what its icon is called, when that is all that it shows
    icon: str = ""
    key: str = ""

    def __post_init__(self) -> None:
        self.key = self.key or self.label.lower()

    def html(self) -> str:
        content, key = self.icon or escape(self.label), f'data-key="{escape(self.key)}"'
        match self.role:
            case "link":
                return f'<a href="#" {key}>{content}</a>'
            case "button" | "submit":
                return f'<button type="{self.role}" class="btn btn-primary button" {key}>{content}</button>'
            case "clickable":
                return f'<span style="cursor:pointer" {key}>{content}</span>'
        return f'<span role="{self.role}" tabindex="0" {key}>{content}</span>'


@dataclass
class Field:
    """Something to fill in. `kind` is an input's type, or textarea, select or radio."""

    label: str
    kind: str = "text"
    makes: str | list[str] = "word"  # see Writer.value; for a select or radio, its options
    called: Sequence[str] = ()
    ticks: Sequence[str] = ()
    unticks: Sequence[str] = ()
    value: str = ""  # a ticked checkbox has any
    required: bool = False
    name: str = ""  # in the word list's tasks
    format: str = ""  # such as dd/mm/yyyy, shown with the label
    key: str = field(init=False)

    def __post_init__(self) -> None:
        self.key = f"field {self.label.lower()}"

    def moves(self, value: str) -> list[Move]:
        """What gives the field this value; nothing if it has it."""
        if value == self.value:
            return []
        match self.kind:
            case "checkbox":
                return [Move("click", self.key)]
            case "radio":
                return [Move("click", f"{self.key} {value}")]
            case "select":
                return [Move("select", self.key, {"option": value})]
            case "file":
                return [Move("upload", self.key, {"path": value}, f"attached {value}")]
        return [Move("type", self.key, {"text": value})]

    def html(self, layout: str, suffix: str = "") -> str:
        hint = f" ({self.format})" if self.format else ""
        label = escape(self.label + hint + suffix + (" *" if self.required and suffix else ""))
        shared = f'data-key="{escape(self.key)}"' + " required" * self.required
        if self.kind == "radio":
            choices = "".join(
                f'<label><input type="radio" name="{label}" data-key="{escape(f"{self.key} {option}")}"'
                f"{' checked' * (option == self.value)}> {escape(option)}</label> "
                for option in self.makes
            )
            return f"<fieldset><legend>{label}</legend>{choices}</fieldset>"
        if self.kind == "checkbox":
            box = f'<input type="checkbox" {shared}{" checked" * bool(self.value)}>'
            return f"<div><label>{box} {escape(self.label)}</label></div>"
        if layout == "placeholder":
            shared += f' {"aria-label" if self.kind == "select" else "placeholder"}="{label}"'
        if layout in ("unnamed", "text"):
            shared += f' name="{escape(self.label)}"'
        if self.kind == "select":
            options = self.makes if self.value in self.makes else [self.value, *self.makes]
            listed = "".join(
                f"<option{' selected' * (o == self.value)}>{escape(o)}</option>" for o in options
            )
            control = f"<select {shared}>{listed}</select>"
        elif self.kind == "textarea":
            control = f"<textarea {shared}>{escape(self.value)}</textarea>"
        else:
            control = f'<input type="{self.kind}" value="{escape(self.value)}" {shared}>'
        return {
            "placeholder": f"<div>{control}</div>",
            "unnamed": f"<div>{control}</div>",
            "table": f"<table><tr><th>{label}</th><td>{control}</td></tr></table>",
            "text": f"<div><div>{label}</div>{control}</div>",
            "label": f"<p><label>{label}</label> {control}</p>",
        }[layout]


def bar(controls: Iterable[Control], tag: str = "div") -> str:
    row = "".join(control.html() for control in controls)
    return f'<{tag} style="display:flex;flex-wrap:wrap;gap:12px;align-items:center">{row}</{tag}>'


def section(heading: str, content: str) -> str:
    return f"<section><h3>{escape(heading)}</h3>{content}</section>" if heading else f"<div>{content}</div>"


def table(head: Sequence[str], rows: Sequence[Sequence[str]], as_cards: bool = False) -> str:
    """Cells are markup."""
    if as_cards:
        return "<ul>" + "".join(f"<li>{' · '.join(row)}</li>" for row in rows) + "</ul>"
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f'<table class="table"><tr>{"".join(f"<th>{cell}</th>" for cell in head)}</tr>{body}</table>'


def dialog(rng: Random, title: str, content: str) -> str:
    role = 'role="dialog"' if rng.random() < 0.8 else ""
    return (
        '<div style="position:fixed;inset:0;background:#0008;z-index:9;display:grid;place-items:center">'
        f'<div {role} style="background:#999;padding:24px"><h4>{escape(title)}</h4>{content}</div></div>'
    )
