"""The record of every run: one SQLite file, private to the user, written before the run goes on."""

import hashlib
import json
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_data_path

from vlagent.core import Observation, Record, Step, Write
from vlagent.errors import UsageError

VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE screenshots (hash TEXT PRIMARY KEY, png BLOB NOT NULL);
CREATE TABLE runs (
    id TEXT PRIMARY KEY, task TEXT NOT NULL, url TEXT NOT NULL, started TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'running', outcome TEXT NOT NULL DEFAULT '{{}}',
    last_screenshot TEXT REFERENCES screenshots
);
CREATE TABLE steps (
    run TEXT NOT NULL REFERENCES runs, number INTEGER NOT NULL, step TEXT NOT NULL,
    screenshot TEXT REFERENCES screenshots, PRIMARY KEY (run, number)
);
CREATE TABLE writes (run TEXT NOT NULL, time TEXT NOT NULL, write TEXT NOT NULL);
CREATE INDEX writes_by_run ON writes (run);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_RUNS = "SELECT *, (SELECT count(*) FROM steps WHERE run = id) AS step_count FROM runs"


def home() -> Path:
    """The folder of all state, made on first use."""
    folder = Path(os.environ.get("VLAGENT_HOME") or user_data_path("vlagent", appauthor=False)).expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot keep state in {folder}: {error.strerror}; set VLAGENT_HOME") from None
    return folder.absolute()


def new_id() -> str:
    return secrets.token_hex(6)


class Run(Record):
    id: str
    task: str
    url: str
    started: datetime
    status: str  # "running" until it ends, and so for ever if it was killed
    step_count: int
    outcome: dict[str, Any]  # the result, without its steps


class Journal:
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

    def begin(self, run_id: str, task: str, url: str) -> None:
        with self._database as database:
            row = (run_id, task, url, _now())
            database.execute("INSERT INTO runs (id, task, url, started) VALUES (?, ?, ?, ?)", row)

    def add_step(self, run_id: str, number: int, step: Step) -> None:
        stored = step.model_dump_json(exclude={"observation": {"screenshot"}})
        with self._database as database:
            row = (run_id, number, stored, self._keep_screenshot(step.observation))
            database.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", row)

    def add_write(self, run_id: str, write: Write) -> None:
        """Append only: a write has one row for the intent and one for the outcome."""
        with self._database as database:
            database.execute("INSERT INTO writes VALUES (?, ?, ?)", (run_id, _now(), write.model_dump_json()))

    def end(self, run_id: str, status: str, outcome: dict[str, Any], last: Observation) -> None:
        with self._database as database:
            row = (status, json.dumps(outcome), self._keep_screenshot(last), run_id)
            database.execute("UPDATE runs SET status = ?, outcome = ?, last_screenshot = ? WHERE id = ?", row)

    def runs(self, limit: int = -1) -> list[Run]:
        """The newest first."""
        return self._runs("ORDER BY rowid DESC LIMIT ?", limit)

    def find(self, prefix: str) -> Run:
        found = self._runs("WHERE instr(id, ?) = 1 LIMIT 2", prefix)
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

    def writes(self, run_id: str) -> list[Write]:
        rows = self._database.execute("SELECT write FROM writes WHERE run = ? ORDER BY rowid", (run_id,))
        return [Write.model_validate_json(stored) for (stored,) in rows]

    def last_screenshot(self, run_id: str) -> bytes | None:
        query = "SELECT png FROM runs LEFT JOIN screenshots ON hash = last_screenshot WHERE id = ?"
        return self._database.execute(query, (run_id,)).fetchone()["png"]

    def _runs(self, clause: str, value: object) -> list[Run]:
        rows = self._database.execute(f"{_RUNS} {clause}", (value,))
        return [Run(**dict(row) | {"outcome": json.loads(row["outcome"])}) for row in rows]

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
        if version == 0:
            database.executescript(_SCHEMA)
    return database


def _now() -> str:
    return datetime.now(UTC).isoformat()
