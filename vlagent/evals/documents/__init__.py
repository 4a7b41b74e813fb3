"""Measures `ask`, `extract` and `read_chart` on folders of labelled files."""
