"""Runs the example's three commands as a user would, kills them on the way, and judges by the database."""

import asyncio
import csv
import shlex
import shutil
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import chdir, closing
from dataclasses import dataclass, field
from pathlib import Path

from vlagent.errors import UsageError
from vlagent.evals.guards.command import Command
from vlagent.evals.invoices.books import FORM, Admin
from vlagent.evals.invoices.papers import Paper, make_papers
from vlagent.evals.invoices.portal import Portal

FIELDS = ("invoice_number", "supplier", "date:date", "total:number")
_KILLS = 3


@dataclass
class Tally:
    right: int = 0
    flagged: int = 0
    kills: int = 0
    sign_ins: int = 0  # to the admin
    seconds: float = 0.0
    faults: list[str] = field(default_factory=list)


class _Shell:
    """Runs each command again for as long as it is killed."""

    def __init__(self, scratch: Path, tell: Callable[[str], None]) -> None:
        self._scratch, self._tell = scratch, tell
        self._command: Command | None = None
        self._counting = threading.Lock()
        self.environment = {"VLAGENT_HOME": str(Path("state").absolute())}
        self.kills = 0

    def killer(self, call: int, when: str) -> Callable[[], bool]:
        """A function that kills the command at that call of it, and says whether it did."""
        left = call

        def count() -> bool:
            nonlocal left
            with self._counting:
                left -= 1
                if left > 0 or not (self._command and self._command.running):
                    return False
                self._command.kill()
                self._command.process.wait()
                self.kills, left = self.kills + 1, 1 << 30
            self._tell(f"    killed {when}")
            return True

        return count

    async def run(self, *arguments: str) -> None:
        while True:
            self._tell(f"$ vlagent {shlex.join(arguments)}")
            with Command(self._scratch, *arguments, **self.environment) as self._command:
                code = await asyncio.to_thread(self._command.process.wait)
                ending = await self._command.ending()
            if code >= 0:
                self._tell(f"    {ending.summary.rstrip(': ')}")
                return


async def run_example(
    folder: Path, scratch: Path, count: int, workers: int, seed: int, tell: Callable[[str], None]
) -> Tally:
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise UsageError(f"{folder} is not an empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    for flow in Path(__file__).parent.glob("*.yaml"):
        shutil.copy(flow, folder)
    papers, started = make_papers(count, seed), time.monotonic()
    with chdir(folder):
        shell = _Shell(scratch, tell)
        fetching = shell.killer(count // 2 + 2, "during a download")
        saved = shell.killer(max(count // 4, 1), "after a save, before its answer")
        saving = shell.killer(count // 2 + 1, "as a save arrived, which was then lost")
        admin = await asyncio.to_thread(Admin, Path.cwd(), lambda: not saving(), saved)
        with Portal(papers, fetching) as portal, closing(admin):
            shell.environment |= {"PORTAL_PW": portal.password, "ADMIN_PW": admin.password}
            await _commands(shell, portal, admin.url, workers)
            tally = _judge(papers, admin.invoices())
    tally.kills, tally.sign_ins, tally.seconds = shell.kills, admin.sign_ins, time.monotonic() - started
    if tally.kills < _KILLS:
        tally.faults.append(f"only {tally.kills} of the {_KILLS} kills took place")
    return tally


async def _commands(shell: _Shell, portal: Portal, admin: str, workers: int) -> None:
    accounts = portal.accounts
    await shell.run(
        "replay", "fetch.yaml", "--url", f"{portal.site.url}/invoices", "--workspace", "invoices",
        "--allow", accounts.host, "--allow", portal.files.host,
        "--secret", f"PORTAL_PW@{accounts.url}", "--approve", f"POST {accounts.url}/login",
    )  # fmt: skip
    files = sorted(map(str, Path("invoices").glob("*.pdf")))
    await shell.run("extract", *files, *(f"--field={name}" for name in FIELDS), "--out", "invoices.csv")
    await shell.run(
        "replay", "enter.yaml", "--url", admin + FORM, "--with", "invoices.csv", "--workers", str(workers),
        "--secret", "ADMIN_PW", "--approve", f"POST /admin/login/?next={FORM}", "--approve", f"POST {FORM}",
    )  # fmt: skip


def _judge(papers: Sequence[Paper], entered: list[tuple[str, str, str, float]]) -> Tally:
    tally, flagged = Tally(), _flagged()
    for paper in papers:
        right = (paper.number, paper.supplier, paper.issued.isoformat(), float(paper.total))
        if times := entered.count(right):
            tally.right += times == 1
            tally.faults += [f"{paper.number} is in the database {times} times"] * (times > 1)
        elif paper.pdf in flagged:
            tally.flagged += 1
        else:
            tally.faults.append(f"{paper.number} is neither right in the database nor flagged: {right}")
        entered = [row for row in entered if row != right]
    tally.faults += [f"the database has {row}, which no invoice says" for row in entered]
    return tally


def _flagged() -> list[bytes]:
    """The documents whose rows wait for a person."""
    if not (results := Path("invoices.results.csv")).exists():
        return []
    with results.open(encoding="utf-8", newline="") as file:
        return [
            Path(row["file"]).read_bytes() for row in csv.DictReader(file) if row["status"] == "needs_review"
        ]
