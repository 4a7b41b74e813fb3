"""How people ask for one field to be given a value."""

import re

from train.curriculum.phrases import Writer
from train.curriculum.widgets import Field

_SET = (
    "(set|set|change|update) (the|the|) {name} to {value}",
    "(enter|type|put|write|input) {value} (in|into|in|for|as|under) (the|the|) {name} (field|box|||)",
    "(fill in|fill|fill out) (the|) {name} (field|) (with|with|as) {value}",
    "(enter|type) (the|) {name} {value}",
    "(in|for|under) (the|) {name} (field|box|) (enter|type|put) {value}",
    "use {value} (as|for) the {name}",
    "make the {name} {value}",
    "(the|) {name} (is|should be) {value}",
)
_CHOOSE = (
    "(select|choose|pick) {value} (from|in|for|as|under) (the|the|) {name} (list|dropdown|menu|||)",
    "(set|change|switch) (the|) {name} to {value}",
    "(select|choose|pick) {value}",
    "(select|choose|pick) (the|) {name} {value}",
    "(select|choose) the {value} {name}",
    "(the|) {name} (is|should be) {value}",
)


def order(writer: Writer, field: Field, value: str) -> str:
    """An instruction that gives one field its value."""
    say = writer.say
    if field.kind == "checkbox":
        asks = field.ticks if value else field.unticks
        if asks and writer.rng.random() < 0.35:
            return writer.rng.choice(asks)
        verb = (
            "(tick|check|check|enable|turn on|select|mark it as)"
            if value
            else "(untick|uncheck|disable|turn off|clear)"
        )
        return say(
            f"{verb} {{name}}",
            f"{verb} the {{name}} (box|checkbox|option)",
            name=writer.named(field.label),
        )
    templates: tuple[str, ...] = _CHOOSE if field.kind in ("select", "radio") else _SET
    if field.kind == "file":
        templates = ("(upload|attach) (the file|) {value} (|as the {name}|to {name})",)
    return say(*templates, name=name_of(writer, field), value=spoken(writer, field, value))


def name_of(writer: Writer, field: Field) -> str:
    if field.called and writer.rng.random() < 0.28:
        return writer.rng.choice(field.called)
    plain = re.sub(r" \(.*\)", "", field.label).replace("_", " ")
    return writer.named(plain if writer.rng.random() < 0.8 else field.label)


def spoken(writer: Writer, field: Field, value: str) -> str:
    lower = field.kind in ("select", "radio") and writer.rng.random() < 0.25
    return value.lower() if lower else writer.quoted(value)
