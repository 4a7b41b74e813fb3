"""The record of every run: one SQLite file, private to the user, written before the run goes on."""

import hashlib
import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock

from vlagent.core import Observation, Record, Step
from vlagent.errors import Stop, UsageError
from vlagent.guard.home import home
from vlagent.guard.ledger import Entry

_FIRST_SCHEMA = """
CREATE TABLE screenshots (hash TEXT PRIMARY KEY, png BLOB NOT NULL);
CREATE TABLE runs (
    id TEXT PRIMARY KEY, task TEXT NOT NULL, url TEXT NOT NULL, started TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'running', outcome TEXT NOT NULL DEFAULT '{}',
    last_screenshot TEXT REFERENCES screenshots
);
CREATE TABLE steps (
    run TEXT NOT NULL REFERENCES runs, number INTEGER NOT NULL, step TEXT NOT NULL,
    screenshot TEXT REFERENCES screenshots, PRIMARY KEY (run, number)
);
CREATE TABLE writes (run TEXT NOT NULL, time TEXT NOT NULL, write TEXT NOT NULL);
CREATE INDEX writes_by_run ON writes (run);
"""
_BATCH_ROWS = """
CREATE TABLE batch_rows (
    id TEXT PRIMARY KEY, batch TEXT NOT NULL REFERENCES runs, cells TEXT NOT NULL,
    settled INTEGER NOT NULL, replaced_by TEXT
);
CREATE INDEX rows_by_batch ON batch_rows (batch);
"""
# The nth script makes version n.
MIGRATIONS = (_FIRST_SCHEMA, "ALTER TABLE runs ADD COLUMN job TEXT NOT NULL DEFAULT '{}';", _BATCH_ROWS)
VERSION = len(MIGRATIONS)
_LONGEST_ID = 200
_RUNS = "SELECT *, (SELECT count(*) FROM steps WHERE run = id) AS step_count FROM runs"


def new_id() -> str:
    return secrets.token_hex(6)


def check_id(run_id: str) -> str:
    if not (
        isinstance(run_id, str) and run_id.strip() and run_id.isprintable() and len(run_id) <= _LONGEST_ID
    ):
        raise UsageError(f"an id is one line of text, of at most {_LONGEST_ID} characters")
    return run_id


class StoredRun(Record):
    id: str
    task: str
    url: str
    started: datetime
    status: str  # "running" until it ends, and so for ever if it was killed
    step_count: int
    outcome: dict[str, Any]  # the result, without its steps
    job: dict[str, Any]  # what resuming needs

    @property
    def is_over(self) -> bool:
        return self.status in ("verified", "finished")

    @property
    def is_batch(self) -> bool:
        return "batch" in self.job


class StoredRow(Record):
    """A batch's row, with the values that its job was given."""

    id: str  # its job's
    batch: str
    cells: dict[str, Any]
    settled: bool = False  # a person has said that the site has these values
    replaced_by: str | None = None  # the job that took this one's place


class Journal:
    """A change that cannot be stored raises Stop."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    @classmethod
    @contextmanager
    def open(cls) -> Iterator["Journal"]:
        path = home() / "journal.sqlite"
        try:
            database = _connect(path)
        except (sqlite3.Error, OSError) as error:
            raise UsageError(f"cannot open the journal {path}: {error}") from None
        with closing(database):
            yield cls(database)

    def begin(self, run_id: str, task: str, url: str, job: dict[str, Any] | None = None) -> None:
        """Start a run, or another attempt at one."""
        with self._changing() as database:
            database.execute(
                "INSERT INTO runs (id, task, url, started, job) VALUES (?, ?, ?, ?, ?) "
                "ON CONFLICT (id) DO UPDATE SET status = 'running', outcome = '{}', job = excluded.job",
                (run_id, task, url, _now(), json.dumps(job or {})),
            )

    def add_step(self, run_id: str, number: int, step: Step) -> None:
        stored = step.model_dump_json(exclude={"observation": {"screenshot"}})
        with self._changing(sync="NORMAL") as database:  # it outlives a kill; the next write syncs it
            row = (run_id, number, stored, self._keep_screenshot(step.observation))
            database.execute("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?)", row)

    def add_write(self, run_id: str, write: Entry) -> None:
        """Append only: a write has one row for the intent and one for each later state."""
        with self._changing() as database:
            database.execute("INSERT INTO writes VALUES (?, ?, ?)", (run_id, _now(), write.model_dump_json()))

    def end(
        self, run_id: str, status: str, outcome: dict[str, Any], last: Observation, job: dict[str, Any]
    ) -> None:
        with self._changing() as database:
            database.execute(
                "UPDATE runs SET status = ?, outcome = ?, last_screenshot = ?, job = ? WHERE id = ?",
                (status, json.dumps(outcome), self._keep_screenshot(last), json.dumps(job), run_id),
            )

    def keep_row(self, row: StoredRow, replaces: str | None = None) -> None:
        with self._changing() as database:
            database.execute("UPDATE batch_rows SET replaced_by = ? WHERE id = ?", (row.id, replaces))
            database.execute(
                "INSERT INTO batch_rows VALUES (?, ?, ?, ?, NULL) "
                "ON CONFLICT (id) DO UPDATE SET cells = excluded.cells, settled = excluded.settled",
                (row.id, row.batch, json.dumps(row.cells), row.settled),
            )

    def drop_steps(self, run_id: str) -> None:
        with self._changing() as database:
            database.execute("DELETE FROM steps WHERE run = ?", (run_id,))
            database.execute("UPDATE runs SET last_screenshot = NULL WHERE id = ?", (run_id,))

    def shrink(self) -> None:
        """Drop the screenshots that nothing shows, and give the space back."""
        with self._changing() as database:
            database.execute(
                "DELETE FROM screenshots WHERE hash NOT IN ("
                "SELECT screenshot FROM steps WHERE screenshot NOTNULL "
                "UNION SELECT last_screenshot FROM runs WHERE last_screenshot NOTNULL)"
            )
        with suppress(
            sqlite3.OperationalError
        ):  # a full disk has no room to copy it; later runs use the gaps
            self._database.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")

    def runs(self, limit: int = -1, with_rows: bool = True) -> list[StoredRun]:
        """The newest first."""
        only = "" if with_rows else "WHERE id NOT IN (SELECT id FROM batch_rows)"
        return self._runs(f"{only} ORDER BY rowid DESC LIMIT ?", limit)

    def good_runs_of(self, flow: Path) -> list[StoredRun]:
        """The last few that wrote this flow, or replayed it to the end with nothing healed."""
        return self._runs(
            "WHERE status IN ('verified', 'finished') AND coalesce(json_extract(outcome, '$.diff'), '') = '' "
            "AND (json_extract(job, '$.flow') = :flow "
            "OR EXISTS (SELECT 1 FROM json_each(outcome, '$.evidence') "
            "WHERE value = 'wrote the flow ' || :flow)) ORDER BY rowid DESC LIMIT 5",
            flow=str(flow.absolute()),
        )

    def batches(self) -> list[StoredRun]:
        return self._runs("WHERE id IN (SELECT batch FROM batch_rows) ORDER BY rowid DESC LIMIT ?", -1)

    def rows(self, batch: str) -> list[StoredRow]:
        """The oldest first, without those that were replaced."""
        return self._rows("batch = ? AND replaced_by ISNULL ORDER BY rowid", batch)

    def row(self, run_id: str) -> StoredRow | None:
        return next(iter(self._rows("id = ?", run_id)), None)

    def get(self, run_id: str) -> StoredRun | None:
        return next(iter(self._runs("WHERE id = ?", run_id)), None)

    def find(self, prefix: str) -> StoredRun:
        if exact := self.get(prefix):
            return exact
        # Only a generated id may be shortened: "order-1" must never mean "order-17".
        found = self._runs(f"WHERE instr(id, ?) = 1 AND id GLOB '{'[0-9a-f]' * 12}' LIMIT 2", prefix or " ")
        if not found:
            raise UsageError(f"no run has the id {prefix!r}; `vlagent runs` lists them")
        if len(found) > 1:
            raise UsageError(f"more than one run's id starts with {prefix!r}; give more of it")
        return found[0]

    def steps(self, run_id: str) -> list[Step]:
        query = "SELECT step, png FROM steps LEFT JOIN screenshots ON hash = screenshot WHERE run = ?"
        steps = []
        for stored, png in self._database.execute(f"{query} ORDER BY number", (run_id,)):
            steps.append(Step.model_validate_json(stored))
            steps[-1].observation.screenshot = png
        return steps

    def writes(self, run_id: str) -> list[Entry]:
        """Each in its latest state, in the order in which they came."""
        rows = self._database.execute("SELECT write FROM writes WHERE run = ? ORDER BY rowid", (run_id,))
        entries = (Entry.model_validate_json(stored) for (stored,) in rows)
        return list({entry.key: entry for entry in entries}.values())

    def last_screenshot(self, run_id: str) -> bytes | None:
        query = "SELECT png FROM runs LEFT JOIN screenshots ON hash = last_screenshot WHERE id = ?"
        return self._database.execute(query, (run_id,)).fetchone()["png"]

    @contextmanager
    def _changing(self, sync: str = "FULL") -> Iterator[sqlite3.Connection]:
        try:
            self._database.execute(f"PRAGMA synchronous = {sync}")
            with self._database as database:
                yield database
        except sqlite3.Error as error:
            raise Stop("failed", f"cannot write the journal in {home()}: {error}") from None

    def _runs(self, clause: str, value: object = None, **named: str) -> list[StoredRun]:
        rows = self._database.execute(f"{_RUNS} {clause}", named or (value,))
        return [StoredRun(**dict(row) | {n: json.loads(row[n]) for n in ("outcome", "job")}) for row in rows]

    def _rows(self, condition: str, value: str) -> list[StoredRow]:
        rows = self._database.execute(f"SELECT * FROM batch_rows WHERE {condition}", (value,))
        return [StoredRow(**dict(row) | {"cells": json.loads(row["cells"])}) for row in rows]

    def _keep_screenshot(self, observation: Observation) -> str | None:
        if not observation.screenshot:
            return None
        digest = hashlib.sha256(observation.screenshot).hexdigest()
        row = (digest, observation.screenshot)
        self._database.execute("INSERT OR IGNORE INTO screenshots VALUES (?, ?)", row)
        return digest


def _connect(path: Path) -> sqlite3.Connection:
    # Runs that start together must not both create the tables.
    with FileLock(path.with_suffix(".lock"), mode=0o600):
        # Only when new: closing a descriptor would drop the locks of this process's other connections.
        if not path.exists():
            path.touch(mode=0o600)  # SQLite gives its WAL files the same mode
        database = sqlite3.connect(path, timeout=30)
        database.row_factory = sqlite3.Row
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            database.close()
            raise UsageError(
                f"{path} has version {version}, but this vlagent knows only {VERSION}; "
                "upgrade vlagent or set VLAGENT_HOME to another folder"
            )
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    return database


def _now() -> str:
    return datetime.now(UTC).isoformat()
