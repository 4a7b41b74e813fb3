"""The process of one site: `python -m vlagent.evals.pages.sites NAME FOLDER SOCKET_DESCRIPTOR`."""

import importlib
import socket
import sys
from pathlib import Path

name, folder, descriptor = sys.argv[1:]
importlib.import_module(f"{__package__}.{name}").serve(Path(folder), socket.socket(fileno=int(descriptor)))
