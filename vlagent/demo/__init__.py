"""Two small sites for a first run: one has a chart to read, the other takes an invoice's values."""

from vlagent.demo.invoice_site import InvoiceSite
from vlagent.demo.site import DemoSite

__all__ = ["DemoSite", "InvoiceSite"]
