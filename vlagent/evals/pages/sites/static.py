"""The standard library's file server, on a socket that already listens."""

import os
import socket
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from vlagent.errors import UsageError


def find_copy(variable: str, default: str, title: str, missing: str) -> Path:
    """The folder of a manual whose index page's title starts so. `missing` is the error, with a {folder}."""
    folder = Path(os.environ.get(variable) or default).expanduser()
    index = folder / "index.html"
    if not index.is_file() or f"<title>{title}".encode() not in index.read_bytes():
        raise UsageError(missing.format(folder=folder))
    return folder


def serve_files(folder: Path, listener: socket.socket) -> None:
    handler = partial(SimpleHTTPRequestHandler, directory=str(folder))
    server = ThreadingHTTPServer(listener.getsockname(), handler, bind_and_activate=False)
    server.socket = listener
    server.serve_forever()
