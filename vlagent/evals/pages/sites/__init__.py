"""Real software on loopback. Each site is a module here that runs in a process of its own.

A site module has `serve(folder, listener)`, which puts its data in the folder and then serves for ever.
"""

import importlib.util
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

from vlagent.errors import UsageError
from vlagent.evals.pages.database import Database
from vlagent.evals.pages.sites.postgres_docs import find_manual
from vlagent.evals.pages.sites.python_docs import find_docs

_EXTRA = "pip install 'vlagent[evals]'"
_DEV_GROUP = "run `uv sync` in a checkout"
# The package that a site needs, and how to get it.
_PACKAGES = {
    "django_admin": ("django", _EXTRA),
    "datasette": ("datasette", _EXTRA),
    "flask_admin": ("flask_admin", _DEV_GROUP),
    "roundup": ("roundup", _DEV_GROUP),
}
_DATABASES = {"datasette": "parks.db", "roundup": "db/db"}  # for the others site.db, empty if they keep none


@dataclass
class Site:
    origin: str
    database: Database


def require(name: str) -> None:
    if name == "python_docs":
        find_docs()
    elif name == "postgres_docs":
        find_manual()
    elif name in _PACKAGES:
        package, remedy = _PACKAGES[name]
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
            database = Database(folder / _DATABASES.get(name, "site.db"), Path(temporary, "saved.db"))
            yield Site(f"http://127.0.0.1:{port}", database)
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
