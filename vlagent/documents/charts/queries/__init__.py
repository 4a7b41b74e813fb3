"""Turns a question about a chart into a query on its table, and runs it."""
