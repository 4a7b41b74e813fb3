"""The toolbars of `vlagent eval icons`."""

import socket
from pathlib import Path

from vlagent.evals.icons.rounds import rounds
from vlagent.evals.pages.sites.static import serve_files


def serve(folder: Path, listener: socket.socket) -> None:
    for each in rounds():
        (folder / each.file).write_text(each.html(), encoding="utf-8")
    serve_files(folder, listener)
