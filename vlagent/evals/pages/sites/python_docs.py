"""Python's HTML documentation, from a copy on this machine."""

import socket
from pathlib import Path

from vlagent.evals.pages.sites.static import find_copy, serve_files

VARIABLE = "VLAGENT_PYTHON_DOCS"
VERSION = "3.11"  # the cases name this version's pages
_DEBIAN = f"/usr/share/doc/python{VERSION}/html"


def find_docs() -> Path:
    missing = (
        f"Python {VERSION}'s HTML docs are not in {{folder}}: run `apt install python3-doc` on Debian 12, "
        f"or unpack its python{VERSION}-doc package and set {VARIABLE} to the folder with index.html"
    )
    return find_copy(VARIABLE, _DEBIAN, f"{VERSION}.", missing)


def serve(folder: Path, listener: socket.socket) -> None:
    serve_files(find_docs(), listener)
