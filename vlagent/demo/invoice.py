"""An invoice that a seed decides, as a PDF with a text layer."""

import io
import random
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from vlagent.demo.scenario import CATEGORIES, MONTHS

SELLERS = ("Alder Furniture Ltd", "Harbour Office Supply", "Northfield Interiors")
A4_INCHES = (8.27, 11.69)


@dataclass(frozen=True)
class Invoice:
    seller: str
    number: str
    order: str
    issued: date
    items: list[tuple[str, int, Decimal]]  # what, how many, and the price of one

    @classmethod
    def from_seed(cls, seed: int) -> "Invoice":
        rng = random.Random(seed)
        goods = rng.sample(CATEGORIES["product"], rng.randint(2, 4))
        return cls(
            seller=rng.choice(SELLERS),
            number=f"{rng.choice(['INV-', 'A', ''])}{rng.randrange(10_000, 100_000)}",
            order=f"PO-{rng.randrange(1000, 10_000)}",
            issued=date(2025, 1, 1) + timedelta(rng.randrange(365)),
            items=[(name, rng.randint(1, 8), Decimal(rng.randrange(1500, 30_000)) / 100) for name in goods],
        )

    @property
    def subtotal(self) -> Decimal:
        return sum((count * price for _, count, price in self.items), Decimal())

    @property
    def total(self) -> Decimal:
        return round(self.subtotal * Decimal("1.2"), 2)

    def as_pdf(self) -> bytes:
        from matplotlib import rc_context  # slow to import, and only this run needs it
        from matplotlib.figure import Figure

        page, pdf = Figure(figsize=A4_INCHES), io.BytesIO()

        def line(number: float, *cells: tuple[float, str], **style: Any) -> None:
            """A cell in the right half of the page ends at its place."""
            for x, text in cells:
                align = "right" if x > 0.5 else "left"
                page.text(x, 0.92 - 0.022 * number, text, ha=align, parse_math=False, **{"size": 10, **style})

        line(0, (0.1, self.seller), (0.9, "INVOICE"), size=16, weight="bold")
        facts = {
            "Invoice number:": self.number,
            "Invoice date:": _written(self.issued),
            "Due date:": _written(self.issued + timedelta(30)),
            "Order number:": self.order,
        }
        for at, (label, text) in enumerate(facts.items(), 3):
            line(at, (0.1, label), (0.27, text))
        columns = (0.1, 0.56, 0.73, 0.9)
        line(
            9, *zip(columns, ("Description", "Quantity", "Unit price", "Amount"), strict=True), weight="bold"
        )
        for at, (name, count, price) in enumerate(self.items, 10):
            line(at, *zip(columns, (name, str(count), f"{price:,.2f}", f"{count * price:,.2f}"), strict=True))
        line(15, (0.73, "Subtotal"), (0.9, f"{self.subtotal:,.2f}"))
        line(16, (0.73, "VAT 20%"), (0.9, f"{self.total - self.subtotal:,.2f}"))
        line(17, (0.73, "Total"), (0.9, f"£{self.total:,.2f}"), weight="bold")
        with rc_context({"pdf.fonttype": 42}):  # real fonts, so the text can be selected
            page.savefig(pdf, format="pdf")
        return pdf.getvalue()


def _written(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
