import asyncio
import json
import signal
import sys

import psutil
import pytest

from tests.servers import Response
from vlagent.browser import executable
from vlagent.browser.start import BrowserOptions, find_chromium, start
from vlagent.errors import UsageError
from vlagent.guard.gate import RunGate

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses shell scripts and signals")


def program(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("#!/bin/sh\nexit 1\n")
    path.chmod(0o755)
    return path


def descendants():
    return set(psutil.Process().children(recursive=True))


async def gone(processes):
    def alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    for _ in range(1000):
        if not any(map(alive, processes)):
            return True
        await asyncio.sleep(0.02)
    return False


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.delenv("VLAGENT_BROWSER", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path / "playwright"))
    monkeypatch.setattr(executable, "_usual_places", list)


def test_discovery_order(bare_machine, tmp_path, monkeypatch):
    assert find_chromium() is None
    for place in ("playwright/chromium-1200/chrome-linux64/chrome", "bin/google-chrome"):
        assert program(tmp_path / place) == find_chromium()
    monkeypatch.setenv("VLAGENT_BROWSER", str(program(tmp_path / "named")))
    assert find_chromium() == tmp_path / "named"
    assert find_chromium(str(program(tmp_path / "given"))) == tmp_path / "given"
    with pytest.raises(UsageError, match="missing is not a program"):
        find_chromium(str(tmp_path / "missing"))


async def test_with_no_browser_it_installs_one_or_says_what_to_do(bare_machine, tmp_path, monkeypatch, capfd):
    python = program(tmp_path / "python")
    monkeypatch.setattr(sys, "executable", str(python))
    with pytest.raises(UsageError, match="VLAGENT_BROWSER"):
        await executable.ensure_chromium()
    installed = tmp_path / "playwright/chromium-1/chrome-linux/chrome"
    python.write_text(f'#!/bin/sh\necho "$@"\n/bin/mkdir -p {installed.parent}\n/bin/cp "$0" {installed}\n')
    assert await executable.ensure_chromium() == installed
    out, err = capfd.readouterr()
    assert out == ""
    assert "playwright install" in err


async def test_bad_options_get_one_line(tmp_path):
    before, broken = descendants(), program(tmp_path / "broken")
    cases = {
        "broken did not start": BrowserOptions(executable=broken),
        "No such file": BrowserOptions(storage_state=tmp_path / "none.json"),
        "not a JSON object": BrowserOptions(storage_state=broken),
        "--profile": BrowserOptions(profile=broken),
    }
    for cause, options in cases.items():
        with pytest.raises(UsageError, match=cause) as error:
            async with start(RunGate(None), options):
                pass
        assert "\n" not in str(error.value)
    assert descendants() <= before


async def test_only_a_profile_or_a_stored_state_brings_cookies(serve, tmp_path):
    page_html = "<form><input name=email><input type=password></form>"
    server = serve({"/": Response(page_html, headers={"Set-Cookie": "who=ada; Max-Age=600"})})
    profile, state = BrowserOptions(profile=tmp_path / "profile"), tmp_path / "state.json"
    gate = RunGate(server.url)
    for options in (profile, profile, BrowserOptions(), BrowserOptions(storage_state=state)):
        async with start(gate, options) as context:
            await (await context.new_page()).goto(server.url)
            state.write_text(json.dumps(await context.storage_state()))
    assert [r.headers["Cookie"] for r in server.log if r.path == "/"] == [None, "who=ada", None, "who=ada"]
    assert (gate.refused_hosts, gate.background_writes) == ([], [])


async def test_service_workers_are_blocked(serve):
    server = serve({"/": "", "/sw.js": Response("", content_type="text/javascript")})
    async with start(RunGate(server.url), BrowserOptions()) as context:
        page = await context.new_page()
        await page.goto(server.url)
        register = "ServiceWorkerContainer.prototype.register.call(navigator.serviceWorker, '/sw.js')"
        assert not await page.evaluate(f"async () => {{ try {{ return !!await {register} }} catch {{}} }}")
    assert "/sw.js" not in [request.path for request in server.log]


@pytest.mark.parametrize(
    "processes_so_far", [1, 2, None], ids=["driver starting", "browser starting", "open"]
)
async def test_cancelling_leaves_no_process(processes_so_far):
    before, is_open = descendants(), asyncio.Event()

    async def browse():
        async with start(RunGate(None), BrowserOptions()):
            is_open.set()
            await asyncio.Future()

    task, seen = asyncio.create_task(browse()), set()
    while not (is_open.is_set() or task.done() or len(seen) >= (processes_so_far or sys.maxsize)):
        await asyncio.sleep(0.02)
        seen |= descendants() - before
    while task.cancel():  # again and again, like an impatient Ctrl-C
        await asyncio.wait([task], timeout=0.02)
    assert task.cancelled()
    assert descendants() <= before
    assert seen
    assert await gone(seen)


async def test_a_killed_run_leaves_no_process():
    script = """
import asyncio
from vlagent.browser.start import BrowserOptions, RunGate, start
async def main():
    async with start(RunGate(None), BrowserOptions()):
        print("open", flush=True)
        await asyncio.Future()
asyncio.run(main())
"""
    run = await asyncio.create_subprocess_exec(sys.executable, "-c", script, stdout=asyncio.subprocess.PIPE)
    assert await run.stdout.readline() == b"open\n"
    children = psutil.Process(run.pid).children(recursive=True)
    run.send_signal(signal.SIGKILL)
    await run.wait()
    assert len(children) > 1
    assert await gone(children)
