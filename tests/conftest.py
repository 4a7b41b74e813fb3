import os

import pytest
from hypothesis import settings

from tests.servers import Server

os.environ.setdefault("OMP_NUM_THREADS", "1")  # each core has a test process of its own
settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def vlagent_home(tmp_path_factory, monkeypatch):
    """Keeps every test's state away from the user's."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VLAGENT_HOME", str(home))
    return home


@pytest.fixture
def serve():
    """`serve(routes)` starts a `Server`, which stops when the test ends."""
    servers = []

    def start(routes=None, **options):
        servers.append(Server(routes or {}, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.close()
