"""Makes invoices, receipts, forms and letters, each in a layout of its own."""

import random
from collections.abc import Callable

from train.documents.paper import Align, Paper, Said
from train.documents.parts import Writer
from train.documents.values import Values

LEFT, MIDDLE, RIGHT = 50, 330, 545


def make(kind: str, seed: int, language: str = "en") -> Paper:
    """Its `facts` go by the glossary's concepts, such as number, date, total, seller and address."""
    rng = random.Random(f"{kind} {seed} {language}")
    font = rng.choice(["Helvetica", "Times-Roman", *["Courier"] * (2 * (kind == "receipt"))])
    paper = Paper(language, font, size=rng.uniform(8, 10), leading=rng.uniform(1.05, 1.9))
    MAKERS[kind](Writer(paper, Values(rng, language)))
    return paper


def _invoice(w: Writer) -> None:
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

    for band in w.rng.choice([
        [(seller, title), (buyer, facts), (shipping, None)], [(title, seller), (facts, None), (buyer, shipping)],
        [(None, seller), (buyer, None), (title, None), (facts, shipping)], [(title, None), (seller, facts), (buyer, shipping)],
        [(seller, None), (None, buyer), (title, None), (facts, None)], [(title, None), (facts, None), (seller, buyer)],
    ]):  # fmt: skip
        _side_by_side(paper, *band)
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
        _one_line_sender(w)
    contacts += w.some(iban=0.6, bic=0.4, registration=0.3 * ("registration" not in paper.facts))
    if w.chance(0.4):
        w.pairs(w.entries(contacts + w.others(1, ["company", "code"])), LEFT, RIGHT)
    else:
        w.contacts(contacts, *w.rng.choice([(LEFT, "left"), (297, "centre")]))  # type: ignore[arg-type]
    if paid:
        _number_by_reference(paper)
    _currency(w)


def _receipt(w: Writer) -> None:
    paper, values = w.paper, w.values
    paper.width, paper.capitals, paper.y = paper.size * w.rng.uniform(27, 36), w.chance(0.5), 25
    left, right = 12, paper.width - 12
    x, align = w.rng.choice([(left, "left"), *[(paper.width / 2, "centre")] * 5])
    above = [
        values.label("courtesy"),
        values.label("receipt"),
        values.fake("name"),
        values.code(),
        values.code(),
        values.fake("last_name"),
    ]
    for text in above:
        if w.chance(0.12):
            paper.line(x, text, align, w.rng.uniform(1, 2))  # type: ignore[arg-type]
            paper.down(w.rng.random())
    w.party(
        "seller",
        x,
        align,
        labelled=values.language == "ko" and w.chance(0.4),
        scale=w.rng.choice([1, 1, 1.2, 1.5]),
    )  # type: ignore[arg-type]
    if w.chance(0.15):
        paper.line(x, values.pick(f"({values.fake('city')}) | {values.of('tax_id').text}"), align)  # type: ignore[arg-type]
    w.contacts(w.some(phone=0.75, fax=0.2, email=0.1, tax_id=0.65), x, align)  # type: ignore[arg-type]
    paper.down(w.rng.random())
    if w.chance(0.7):
        name = values.label(values.pick("receipt | invoice"))
        paper.state("title", Said(name, name), paper.line(x, name, align, w.rng.choice([1, 1.3])))  # type: ignore[arg-type]
    paper.unclear.add("title")
    paper.down(w.rng.random())
    names = w.some(number=0.7, staff=0.6, reference=0.25, customer_number=0.1, order_number=0.1)
    names += w.others(w.rng.choice([0, 1, 2]), ["small", "city"]) + w.others(
        w.chance(0.2), ["day", "measure"]
    )
    when = values.pick("labelled | labelled | labelled | bare | bare | last")
    entries = w.entries(names + ["date", *w.some(time=0.4)] * (when == "labelled"))
    w.rng.shuffle(entries)
    if when == "bare":
        _stamp(w, left, right)
    timed = "time" not in [name for name, _, _ in entries] and w.chance(0.6)
    clock = f" {values.of('time').text}" * timed
    entries = [
        (n, label, said._replace(text=said.text + clock * (n == "date"))) for n, label, said in entries
    ]
    paper.unclear |= {"time"} if timed else set()
    w.pairs(entries, left, right, values.pick("inline | tab | tab | shared | shared | spread"))
    paper.down(w.rng.random())
    net = w.table(left, right, w.rng.choice([1, 1, 2, 3, 5]), narrow=True)
    paper.down(w.rng.random())
    w.sums(net, w.rng.choice([left, left, paper.width / 4]), right, till=True)
    paper.down()
    if when == "last":
        _stamp(w, left, right)
    for text in [values.label("courtesy"), values.small_print(), values.small_print(), values.company()]:
        if w.chance(0.15 if text[-1] != "." else 0.5):
            paper.line(paper.width / 2, text[:44], "centre")
    _number_by_reference(paper)
    _currency(w)


def _number_by_reference(paper: Paper) -> None:
    """A receipt with no number of its own goes by its reference."""
    if "number" not in paper.facts and "reference" in paper.facts:
        paper.facts["number"] = paper.facts["reference"]


def _form(w: Writer) -> None:
    paper, values = w.paper, w.values
    if w.chance(0.4):
        w.party("seller", LEFT, scale=1.3)
        paper.down()
    name = f"{values.label(w.others(1)[0])} {values.fake('word')}"
    paper.state("title", Said(name, name), paper.line(LEFT, name, scale=w.rng.uniform(1.4, 2)))
    paper.down()
    style = values.pick("inline | tab | tab | spread | flush | stacked | grid | grid | captions | shared")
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
            _side_by_side(paper, *(lambda x, half=half: w.pairs(half, x, x + 220, style) for half in halves))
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


def _letter(w: Writer) -> None:
    paper, values = w.paper, w.values
    if w.chance(0.25):
        _one_line_sender(w)
    else:
        x, align = w.rng.choice([(LEFT, "left"), (RIGHT, "right"), (297, "centre")])
        w.party("seller", x, align, scale=w.rng.choice([1, 1.5]))  # type: ignore[arg-type]
        w.contacts(w.some(phone=0.5, email=0.4), x, align)  # type: ignore[arg-type]
    paper.down(2)
    w.party("buyer", w.rng.choice([LEFT, LEFT, MIDDLE]))
    paper.down()
    if w.chance(0.7):
        day = values.of("date")
        town = f"{values.fake('city')}, {dict(de='den ', fr='le ').get(values.language, '')}" * w.chance(0.5)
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


def _side_by_side(paper: Paper, *parts: Callable[[float], None] | None) -> None:
    top = bottom = paper.y
    for x, part in zip((LEFT, MIDDLE), parts, strict=True):
        if part:
            paper.y = top
            part(x)
            bottom = max(bottom, paper.y)
    paper.y = bottom
    paper.down(1.5)


def _one_line_sender(w: Writer) -> None:
    name, between = w.values.company(), w.values.pick(" ·  | ,  |  -  |  • ")
    address = between.join(line.rstrip(",") for line in w.values.address()[-3:])
    places = w.paper.line(LEFT, name + between + address, scale=0.85)
    w.paper.state("seller", Said(name, name), places)
    w.paper.state("address", Said(address, address), places)
    w.paper.unclear |= {"city", "postcode", "name"}


def _stamp(w: Writer, left: float, right: float) -> None:
    """A date and a time with no label."""
    day, time = w.values.of("date"), w.values.of("time")
    if w.chance(0.5):
        w.paper.put(right, w.values.code(), "right")
    lead = w.values.pick(f" |  |  | {w.values.code('## | ?## ###')}  | {w.values.fake('first_name')} ")
    places = w.paper.line(left, f"{lead}{day.text} {time.text}")
    w.paper.state("date", day, places)
    w.paper.state("time", time, places)


def _currency(w: Writer) -> None:
    mark = w.values.currency
    places = [text for text in w.paper.texts if mark in text.text]
    if places and "currency" not in w.paper.facts:
        w.paper.state("currency", Said(mark, mark), places)
    w.paper.unclear |= {"payment_method"} - set(w.paper.facts)


MAKERS = {"invoice": _invoice, "receipt": _receipt, "form": _form, "letter": _letter}
