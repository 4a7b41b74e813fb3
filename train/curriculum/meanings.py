"""Data for the sentence encoder: labels with the ways that people ask for them."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from train.curriculum.assets import teaches_meanings, words
from train.curriculum.phrases import Writer
from vlagent.model.files import write_whole

_ABOUT = "(Open the page about|I want to read about|Show me the section on|Where do I learn about) {ask}"


def write_meanings(out: Path) -> None:
    lines = [json.dumps({"asks": asks}) + "\n" for asks in _groups(Writer(Random(0)))]
    write_whole(out, lambda path: path.write_text("".join(lines), encoding="utf-8"))


def _groups(writer: Writer) -> Iterator[dict[str, list[str]]]:
    rng = writer.rng
    for screen in teaches_meanings("screens-*"):
        yield {
            label: [ask.replace("{}", writer.value(values[0]) if values else "") for ask in asks]
            for _, label, _, asks, *values in screen["controls"]
        }
    for form in teaches_meanings("forms*"):
        yield {
            rng.choice(field["labels"]): [*field.get("called", []), *field.get("tick", [])]
            + [writer.value(field["value"]) for _ in range("value" in field)]
            for field in form["fields"].values()
        }
    for manual in teaches_meanings("manuals*"):
        parts = [part for chapter in manual["chapters"] for part in (chapter, *chapter["pages"])]
        for some in (parts[::2], parts[1::2]):
            yield {part["title"]: [*part["asks"], writer.say(_ABOUT, ask=part["asks"][0])] for part in some}
    traits = [trait for trait in teaches_meanings("traits") if "called" in trait]
    for _ in range(24):
        yield {rng.choice(trait["labels"]): _ways_to_mean(writer, trait) for trait in rng.sample(traits, 8)}
    for entries, names in ((teaches_meanings("controls"), "labels"), (words("icons"), "looks")):
        for start in range(0, len(entries), 12):
            for _ in range(2):
                yield {rng.choice(entry[names]): entry["asks"] for entry in entries[start : start + 12]}


def _ways_to_mean(writer: Writer, trait: dict[str, list[str]]) -> list[str]:
    templates = [template for key in ("called", "news", "orders", "asks") for template in trait.get(key, [])]
    return [writer.say(template, r="it", v="...") for template in templates]
