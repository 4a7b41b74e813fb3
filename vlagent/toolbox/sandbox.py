"""Runs Python under bubblewrap: its own namespaces, and of the user's files only the workspace."""

import asyncio
import platform
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from vlagent.guard.home import home
from vlagent.toolbox import seccomp

WORKSPACE, GIVEN = "/workspace", "/files"  # as the code sees them
_LIBRARIES = ("/usr/lib", "/usr/lib64", "/lib", "/lib64", "/usr/share/zoneinfo", "/etc/ld.so.cache")
_ENVIRONMENT = {"HOME": "/tmp", "LANG": "C.UTF-8", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
# Hard limits, which a process without capabilities cannot raise again.
_START = """import resource, site, sys
for name, most in {limits}.items():
    resource.setrlimit(getattr(resource, "RLIMIT_" + name), (most, most))
sys.path += {packages}
site.setquit()
exec(compile(sys.stdin.read(), "<code>", "exec"), {{"__name__": "__main__"}})"""


@dataclass(frozen=True)
class Caps:
    seconds: float = 30.0
    memory: int = 2**30  # bytes of address space
    file: int = 100 * 2**20  # bytes of one file, and of all in /tmp
    output: int = 2**20  # bytes


@dataclass(frozen=True)
class Ending:
    output: str
    failure: str = ""  # completes "the code ..."


CAPS = Caps()


async def problem_with(workspace: Path) -> str:
    """Why code cannot be isolated here; empty if it can."""
    if sys.platform != "linux" or platform.machine() not in seccomp.MACHINES:
        return f"the sandbox needs Linux on {' or '.join(seccomp.MACHINES)}"
    if not shutil.which("bwrap"):
        return "bubblewrap is not installed; try `apt install bubblewrap`"
    for folder in (home(), Path(sys.prefix), Path(__file__).parent):
        if folder.resolve().is_relative_to(workspace):
            return f"the workspace holds {folder}, which vlagent itself runs on"
    ending = await run("", workspace)
    return ending.failure and (ending.output.strip().partition("\n")[0] or f"a trial {ending.failure}")


async def run(code: str, workspace: Path, files: Sequence[Path] = (), caps: Caps = CAPS) -> Ending:
    with tempfile.TemporaryFile() as rules, tempfile.TemporaryFile() as source:
        for file, content in ((rules, seccomp.program(platform.machine())), (source, _encoded(code))):
            file.write(content)
            file.seek(0)
        process = await asyncio.create_subprocess_exec(
            *_command(workspace, files, caps, rules.fileno()),
            stdin=source,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            env=_ENVIRONMENT,
            pass_fds=[rules.fileno()],
        )
    assert process.stdout
    output, failure = bytearray(), ""
    try:
        async with asyncio.timeout(caps.seconds):
            while len(output) <= caps.output and (more := await process.stdout.read(2**16)):
                output += more
            if len(output) > caps.output:
                failure = f"was stopped for printing over {caps.output:,} bytes"
            elif status := await process.wait():
                failure = f"failed with exit code {status}"
    except TimeoutError:
        failure = f"was stopped after {caps.seconds:g} seconds"
    finally:
        with suppress(ProcessLookupError):
            process.kill()  # its namespace, with all in it, goes too
        await process.communicate()
    return Ending(output.decode(errors="replace"), failure)


def _command(workspace: Path, files: Sequence[Path], caps: Caps, rules: int) -> list[str]:
    python = Path(sys.executable).resolve()
    packages = list(dict.fromkeys(sysconfig.get_path(name) for name in ("purelib", "platlib")))
    limits = {"AS": caps.memory, "FSIZE": caps.file, "NOFILE": 256, "CORE": 0}
    command = [str(shutil.which("bwrap")), "--unshare-all", "--unshare-user", "--cap-drop", "ALL"]
    command += ["--die-with-parent", "--new-session", "--seccomp", str(rules), "--hostname", "sandbox"]
    command += ["--size", str(caps.file), "--tmpfs", "/tmp", "--dev", "/dev", "--remount-ro", "/dev"]
    for path in (*_LIBRARIES, str(Path(sys.base_prefix, "lib").resolve()), *packages, str(python)):
        command += ["--ro-bind-try", path, path]
    for file in files:
        command += ["--ro-bind-try", str(file), f"{GIVEN}/{file.name}"]
    command += ["--bind", str(workspace), WORKSPACE, "--chdir", WORKSPACE, "--remount-ro", "/"]
    return [*command, str(python), "-I", "-S", "-u", "-c", _START.format(limits=limits, packages=packages)]


def _encoded(code: str) -> bytes:
    return code.encode(errors="replace")
