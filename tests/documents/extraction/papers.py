"""Small PDFs with text at given places, and stand-ins for the two large models."""

import numpy as np

from train.documents.paper import Paper
from train.documents.pdf import as_pdf
from vlagent.model.reader import Reading


def pdf(*pages):
    """A page is rows from the top down. A row is a text, or texts by their left edges."""
    paper = Paper("en", "Helvetica", size=10, leading=1.5, page=0)
    for rows in pages:
        paper.page, paper.y = paper.page + 1, 60
        for row in rows:
            for x, text in ({50: row} if isinstance(row, str) else row).items():
                paper.put(x, text)
            paper.down()
    return as_pdf(paper)


def invoice(number="R-2041", total="1,071.00", date="15 March 2024"):
    return pdf([
        "Northwind Traders Ltd", "12 Harbour Road", "Bristol BS1 5TR", "", "Invoice", "",
        {50: "Bill to:", 330: f"Invoice number: {number}"},
        {50: "Ada Lovelace", 330: f"Invoice date: {date}"},
        {50: "3 Mill Lane", 330: "Due date: 14 April 2024"}, "",
        {50: "Description", 300: "Qty", 380: "Unit price", 480: "Amount"},
        {50: "Steel bracket", 300: "4", 380: "25.00", 480: "100.00"},
        {50: "Fitting on site", 300: "2", 380: "400.00", 480: "800.00"}, "",
        {380: "Subtotal", 480: "900.00"}, {380: "VAT 19%", 480: "171.00"}, {380: "Total", 480: f"£{total}"},
    ])  # fmt: skip


def no_meanings(texts):
    return np.zeros((len(texts), 1))


class Says:
    """A reader with an answer for each field's name."""

    def __init__(self):
        self.answers, self.asked = {}, []

    def answer(self, image, questions, **options):
        self.asked += questions
        return [
            next((Reading(text, 0.9) for name, text in self.answers.items() if name in q), Reading("x", 0.1))
            for q in questions
        ]
