"""Filled-in forms and letters, whose fields the glossary mostly lacks."""

from functools import partial

from train.documents.pages import LEFT, MIDDLE, RIGHT, one_line_sender, side_by_side
from train.documents.paper import Said
from train.documents.parts import Entry, Writer


def form(w: Writer) -> None:
    paper, values = w.paper, w.values
    if w.chance(0.4):
        w.party("seller", LEFT, scale=1.3)
        paper.down()
    name = f"{values.label(w.others(1)[0])} {values.fake('word')}"
    paper.state("title", Said(name, name), paper.line(LEFT, name, scale=w.rng.uniform(1.4, 2)))
    paper.down()
    style = values.pick("inline | tab | tab | spread | flush | stacked | grid | grid | captions | shared")

    def column(entries: list[Entry], x: float) -> None:
        w.pairs(entries, x, x + 220, style)

    personal = w.some(
        name=0.5,
        phone=0.4,
        email=0.4,
        date=0.6,
        reference=0.3,
        iban=0.15,
        city=0.2,
        postcode=0.2,
        address=0.4 * ("address" not in paper.facts),
        customer_number=0.15,
    )
    for _ in range(w.rng.randrange(1, 4)):
        names, personal = w.others(w.rng.randrange(2, 7)) + personal[:3], personal[3:]
        w.rng.shuffle(names)
        entries = w.entries(names)
        # A label with nothing filled in.
        entries = [
            (f"blank {n}", label, Said(None, values.pick(" | ________")))
            if w.chance(0.08)
            else (n, label, said)
            for n, label, said in entries
        ]
        if w.chance(0.5):
            paper.line(LEFT, values.fake("word").title(), scale=1.2)
        if style in ("inline", "tab", "stacked") and w.chance(0.4):
            halves = entries[::2], entries[1::2]
            side_by_side(paper, *(partial(column, half) for half in halves))
        else:
            w.pairs(entries, LEFT, RIGHT, style)
        paper.down()
    names = ["name", *w.some(phone=0.6, email=0.4, address=0.4)]
    for owner in w.others(2 * w.chance(0.3), ["person"]):
        paper.line(LEFT, values.label(owner), scale=1.2)
        w.pairs(w.entries_of(owner, names), LEFT, RIGHT, style)
        paper.facts[owner] = paper.facts[f"{owner}+name"]
        paper.facts[owner].label = ""
        paper.unclear |= set(names)
        paper.down()
    if w.chance(0.4):
        w.prose(w.others(1), LEFT, 100)
    paper.unclear |= {
        "seller",
        "buyer",
        "name",
        "number",
        "buyer_address",
        "currency",
        "total",
        "date",
        "signer",
    } - set(paper.facts)


def letter(w: Writer) -> None:
    paper, values = w.paper, w.values
    if w.chance(0.25):
        one_line_sender(w)
    else:
        x, align = w.anchor((LEFT, "left"), (RIGHT, "right"), (297, "centre"))
        w.party("seller", x, align, scale=w.rng.choice([1, 1.5]))
        w.contacts(w.some(phone=0.5, email=0.4), x, align)
    paper.down(2)
    w.party("buyer", w.rng.choice([LEFT, LEFT, MIDDLE]))
    paper.down()
    if w.chance(0.7):
        day = values.of("date")
        article = {"de": "den ", "fr": "le "}.get(values.language, "")
        town = f"{values.fake('city')}, {article}" * w.chance(0.5)
        paper.state("date", day, paper.line(w.rng.choice([LEFT, 400]), town + day.text))
    names = w.some(date="date" not in paper.facts, reference=0.5, customer_number=0.2, subject=0.7)
    w.pairs(w.entries(names), LEFT, RIGHT, values.pick("inline | inline | tab | grid"))
    paper.down()
    paper.line(LEFT, f"{values.label('greeting')} {values.fake('last_name')},")
    paper.down(0.7)
    for _ in range(w.rng.randrange(1, 4)):
        w.prose(
            w.others(w.rng.randrange(1, 4)), LEFT, 50 if values.language == "ko" else w.rng.randrange(75, 105)
        )
    paper.line(LEFT, values.label("signer") + ",")
    paper.down(w.rng.uniform(0, 2))
    signer = values.of("person")
    paper.state("signer", signer, paper.line(LEFT, signer.text))
    if w.chance(0.5):
        paper.line(LEFT, values.fake("job"))
    paper.unclear |= {"title", "number", "currency", "total", "staff"}
