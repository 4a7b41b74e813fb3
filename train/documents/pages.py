"""What several kinds of document share."""

from collections.abc import Callable

from train.documents.paper import Paper, Said
from train.documents.parts import Writer

LEFT, MIDDLE, RIGHT = 50, 330, 545
Part = Callable[[float], None] | None  # draws at a left edge


def side_by_side(paper: Paper, *parts: Part) -> None:
    top = bottom = paper.y
    for x, part in zip((LEFT, MIDDLE), parts, strict=True):
        if part:
            paper.y = top
            part(x)
            bottom = max(bottom, paper.y)
    paper.y = bottom
    paper.down(1.5)


def one_line_sender(w: Writer) -> None:
    name, between = w.values.company(), w.values.pick(" ·  | ,  |  -  |  • ")
    address = between.join(line.rstrip(",") for line in w.values.address()[-3:])
    places = w.paper.line(LEFT, name + between + address, scale=0.85)
    w.paper.state("seller", Said(name, name), places)
    w.paper.state("address", Said(address, address), places)
    w.paper.unclear |= {"city", "postcode", "name"}


def number_by_reference(paper: Paper) -> None:
    """A receipt with no number of its own goes by its reference."""
    if "number" not in paper.facts and "reference" in paper.facts:
        paper.facts["number"] = paper.facts["reference"]


def currency(w: Writer) -> None:
    mark = w.values.currency
    places = [text for text in w.paper.texts if mark in text.text]
    if places and "currency" not in w.paper.facts:
        w.paper.state("currency", Said(mark, mark), places)
    w.paper.unclear |= {"payment_method"} - set(w.paper.facts)
