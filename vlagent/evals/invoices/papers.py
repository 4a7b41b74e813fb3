"""Invoices with known values, in three layouts. No model is trained on these."""

import io
import random
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from matplotlib import rc_context
from matplotlib.figure import Figure

_SUPPLIERS = (
    "Alder Paper Ltd", "Brightwater Tools Inc.", "Copperline Freight GmbH", "Dunmore Catering Ltd",
    "Eastgate Electrical LLC", "Fernhill Office Supply Co.", "Granite & Oak Joinery Ltd",
)  # fmt: skip
_GOODS = ("Copy paper, A4", "Toner", "Pallet delivery", "Cable, 50 m", "Service visit", "Shelving", "Lunches")
# What each layout calls the number, date and total, and how it writes a number and a date.
_LAYOUTS = (
    ("Invoice number:", "Date:", "Total", "INV-{:05}", "%Y-%m-%d"),
    ("Invoice No.", "Invoice date", "Total due", "{:07}", "%d %B %Y"),
    ("Invoice #", "Issued on", "Amount due", "2026/{}", "%b %d, %Y"),
)
_PAGE = (595, 842)

Text = tuple[float, float, str, int, str]  # x, y from the top, words, size and alignment


@dataclass(frozen=True)
class Paper:
    number: str
    supplier: str
    issued: date
    total: Decimal
    pdf: bytes


def make_papers(count: int, seed: int) -> list[Paper]:
    chance = random.Random(seed)
    return [_paper(serial, chance) for serial in chance.sample(range(100, 10_000), count)]


def _paper(serial: int, chance: random.Random) -> Paper:
    layout = chance.randrange(len(_LAYOUTS))
    number_label, date_label, total_label, number_format, date_format = _LAYOUTS[layout]
    number, supplier = number_format.format(serial), chance.choice(_SUPPLIERS)
    issued = date(2026, 1, 1) + timedelta(chance.randrange(330))
    texts: list[Text] = [
        (50, 70, supplier, 16, "left"),
        (50, 88, f"{chance.randrange(1, 200)} Mill Road, Leeds", 10, "left"),
        (545, 70, "INVOICE", 14, "right"),
        (50, 150, "Bill to:", 10, "left"),
        (50, 165, "Harbour Books Ltd", 10, "left"),
    ]
    facts = {number_label: number, date_label: f"{issued:{date_format}}"}
    facts |= {"Due date": f"{issued + timedelta(30):{date_format}}", "Order": f"PO-{chance.randrange(9999)}"}
    for at, (label, value) in enumerate(facts.items()):
        places = (
            [(50 + 125 * at, 215), (50 + 125 * at, 230)]
            if layout == 2
            else [(340, 150 + 16 * at), (440, 150 + 16 * at)]
        )
        texts += [(*place, words, 10, "left") for place, words in zip(places, (label, value), strict=True)]
    lines, net = [("Description", "Quantity", "Price", "Amount")], Decimal(0)
    for goods in chance.sample(_GOODS, chance.randint(1, 5)):
        quantity, price = chance.randint(1, 12), Decimal(chance.randrange(150, 40_000)) / 100
        lines.append((goods, str(quantity), f"{price:,.2f}", f"{quantity * price:,.2f}"))
        net += quantity * price
    tax = round(net / 5, 2)
    sums = {"Subtotal": net, "VAT 20%": tax, total_label: net + tax}
    for at, line in enumerate([*lines, *(("", "", label, f"{value:,.2f}") for label, value in sums.items())]):
        texts += [
            (x, 290 + 20 * at, words, 10, "right" if x > 50 else "left")
            for x, words in zip((50, 350, 450, 545), line, strict=True)
        ]
    return Paper(number, supplier, issued, net + tax, _pdf(texts))


def _pdf(texts: list[Text]) -> bytes:
    width, height = _PAGE
    with rc_context({"pdf.fonttype": 42, "text.parse_math": False}):
        figure, content = Figure(figsize=(width / 72, height / 72)), io.BytesIO()
        for x, y, words, size, alignment in texts:
            figure.text(x / width, 1 - y / height, words, size=size, ha=alignment)
        figure.savefig(content, format="pdf", metadata={"CreationDate": None})
    return content.getvalue()
