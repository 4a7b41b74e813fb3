"""Real software on loopback. Each site is a module here that runs in a process of its own.

A site module has `serve(folder, listener)`, which seeds a database in the folder and then serves for ever.
"""

import importlib.util
import socket
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

from vlagent.errors import UsageError

_EXTRA = "pip install 'vlagent[evals]'"
_DEV_GROUP = "run `uv sync` in a checkout"
# For each site: the package that it needs, how to get that, and its SQLite file.
_SITES = {
    "django_admin": ("django", _EXTRA, "site.db"),
    "datasette": ("datasette", _EXTRA, "parks.db"),
    "flask_admin": ("flask_admin", _DEV_GROUP, "site.db"),
    "roundup": ("roundup", _DEV_GROUP, "db/db"),
}


@dataclass
class Site:
    origin: str
    database: Path
    saved: Path

    def save(self) -> None:
        _copy_database(self.database, self.saved)

    def reset(self) -> None:
        """Put the database back as it was saved."""
        _copy_database(self.saved, self.database)

    def has_row(self, query: str) -> bool:
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(query).fetchone() is not None


def require(name: str) -> None:
    package, remedy, _ = _SITES[name]
    if importlib.util.find_spec(package) is None:
        raise UsageError(f"the {package} package is missing: {remedy}")


@contextmanager
def launch(name: str) -> Iterator[Site]:
    require(name)
    with tempfile.TemporaryDirectory(prefix="vlagent-site-") as temporary:
        folder, log = Path(temporary, "site"), Path(temporary, "log")
        folder.mkdir()
        # The socket listens before the process starts, so the first request waits for the site.
        with socket.create_server(("127.0.0.1", 0)) as listener, log.open("w") as output:
            port, descriptor = listener.getsockname()[1], listener.fileno()
            command = [sys.executable, "-m", __name__, name, str(folder), str(descriptor)]
            process = subprocess.Popen(command, pass_fds=[descriptor], stdout=output, stderr=output)
        try:
            if not _answers(port):
                raise RuntimeError(f"{name} did not start:\n{log.read_text()}")
            yield Site(f"http://127.0.0.1:{port}", folder / _SITES[name][2], Path(temporary, "saved.db"))
        finally:
            process.kill()
            process.wait()


def _answers(port: int) -> bool:
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        try:
            connection.request("GET", "/")
            return connection.getresponse().status < 500
        except OSError:
            return False


def _copy_database(source: Path, destination: Path) -> None:
    """Through SQLite, so that a server that has the destination open sees the change."""
    with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(destination)) as writer:
        reader.backup(writer)
