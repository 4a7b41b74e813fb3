"""Generated invoices, receipts, forms and letters, and the training of the field ranker on them."""
