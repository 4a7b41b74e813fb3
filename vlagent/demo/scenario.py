"""All that a seed decides: the numbers, the look and the wording."""

import random
from dataclasses import dataclass

from vlagent.demo.icons import ICONS

CHART_ICON = "bar chart"
MONTHS = [
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
]  # fmt: skip
CATEGORIES = {
    "region": ["North", "South", "East", "West", "Central"],
    "product": ["Chairs", "Desks", "Lamps", "Shelves", "Sofas", "Rugs"],
    "day": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"],
}
TASKS = (
    "Log in as {user} with password {{PASSWORD}}, click the bar chart icon, read the value for {asked} "
    "from the chart, enter it in the {field} field and submit the form.",
    "Sign in as {user} with password {{PASSWORD}}, click the bar chart icon, read the value for {asked} "
    "from the chart, type it into the {field} field and submit the form.",
    "Log in as {user} with password {{PASSWORD}}. Click the bar chart icon. Read the value for {asked} "
    "from the chart, enter it in the {field} field, then submit the form.",
)


@dataclass(frozen=True)
class Theme:
    page: str
    card: str
    text: str
    muted: str
    rule: str
    accents: tuple[str, ...]


THEMES = (
    Theme("#f3f5f9", "#ffffff", "#1c2433", "#5b6678", "#dde2ea", ("#2563eb", "#0f766e", "#7c3aed")),
    Theme("#f7f3ec", "#fffdf9", "#33291c", "#71634f", "#e6dccb", ("#c2410c", "#4d7c0f", "#be123c")),
    Theme("#11161f", "#1c2431", "#e8edf5", "#a3aec0", "#364154", ("#60a5fa", "#34d399", "#fbbf24")),
)


@dataclass(frozen=True)
class Scenario:
    user: str
    title: str
    values: dict[str, int]
    asked: str
    field: str
    task: str
    views: dict[str, str]  # a meaningless address to its icon, in the order shown
    theme: Theme
    accent: str
    bar_colour: str
    side_bar: bool
    note_first: bool
    sign_in: str
    submit: str

    @classmethod
    def from_seed(cls, seed: int) -> "Scenario":
        rng = random.Random(seed)
        kind = rng.choice(["month", "month", "month", *CATEGORIES])
        first = rng.randrange(7)
        labels = CATEGORIES.get(kind) or MONTHS[first : first + rng.randint(4, 6)]
        top = rng.choice([60, 100, 400, 900])
        values = dict(zip(labels, rng.sample(range(top // 6, top), len(labels)), strict=True))
        icons = [CHART_ICON, *rng.sample([icon for icon in ICONS if icon != CHART_ICON], rng.randint(3, 5))]
        rng.shuffle(icons)
        user, asked = rng.choice(["ada", "grace", "alan", "edsger"]), rng.choice(labels)
        field = rng.choice(["Units sold", "Units sold", "Orders", "Quantity"])
        theme = rng.choice(THEMES)
        return cls(
            user=user,
            title=f"{field} by {kind}",
            values=values,
            asked=asked,
            field=field,
            task=rng.choice(TASKS).format(user=user, asked=asked, field=field),
            views={str(rng.randrange(10**7, 10**8)): icon for icon in icons},
            theme=theme,
            accent=rng.choice(theme.accents),
            bar_colour=rng.choice(theme.accents),
            side_bar=rng.random() < 0.5,
            note_first=rng.random() < 0.5,
            sign_in=rng.choice(["Log in", "Sign in"]),
            submit=rng.choice(["Submit", "Submit", "Submit figure"]),
        )
