"""The command, run as a user runs it."""

import json
import os
import pty
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest

from vlagent.agent.result import Result
from vlagent.cli.output import print_result

VLAGENT = [sys.executable, "-m", "vlagent"]


def vlagent(*arguments, python=()):
    command = [sys.executable, *python, "-m", "vlagent", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=120)


@pytest.fixture
def flow(tmp_path):
    path = tmp_path / "order.yaml"
    path.write_text("steps:\n- type: {into: Name, text: Ada}\n- click: Place order\nuntil: text=Thank you\n")
    return path


def test_help_imports_nothing_slow():
    done = vlagent("--help", python=["-X", "importtime"])
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "replay" in done.stdout
    assert not imported & {"torch", "playwright", "numpy", "transformers"}


def test_replay_then_runs_then_show(shop, flow):
    held = vlagent("replay", flow, "--url", shop.url)
    assert (held.returncode, shop.writes) == (3, [])
    assert "--approve 'POST /orders'" in held.stdout and len(held.stderr.splitlines()) == 2

    options = ["--url", shop.url, "--approve", "POST /orders", "--json"]
    done = vlagent("replay", flow, *options, python=["-X", "importtime"])
    result = json.loads(done.stdout)
    assert (done.returncode, result["status"], len(shop.writes)) == (0, "verified", 1)
    assert result.keys() >= {"id", "answer", "steps", "evidence", "to_check", "unfinished", "next"}
    assert " torch\n" not in done.stderr

    listed = json.loads(vlagent("runs", "--json").stdout)["runs"]
    assert [run["status"] for run in listed] == ["verified", "needs_approval"]
    shown = json.loads(vlagent("show", result["id"][:8], "--json").stdout)
    assert shown["steps"] == result["steps"] and "Place order" in Path(shown["report"]).read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run"], "Missing argument"),
        (["run", "Go", "--max-steps", "many"], "--max-steps"),
        (["run", "Go", "--until", "done"], "unknown condition"),
        (["run", "Go", "--secret", "NOT_SET_HERE"], "is not set"),
        (["replay", "missing.yaml"], "missing.yaml"),
        (["show", "abc"], "no run"),
    ],
)
def test_bad_usage_is_one_line(arguments, message):
    done = vlagent(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert message in done.stderr


def test_a_dead_server_is_one_line(flow):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))  # ours, and not listening
        host = f"127.0.0.1:{reserved.getsockname()[1]}"
        done = vlagent("replay", flow, "--url", f"http://{host}/")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert host in done.stderr


def test_ctrl_c_during_a_write_is_recorded_and_leaves_no_browser(shop, flow):
    arrived, release = threading.Event(), threading.Event()
    shop.routes["POST /orders"] = lambda request: (arrived.set(), release.wait(60), "Late")[-1]
    command = [*VLAGENT, "replay", flow, "--url", shop.url, "--approve", "POST /orders", "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, process_group=0
    ) as process:
        assert arrived.wait(60)
        children = psutil.Process(process.pid).children(recursive=True)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        stdout, stderr = process.communicate(timeout=60)
    release.set()
    assert (process.returncode, json.loads(stdout)["status"]) == (130, "needs_review")
    assert b"Traceback" not in stderr
    _, alive = psutil.wait_procs(children, timeout=5)
    assert not [child for child in alive if child.status() != psutil.STATUS_ZOMBIE]
    assert json.loads(vlagent("runs", "--json").stdout)["runs"][0]["step_count"] == 2


def test_a_terminal_is_shown_the_write_and_asked_once_for_the_run(shop, flow):
    flow.write_text("steps:\n" + "- goto: /\n- type: {into: Name, text: Ada}\n- click: Place order\n" * 2)
    ours, theirs = pty.openpty()
    os.write(ours, b"a\n")
    done = subprocess.run(
        [*VLAGENT, "replay", flow, "--url", shop.url], stdin=theirs, stderr=theirs, timeout=90
    )
    shown = os.read(ours, 65536).decode()
    os.close(ours), os.close(theirs)
    assert (done.returncode, len(shop.writes), shown.count("Send it?")) == (0, 2, 1)
    assert f"POST {shop.url}/orders" in shown and "name = Ada" in shown


def test_page_text_is_neither_markup_nor_an_escape(capsys):
    print_result(Result(id="a", status="failed", reason="[red]x[/b] \x1b]0;title\x07\x9b2J\nverified"))
    assert capsys.readouterr().out.splitlines()[0] == r"failed: [red]x[/b] \x1b]0;title\x07\x9b2J\nverified"


def test_doctor_names_a_browser_that_is_not_there(monkeypatch, capsys):
    import typer

    from vlagent.cli import doctor

    monkeypatch.setattr(doctor, "_device", lambda given: "cpu")  # spares importing torch
    for browser, starts in ((None, True), ("/no/such/chromium", False)):
        with pytest.raises(typer.Exit):
            doctor.doctor(browser=browser, as_json=True)
        assert json.loads(capsys.readouterr().out)["checks"]["browser"]["ok"] == starts


def test_doctor_notices_that_the_trained_weights_are_missing(monkeypatch, tmp_path):
    from vlagent.cli import doctor
    from vlagent.errors import UsageError

    monkeypatch.setattr("vlagent.model.hub.builtin_folder", lambda: tmp_path)
    with pytest.raises(UsageError, match="has no trained.safetensors"):
        doctor._model()
