import os
import socket
import tempfile
from functools import partial
from pathlib import Path

import pytest

from tests.documents.extraction.papers import invoice
from vlagent.documents.extraction import extract
from vlagent.errors import UsageError

FIELDS = ["invoice_number", "date:date", "total:number"]
ROOT = Path(__file__).parents[3]
# Each worker gets the stand-in models and notes what it reads. The first to meet one file is killed.
WORKER = """
import os, signal
from pathlib import Path

def prepare():
    from tests.documents.extraction.papers import Says, no_meanings
    from vlagent.documents.extraction import document

    document.load_meanings, document.load_reader = lambda device: no_meanings, lambda *choice: Says()
    values, log = document.Extraction.values, Path(__file__).with_name("read")

    def noted(self, fields):
        with log.open("a") as file:
            print(os.getpid(), file=file)
        if len(log.read_text().split()) == 2:
            os.kill(os.getpid(), signal.SIGKILL)
        return values(self, fields)

    document.Extraction.values = noted
"""


@pytest.fixture
def cluster(monkeypatch, tmp_path):
    with tempfile.TemporaryDirectory() as short:  # a socket's path has a limit
        settings = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0", "HOME": short}
        settings |= {
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_TMPDIR": short,
        }  # the first: loopback only
        settings |= {"RAY_agent_register_timeout_ms": "300000", "RAY_worker_register_timeout_seconds": "300"}
        for name, value in (settings | {"PYTHONPATH": f"{ROOT}{os.pathsep}{tmp_path}"}).items():
            monkeypatch.setenv(name, value)
        ray = pytest.importorskip("ray")
        from ray._private.node import Node
        from ray.cluster_utils import Cluster

        # Even with reporting off, that server asks the clouds' metadata addresses which one it runs in.
        monkeypatch.setattr(Node, "start_api_server", lambda *_, **__: None)
        (tmp_path / "worker.py").write_text(WORKER)
        monkeypatch.syspath_prepend(tmp_path)
        hook = {"worker_process_setup_hook": "worker.prepare"}
        monkeypatch.setattr(ray, "init", partial(ray.init, runtime_env=hook))
        node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "no_monitor": True, "include_dashboard": False}
        started = Cluster(initialize_head=True, head_node_args=node)
        yield started.address
        started.shutdown()


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_results_of_one_process(cluster, tmp_path):
    files = [tmp_path / f"{number}.pdf" for number in range(5)]
    for number, file in enumerate(files):
        file.write_bytes(b"not a PDF" if number == 2 else invoice(number=f"R-10{number}"))
    extract(files[:1], FIELDS)
    found = extract(files, FIELDS, ray=cluster)
    workers = (tmp_path / "read").read_text().split()
    assert (len(workers), len(set(workers))) == (4, 2)  # one was kept, one is corrupt, and one was read twice
    assert extract(files, FIELDS, ray=cluster) == found
    assert (tmp_path / "read").read_text().split() == workers
    assert extract(files, FIELDS, fresh=True) == found
    assert found.documents[4].fields["invoice_number"].value == "R-104" and found.documents[2].error


def test_a_bad_address_is_refused_at_once():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(UsageError, match="no Ray cluster answers"):
            extract(invoice(), FIELDS, ray=f"127.0.0.1:{silent.getsockname()[1]}")
    with pytest.raises(UsageError, match="expected HOST:PORT"):
        extract(invoice(), FIELDS, ray="local")
