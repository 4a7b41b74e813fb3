"""The demo's second site: a form for the values of an invoice, which comes with the run as a file."""

import tempfile
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Self

from vlagent.demo.invoice import Invoice
from vlagent.demo.server import Handler, Site, Submission


class InvoiceSite(Site):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed, _Handler)
        self.invoice = Invoice.from_seed(seed)
        self.task = "Enter this invoice's number, date and total"
        self.expected = f"{self.invoice.number}, {self.invoice.issued}, {self.invoice.total}"
        self.approve = ["POST /invoices"]

    def __enter__(self) -> Self:
        self._folder = tempfile.TemporaryDirectory()
        self.files = [Path(self._folder.name, "invoice.pdf")]
        self.files[0].write_bytes(self.invoice.as_pdf())
        return super().__enter__()

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        self._folder.cleanup()


class _Handler(Handler):
    site: InvoiceSite

    def do_GET(self) -> None:
        self._page("invoice", error="")

    def do_POST(self) -> None:
        form, invoice = self._form(), self.site.invoice
        number, day, total = (form.get(name, "").strip() for name in ("number", "date", "total"))
        try:
            correct = (number, day, Decimal(total)) == (invoice.number, str(invoice.issued), invoice.total)
        except InvalidOperation:
            correct = False
        self.site.submissions.append(Submission(f"{number}, {day}, {total}", correct))
        if correct:
            self._page(
                "view", heading="Thank you", rows={"Number": number, "Date": day, "Total": total}, bare=True
            )
        else:
            self._page("invoice", error="Those values are not the invoice's.")
