"""How people ask for one field to be given a value."""

import re

from train.curriculum.phrases import Writer
from train.curriculum.widgets import Field

# A task worded as an outcome is saved even if it does not say so; one worded as an act is left unsent.
_OUTCOME = (
    "(set|set|change|update) (the|the|) {name} to {value}",
    "(set|change|switch|correct) (the|) {name} to {value}",
    "make the {name} {value}",
    "(the|) {name} (is now|should be) {value}",
)
_TYPE = (
    "(enter|type|put|write|input) {value} (in|into|in|for|as|under) (the|the|) {name} (field|box|||)",
    "(fill in|fill|fill out) (the|) {name} (field|) (with|with|as) {value}",
    "(enter|type) (the|) {name} {value}",
    "(in|for|under) (the|) {name} (field|box|) (enter|type|put) {value}",
)
_CHOOSE = (
    "(select|choose|pick) {value} (from|in|for|as|under) (the|the|) {name} (list|dropdown|menu|||)",
    "(select|choose|pick) {value}",
    "(select|choose|pick) (the|) {name} {value}",
    "(select|choose) the {value} {name}",
)


def order(writer: Writer, field: Field, value: str, outcome: bool | None = None) -> str:
    """An instruction that gives one field its value, worded as an outcome, as an act, or as either."""
    say = writer.say
    if outcome is None:
        outcome = writer.rng.random() < 0.4
    if field.kind == "checkbox":
        asks = field.ticks if value else field.unticks
        if asks and outcome and writer.rng.random() < 0.7:
            return writer.rng.choice(asks)
        verb = "(tick|check|check|select)" if value else "(untick|uncheck|clear)"
        if outcome:
            verb = "(enable|turn on|mark it as)" if value else "(disable|turn off)"
        return say(
            f"{verb} {{name}}",
            f"{verb} the {{name}} (box|checkbox|option)",
            name=writer.named(field.label),
        )
    templates: tuple[str, ...] = _CHOOSE if field.kind in ("select", "radio") else _TYPE
    if outcome:
        templates = _OUTCOME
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
