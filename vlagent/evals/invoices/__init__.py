"""The worked example: invoices go from a supplier portal, through `extract`, into Django's admin."""
