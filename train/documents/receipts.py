"""Till receipts."""

from train.documents.pages import currency, number_by_reference
from train.documents.paper import Align, Said
from train.documents.parts import Writer


def receipt(w: Writer) -> None:
    paper, values = w.paper, w.values
    paper.width, paper.capitals, paper.y = paper.size * w.rng.uniform(27, 36), w.chance(0.5), 25
    left, right = 12, paper.width - 12
    middle: tuple[float, Align] = paper.width / 2, "centre"
    x, align = w.anchor((left, "left"), *[middle] * 5)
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
            paper.line(x, text, align, w.rng.uniform(1, 2))
            paper.down(w.rng.random())
    w.party(
        "seller",
        x,
        align,
        labelled=values.language == "ko" and w.chance(0.4),
        scale=w.rng.choice([1, 1, 1.2, 1.5]),
    )
    if w.chance(0.15):
        paper.line(x, values.pick(f"({values.fake('city')}) | {values.of('tax_id').text}"), align)
    w.contacts(w.some(phone=0.75, fax=0.2, email=0.1, tax_id=0.65), x, align)
    paper.down(w.rng.random())
    if w.chance(0.7):
        name = values.label(values.pick("receipt | invoice"))
        paper.state("title", Said(name, name), paper.line(x, name, align, w.rng.choice([1, 1.3])))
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
    number_by_reference(paper)
    currency(w)


def _stamp(w: Writer, left: float, right: float) -> None:
    """A date and a time with no label."""
    day, time = w.values.of("date"), w.values.of("time")
    if w.chance(0.5):
        w.paper.put(right, w.values.code(), "right")
    lead = w.values.pick(f" |  |  | {w.values.code('## | ?## ###')}  | {w.values.fake('first_name')} ")
    places = w.paper.line(left, f"{lead}{day.text} {time.text}")
    w.paper.state("date", day, places)
    w.paper.state("time", time, places)
