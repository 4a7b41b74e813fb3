"""Fills a template, in which all text is escaped, and saves it."""

import os
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from vlagent.errors import UsageError

_TEMPLATES = Environment(
    loader=PackageLoader("vlagent.report", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def write_html(path: Path, template: str, /, **values: object) -> None:
    """Only its user can read the file: it shows their pages."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(
            path,
            "w",
            encoding="utf-8",
            errors="replace",
            opener=lambda name, flags: os.open(name, flags, 0o600),
        ) as file:
            file.writelines(_TEMPLATES.get_template(template).generate(**values))
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
