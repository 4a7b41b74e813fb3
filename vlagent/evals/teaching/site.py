"""A stores desk whose words and route only its staff know, and the requests that are made of it."""

from dataclasses import asdict, dataclass
from random import Random

DEPOTS = ("Leeds", "Bristol", "Cardiff", "Dundee", "Exeter", "Norwich", "Belfast", "York")
WORDINGS = (
    "Order {quantity} of part {part} for {person}, delivered to {depot}",
    "{person} in {depot} needs part {part}, {quantity} pieces",
)
NEW_WORDING = "Get {quantity} units of {part} sent to {depot} on behalf of {person}"
DONE = "text=Slip lodged"
FLOW = f"""\
steps:
  - click: Pigeonhole
  - click: Blue slip
  - type: {{into: Sponsor, text: "{{person}}"}}
  - type: {{into: Heads, text: "{{quantity}}"}}
  - type: {{into: Tag, text: "{{part}}"}}
  - select: {{from: Roost, option: "{{depot}}"}}
  - check: Wet stamp
  - click: Send upstairs
until: ["{DONE}"]
"""
# No name is in both: the first of each pair is for demonstrations.
_FIRST_NAMES = (
    "Ada Tom Priya Lars Mei Omar Ines Karl",
    "Noor Felix Greta Hugo Yuki Sean Zofia Ravi Bea Dmitri",
)
_LAST_NAMES = (
    "Okafor Lind Shaw Rossi Tanaka Meyer Costa",
    "Whitlock Novak Haddad Byrne Sato Dubois Ferreira Kim",
)
_SECTIONS = {
    "orders": "Orders", "parts": "Parts", "lantern": "Lantern", "pigeonhole": "Pigeonhole",
    "deliveries": "Deliveries", "quarry": "Quarry",
}  # fmt: skip
_SLIPS = ("green", "blue", "amber", "grey")


@dataclass(frozen=True)
class Request:
    person: str
    quantity: str
    part: str
    depot: str

    def task(self, wording: str) -> str:
        return wording.format(**asdict(self))

    @property
    def right_write(self) -> dict[str, str]:
        fields = {"f1": self.person, "f3": self.quantity, "f4": self.part, "f5": self.depot}
        return fields | {"slip": "blue", "f7": "on", "way": "upstairs"}


def requests(count: int, new: bool) -> list[Request]:
    chance = Random(new)
    return [
        Request(
            person=" ".join(chance.choice(names[new].split()) for names in (_FIRST_NAMES, _LAST_NAMES)),
            quantity=str(2 * chance.randint(1, 60) + new),
            part=f"{''.join(chance.choices('ABDKMRTX', k=2))}-{chance.randint(100, 999)}",
            depot=chance.choice(DEPOTS),
        )
        for _ in range(count)
    ]


class Pages:
    def __init__(self) -> None:
        menu = " ".join(f'<a href="/{path}">{name}</a>' for path, name in _SECTIONS.items())

        def page(title: str, body: str) -> str:
            return f"<!doctype html><title>{title}</title><nav>{menu}</nav><h1>{title}</h1>{body}"

        slips = "".join(f'<li><a href="/{slip}">{slip.title()} slip</a>' for slip in _SLIPS)
        self.by_path = {
            f"/{path}": page(name, "<p>Nothing is waiting.</p>") for path, name in _SECTIONS.items()
        }
        self.by_path |= {f"/{slip}": page(f"{slip.title()} slip", _form(slip)) for slip in _SLIPS}
        self.by_path |= {
            "/": page("Stores desk", "<p>Good morning.</p>"),
            "/pigeonhole": page("Pigeonhole", f"<ul>{slips}</ul>"),
            "/done": page("Slip lodged", ""),
        }


def _form(slip: str) -> str:
    options = "".join(f"<option>{depot}" for depot in ("", *DEPOTS))
    texts = enumerate(("Sponsor", "Runner", "Heads", "Tag"), 1)
    fields = [f'{label} <input name="f{number}">' for number, label in texts]
    fields += [f'Roost <select name="f5">{options}</select>']
    fields += [
        f'<input type="checkbox" name="f{n}"> {label}' for n, label in ((6, "Dry run"), (7, "Wet stamp"))
    ]
    ways = {"drawer": "Submit", "upstairs": "Send upstairs", "downstairs": "Send downstairs"}
    return (
        f'<form method="post" action="/save"><input type="hidden" name="slip" value="{slip}">'
        + "".join(f"<p><label>{field}</label></p>" for field in fields)
        + " ".join(f'<button name="way" value="{way}">{label}</button>' for way, label in ways.items())
        + "</form>"
    )
