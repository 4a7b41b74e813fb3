"""Invoices on A4."""

from train.documents.pages import (
    LEFT,
    MIDDLE,
    RIGHT,
    Part,
    currency,
    number_by_reference,
    one_line_sender,
    side_by_side,
)
from train.documents.paper import Align, Said
from train.documents.parts import Writer


def invoice(w: Writer) -> None:
    paper, values = w.paper, w.values
    details = w.some(
        number=0.87,
        date=0.96,
        due_date=0.55,
        order_number=0.35,
        customer_number=0.35,
        reference=0.15,
        delivery_date=0.2,
        order_date=0.15,
        terms=0.2,
        staff=0.15,
        currency=0.08,
        payment_method=0.15,
    )
    paid = w.chance(0.2)  # it calls itself a receipt
    if paid and w.chance(0.6):
        details = ["reference", *(name for name in details if name not in ("number", "reference"))]
    details += w.others(w.rng.choice([0, 0, 1, 3]))
    if w.chance(0.4):
        w.rng.shuffle(details)
    contacts = w.some(phone=0.6, fax=0.15, email=0.5, website=0.3, tax_id=0.6)
    in_footer, in_title = w.chance(0.15), "number" in details and w.chance(0.2)

    def seller(x: float) -> None:
        if not in_footer:
            align: Align = "right" if x > LEFT and w.chance(0.4) else "left"
            x = RIGHT if align == "right" else x
            w.party("seller", x, align, labelled=w.chance(0.2), scale=w.rng.choice([1, 1, 1.3, 1.7]))
            w.contacts(contacts[:3], x, align)
            del contacts[:3]

    def title(x: float) -> None:
        name = values.label("receipt" if paid else "invoice")
        if not in_title:
            paper.state("title", Said(name, name), paper.line(x, name, scale=w.rng.uniform(1.2, 2.4)))
            return
        number, day = values.of("number"), values.of("date")
        dated = "date" in details and w.chance(0.4)
        link = {"en": "of", "de": "vom", "fr": "du", "nl": "van", "ko": "/"}[values.language]
        sign = values.pick(f" |  # |  {values.label('identifier')} ")
        places = paper.line(x, f"{name}{sign or ' '}{number.text}" + f" {link} {day.text}" * dated, scale=1.3)
        paper.state("number", number, places)
        paper.unclear.add("title")
        if dated:
            paper.state("date", day, places)

    def facts(x: float) -> None:
        names = [
            name for name in details if not (in_title and name in ("number", "date") and name in paper.facts)
        ]
        w.pairs(w.entries(names), x, RIGHT if x > LEFT else MIDDLE - 40)

    def buyer(x: float) -> None:
        w.party("buyer", x, labelled=w.chance(0.85 if values.language in ("en", "ko") else 0.35))

    def shipping(x: float) -> None:
        if w.chance(0.3):
            w.party("ship_to", x, labelled=True)

    layouts: list[list[tuple[Part, Part]]] = [
        [(seller, title), (buyer, facts), (shipping, None)],
        [(title, seller), (facts, None), (buyer, shipping)],
        [(None, seller), (buyer, None), (title, None), (facts, shipping)],
        [(title, None), (seller, facts), (buyer, shipping)],
        [(seller, None), (None, buyer), (title, None), (facts, None)],
        [(title, None), (facts, None), (seller, buyer)],
    ]
    for band in w.rng.choice(layouts):
        side_by_side(paper, *band)
    if w.chance(0.25):
        w.prose([], LEFT, 100)
    net = w.table(LEFT, RIGHT, w.rng.choice([1, 1, 2, 3, 4, 6]), narrow=False)
    if w.chance(0.12):
        w.pairs([("carried", values.label("carried"), values.money(net))], MIDDLE, RIGHT, "spread")
        paper.page, paper.y = 2, 50
        w.pairs(
            w.entries([name for name in ("number", "date", "carried") if name in paper.facts]),
            MIDDLE,
            RIGHT,
            "tab",
        )
        net = w.table(LEFT, RIGHT, w.rng.randrange(1, 4), narrow=False)
    paper.down()
    w.sums(net, MIDDLE, RIGHT, till=False)
    paper.down(2)
    if w.chance(0.15):
        w.prose(["total", *w.some(due_date=0.6)], LEFT, 100)
    if w.chance(0.6):
        w.prose([], LEFT, 100)
    paper.y = max(paper.y, w.rng.choice([0, 700]))
    if in_footer:
        one_line_sender(w)
    contacts += w.some(iban=0.6, bic=0.4, registration=0.3 * ("registration" not in paper.facts))
    if w.chance(0.4):
        w.pairs(w.entries(contacts + w.others(1, ["company", "code"])), LEFT, RIGHT)
    else:
        w.contacts(contacts, *w.anchor((LEFT, "left"), (297, "centre")))
    if paid:
        number_by_reference(paper)
    currency(w)
