"""PostgreSQL's HTML manual, which DocBook builds, from a copy on this machine."""

import os
import socket
from pathlib import Path

from vlagent.errors import UsageError
from vlagent.evals.pages.sites.static import serve_files

VARIABLE = "VLAGENT_POSTGRES_DOCS"
VERSION = "15"  # the cases name this version's pages
_PACKAGE = f"postgresql-doc-{VERSION}"


def find_manual() -> Path:
    folder = Path(os.environ.get(VARIABLE) or f"/usr/share/doc/{_PACKAGE}/html").expanduser()
    index = folder / "index.html"
    if not index.is_file() or f"<title>PostgreSQL {VERSION}.".encode() not in index.read_bytes():
        raise UsageError(
            f"PostgreSQL {VERSION}'s HTML manual is not in {folder}: run `apt install {_PACKAGE}` on "
            f"Debian 12, or unpack that package and set {VARIABLE} to the folder with index.html"
        )
    return folder


def serve(folder: Path, listener: socket.socket) -> None:
    serve_files(find_manual(), listener)
