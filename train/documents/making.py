"""Makes invoices, receipts, forms and letters, each in a layout of its own."""

import random

from train.documents.forms import form, letter
from train.documents.invoices import invoice
from train.documents.paper import Paper
from train.documents.parts import Writer
from train.documents.receipts import receipt
from train.documents.values import Values

MAKERS = {"invoice": invoice, "receipt": receipt, "form": form, "letter": letter}


def make(kind: str, seed: int, language: str = "en") -> Paper:
    """Its `facts` go by the glossary's concepts, such as number, date, total, seller and address."""
    rng = random.Random(f"{kind} {seed} {language}")
    font = rng.choice(["Helvetica", "Times-Roman", *["Courier"] * (2 * (kind == "receipt"))])
    paper = Paper(language, font, size=rng.uniform(8, 10), leading=rng.uniform(1.05, 1.9))
    MAKERS[kind](Writer(paper, Values(rng, language)))
    return paper
