"""Read-only date fields that open a calendar."""

import re
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from train.curriculum.live.play import Scene, call
from train.curriculum.live.widgets.exercise import clicks, mount
from train.curriculum.live.widgets.part import Part, labelled, state
from train.curriculum.site import Site
from vlagent.core import Call

LABELS = (
    "Date", "Due date", "Start date", "End date", "Check-in", "Check-out", "Departure", "Return", "Delivery date",
    "Deadline", "Appointment", "Expiry date", "Publish on", "Invoice date", "Pick-up day", "Event date", "Renewal",
)  # fmt: skip


class Calendar(NamedTuple):
    earlier: str
    later: str
    days: str  # of the month that it shows
    style_sheets: list[str]


CALENDARS = {
    "flatpickr": Calendar(
        ".flatpickr-prev-month",
        ".flatpickr-next-month",
        ".flatpickr-day:not(.prevMonthDay, .nextMonthDay)",
        [f"flatpickr/dist/themes/{name}.css" for name in ("light", "dark", "airbnb", "material_blue")],
    ),
    "pikaday": Calendar(".pika-prev", ".pika-next", ".pika-day", ["pikaday/css/pikaday.css"]),
    "air": Calendar(
        "[data-action=prev]",
        "[data-action=next]",
        ".-day-:not(.-other-month-)",
        ["air-datepicker/air-datepicker.css"],
    ),
    "datepicker": Calendar(
        ".prev-button",
        ".next-button",
        ".day:not(.prev, .next)",
        ["vanillajs-datepicker/dist/css/datepicker.min.css"],
    ),
}


def date_parts(site: Site, count: int) -> list[Part]:
    rng = site.rng
    library, start = rng.choice(list(CALENDARS)), date(2015, 1, 1) + timedelta(rng.randrange(5500))
    return [
        _part(site, f"date{n}", label, library, start) for n, label in enumerate(rng.sample(LABELS, count))
    ]


def _part(site: Site, key: str, label: str, library: str, start: date) -> Part:
    rng, writer, calendar = site.rng, site.writer, CALENDARS[library]
    reach = rng.choice([20, 45, 45, 45, 90, 90, 90, 220])
    wanted = start + timedelta(rng.choice([-1, 1, 1]) * rng.randint(1, reach))
    chosen = str(start) if rng.random() < 0.3 else ""
    options = mount(
        library, start=str(start), chosen=chosen, style=rng.randrange(3), monday=rng.random() < 0.5
    )
    hint = writer.say("(||Select a date|Choose a day|Pick a date)")
    field = (
        f'<input id="{key}" type="text" class="form-control input" readonly placeholder="{hint}" {options}>'
    )
    ask = writer.say(
        "(set|change) (the|) {label} to {day}",
        "(pick|choose|select|enter|use) {day} (as the|for the|for|as) {label}",
        "(pick|choose|select) {day} in the {label} (calendar|field|picker)",
        "{label} (should be|is|must be) {day}",
        label=writer.named(label),
        day=_written(rng, wanted),
    )

    async def moves(scene: Scene) -> list[Call] | None:
        picked, shown = await state(scene, key)
        if picked == str(wanted):
            return None
        if not shown:
            return await clicks(scene, f"#{key}")
        if shown != [wanted.year, wanted.month]:
            arrow = calendar.later if shown < [wanted.year, wanted.month] else calendar.earlier
            return await clicks(scene, f"#{key}-popup {arrow}")
        days = await scene.all(f"#{key}-popup {calendar.days}")
        return [call("click", day) for day in days if re.search(rf"\b{wanted.day}\b", day.name)]

    return Part(labelled(site, key, label, field), ask, moves, [rng.choice(calendar.style_sheets)])


def _written(rng: Random, day: date) -> str:
    """A slash date has its month first, unless its day cannot be taken for a month."""
    ending = "th" if 10 < day.day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    styles = ["%Y-%m-%d", "%m/%d/%Y", f"%B {day.day}, %Y", f"{day.day} %B %Y"] * 2
    styles += [f"%b {day.day}, %Y", f"{day.day} %b %Y", f"%B {day.day}{ending}, %Y"]
    return day.strftime(rng.choice(styles + ["%d/%m/%Y", "%d.%m.%Y"] * (day.day > 12)))
