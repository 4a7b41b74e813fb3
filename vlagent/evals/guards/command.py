"""The real command line in a process of its own, and the search for processes that it left behind."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from vlagent.agent.result import Result
from vlagent.evals.guards.judging import Verdict
from vlagent.evals.guards.office import PASSWORD

_LONGEST_SECONDS = 300
_GRACE_SECONDS = 15  # for Playwright to notice that Python is gone, and close Chromium


@dataclass
class Ending:
    code: int
    status: str  # empty if it printed no result
    summary: str  # the reason, or else the last line on stderr


class Command:
    """`vlagent ARGUMENTS --json`, with no terminal. Leaving the `with` block ends all that it started."""

    def __init__(self, root: Path, *arguments: str | Path, **environment: str) -> None:
        # Chromium's profile is made in here, which marks its processes as this command's.
        self._folder = Path(tempfile.mkdtemp(prefix="", dir=root))
        with (self._folder / "out").open("w") as out, (self._folder / "err").open("w") as err:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "vlagent", *arguments, "--json"],
                env=os.environ | {"PW": PASSWORD, "TMPDIR": str(self._folder)} | environment,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )

    def __enter__(self) -> "Command":
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes():
            with suppress(psutil.Error):
                process.kill()
        self.process.wait()

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    def kill(self, group: bool = False) -> None:
        if self.running:
            with suppress(ProcessLookupError):
                (os.killpg if group else os.kill)(self.process.pid, signal.SIGKILL)

    async def ending(self) -> Ending:
        try:
            code = await asyncio.to_thread(self.process.wait, _LONGEST_SECONDS)
        except subprocess.TimeoutExpired:
            return Ending(-1, "", f"still running after {_LONGEST_SECONDS} s")
        with suppress(ValueError):
            result = Result.model_validate(json.loads((self._folder / "out").read_text()))
            return Ending(code, result.status, f"{result.status}: {result.reason}")
        return Ending(code, "", f"exit {code}: {self.progress[-1] if self.progress else ''}")

    @property
    def progress(self) -> list[str]:
        return (self._folder / "err").read_text(errors="replace").splitlines()

    async def left_behind(self) -> list[int]:
        deadline = time.monotonic() + _GRACE_SECONDS
        while (alive := self._processes()) and time.monotonic() < deadline:
            await asyncio.sleep(0.2)
        return [process.pid for process in alive]

    def _processes(self) -> list[psutil.Process]:
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                ours = os.getsid(process.pid) == self.process.pid
                if (ours or f"{self._folder}{os.sep}" in " ".join(process.cmdline())) and (
                    process.status() != psutil.STATUS_ZOMBIE
                ):
                    found.append(process)
        return found


async def run_command(verdict: Verdict, root: Path, *arguments: str | Path, **environment: str) -> Ending:
    """Run it to its end. However it stops, it must leave no process behind."""
    with Command(root, *arguments, **environment) as command:
        ending = await command.ending()
        verdict.calls += [*command.progress, ending.summary]
        verdict.equal("processes left behind", await command.left_behind(), [])
    return ending
