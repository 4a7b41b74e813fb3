"""Fills a template, in which all text is escaped, and saves it."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from vlagent.spreadsheets import write_file

_TEMPLATES = Environment(
    loader=PackageLoader("vlagent.report", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def write_html(path: Path, template: str, /, **values: object) -> None:
    """Only its user can read the file: it shows their pages."""
    pieces = _TEMPLATES.get_template(template).generate(**values)
    write_file(path, (piece.encode(errors="replace") for piece in pieces), 0o600)
