import asyncio
import shutil

import psutil
import pytest

from tests.agent.shop import Scripted, call
from vlagent import Agent
from vlagent.toolbox import sandbox
from vlagent.toolbox.sandbox import Caps

isolated = pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
WRITE = call("run_python", code="open('a.txt', 'w').write('hi'); print(6 * 7)")


@pytest.fixture
def work(tmp_path):
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


def run(work, **options):
    return Agent(policy=Scripted(WRITE), tools="python").run("Compute", workspace=work, **options)


@isolated
def test_code_runs_only_once_it_is_granted_and_approved(work):
    assert [run(work).status, run(work, grant="write").status] == ["denied", "needs_approval"]
    assert not list(work.iterdir())
    assert run(work, grant="write", approve="TOOL run_python").steps[0].result == "42"
    assert (work / "a.txt").read_text() == "hi"


def test_it_refuses_where_it_cannot_isolate(work, monkeypatch):
    monkeypatch.setenv("PATH", str(work))
    step = run(work, grant="write", approve="TOOL run_python").steps[0]
    assert "cannot be isolated" in step.error and not step.writes and not list(work.iterdir())


@isolated
async def test_it_refuses_a_workspace_that_holds_the_journal(vlagent_home):
    assert "the workspace holds" in await sandbox.problem_with(vlagent_home.parent)


@isolated
async def test_nothing_outside_the_workspace_can_be_read_or_changed(work, monkeypatch):
    monkeypatch.setenv("PW", "s3cr3t")
    private, given = work.parent / "private.txt", work.parent / "given.txt"
    private.write_text("s3cr3t")
    given.write_text("shared")
    (work / "link").symlink_to(private)
    code = f"""
import os
print(os.environ, open('/files/given.txt').read())
for path, mode in zip([{str(private)!r}, '../private.txt', 'link', '/files/given.txt'], 'rrrw'):
    try:
        print(open(path, mode).read())
    except OSError:
        print('refused')
"""
    ending = await sandbox.run(code, work, [given])
    assert (ending.failure, ending.output.count("refused"), given.read_text()) == ("", 4, "shared")
    assert "s3cr3t" not in ending.output and "shared" in ending.output


@isolated
async def test_a_loopback_server_cannot_be_reached(work, serve):
    server = serve({"/": "hello"})
    ending = await sandbox.run(f"import socket; socket.create_connection(('127.0.0.1', {server.port}))", work)
    assert "PermissionError" in ending.output and server.connections == 0


@isolated
async def test_code_does_not_outlive_its_limit(work):
    code = "import os, signal, time; signal.signal(15, signal.SIG_IGN); open('up', 'w'); time.sleep(600)"
    running = asyncio.ensure_future(sandbox.run(code, work, caps=Caps(seconds=3)))
    while not ((work / "up").exists() or running.done()):
        await asyncio.sleep(0.02)
    own = [child for child in psutil.Process().children() if str(work) in child.cmdline()]
    started = [process for child in own for process in (child, *child.children(recursive=True))]
    assert (await running).failure == "was stopped after 3 seconds"
    alive = psutil.wait_procs(started, 0.2)[1]
    assert len(started) > 1 and all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


@isolated
@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("bytearray(2**31)", "MemoryError"),
        ("import os; os.fork()", "PermissionError"),
        ("import os; os.mkfifo('pipe')", "PermissionError"),
        ("import resource as r; r.setrlimit(r.RLIMIT_AS, (-1, -1))", "not allowed to raise"),
        ("open('big', 'wb').write(bytes(2**21))", "File too large"),
        ("while True: print('x' * 999)", "stopped for printing"),
    ],
)
async def test_the_caps_hold(work, code, says):
    ending = await sandbox.run(code, work, caps=Caps(file=2**20))
    assert ending.failure and says in ending.output[-500:] + ending.failure
