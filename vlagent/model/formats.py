"""The other ways to write a copied value. The model chooses among them."""

import re
from datetime import datetime

from PIL import ImageColor

from vlagent.core import Element
from vlagent.model.dates import dates_in

AS_WRITTEN = "as written"
_DATES = {
    "yyyy-mm-dd": "%Y-%m-%d",
    "mm/dd/yyyy": "%m/%d/%Y",
    "dd/mm/yyyy": "%d/%m/%Y",
    "dd.mm.yyyy": "%d.%m.%Y",
}
_SECRET = re.compile(r"\{\w+\}")


def formats_of(text: str) -> dict[str, str]:
    """Each format's name with the text in it, leaving out those that change nothing."""
    if _SECRET.search(text):
        return {AS_WRITTEN: text}
    others = {"upper case": text.upper(), "lower case": text.lower()}
    for written in dates_in(text):
        if written.certain and written.end - written.start == len(text):
            others = {name: written.day.strftime(layout) for name, layout in _DATES.items()}
    if (colour := text.lower().replace(" ", "")) in ImageColor.colormap:
        digits = "{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(colour))
        others |= {"#rrggbb": f"#{digits}", "rrggbb": digits}
    return {AS_WRITTEN: text} | {name: other for name, other in others.items() if other != text}


def is_shown(name: str, field: Element, task: str) -> bool:
    """Whether the field or the task spells out this format, or the field holds a value in it."""
    spelt = f"{field.name} {field.hint} {task}".lower()
    examples = re.findall(r"#?\w[\w/.-]*", f"{field.value} {field.hint}".lower())
    return name in spelt or name.replace(" ", "") in spelt or any(_is_in(name, each) for each in examples)


def _is_in(name: str, example: str) -> bool:
    if name not in _DATES:
        return "rrggbb" in name and bool(re.fullmatch(name.replace("rrggbb", "[0-9a-f]{6}"), example))
    try:
        return bool(datetime.strptime(example, _DATES[name]))
    except ValueError:
        return False
