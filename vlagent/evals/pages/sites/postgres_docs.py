"""PostgreSQL's HTML manual, which DocBook builds, from a copy on this machine."""

import socket
from pathlib import Path

from vlagent.evals.pages.sites.static import find_copy, serve_files

VARIABLE = "VLAGENT_POSTGRES_DOCS"
VERSION = "15"  # the cases name this version's pages
_PACKAGE = f"postgresql-doc-{VERSION}"


def find_manual() -> Path:
    missing = (
        f"PostgreSQL {VERSION}'s HTML manual is not in {{folder}}: run `apt install {_PACKAGE}` on "
        f"Debian 12, or unpack that package and set {VARIABLE} to the folder with index.html"
    )
    return find_copy(VARIABLE, f"/usr/share/doc/{_PACKAGE}/html", f"PostgreSQL {VERSION}.", missing)


def serve(folder: Path, listener: socket.socket) -> None:
    serve_files(find_manual(), listener)
