import sqlite3
from contextlib import closing

import pytest

from vlagent.core import Call, Decision, Element, Observation, Step
from vlagent.errors import UsageError
from vlagent.guard.journal import MIGRATIONS, Journal, StoredRow

STEP = Step(
    observation=Observation(screenshot=b"\x89PNG", elements=[Element(ref=1, role="button", crop=b"\xff")]),
    decision=Decision(call=Call(tool="type", arguments={"text": "'); DROP TABLE runs; -- 서울"})),
)


def test_steps_come_back_whole_and_screenshots_are_kept_once(vlagent_home):
    with Journal.open() as journal, Journal.open() as reader:
        journal.begin("abc", "Task", "")
        journal.add_step("abc", 1, STEP)
        journal.add_step("abc", 2, STEP)
        assert reader.steps("abc") == [STEP, STEP]
        assert reader.find("abc").status == "running"
        assert {file.stat().st_mode & 0o777 for file in vlagent_home.glob("journal*")} == {0o600}
    with closing(sqlite3.connect(vlagent_home / "journal.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM screenshots").fetchone() == (1,)
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


@pytest.mark.parametrize(("prefix", "message"), [("ab", "more than one"), ("o", "no run"), ("%", "no run")])
def test_a_prefix_must_name_one_run(prefix, message):
    with Journal.open() as journal:
        for run_id in ("abc000000000", "abd000000000", "order-17"):
            journal.begin(run_id, "Task", "")
        with pytest.raises(UsageError, match=message):
            journal.find(prefix)


def test_a_journal_of_the_first_version_opens_whole(vlagent_home):
    with closing(sqlite3.connect(vlagent_home / "journal.sqlite")) as database:
        database.executescript(f"{MIGRATIONS[0]} PRAGMA user_version = 1;")
        database.execute(
            "INSERT INTO runs (id, task, url, started) VALUES ('abc', 'Task', '', '2027-01-01T00:00Z')"
        )
        database.execute("INSERT INTO steps VALUES ('abc', 1, ?, NULL)", (STEP.model_dump_json(),))
        database.execute(
            "INSERT INTO writes VALUES ('abc', '', ?)", ('{"key":"k","method":"POST","target":"/"}',)
        )
        database.commit()
    with Journal.open() as journal:
        assert (journal.find("abc").job, journal.steps("abc")[0].decision) == ({}, STEP.decision)
        assert [str(write) for write in journal.writes("abc")] == ["POST /"]


def test_a_journal_of_the_second_version_takes_batches(vlagent_home):
    with closing(sqlite3.connect(vlagent_home / "journal.sqlite")) as database:
        database.executescript(f"{''.join(MIGRATIONS[:2])} PRAGMA user_version = 2;")
        database.execute(
            "INSERT INTO runs (id, task, url, started, job) VALUES ('abc', 'T', '', '2027-01-01T00:00Z', ?)",
            ('{"task": "Task"}',),
        )
        database.commit()
    with Journal.open() as journal:
        journal.begin("may", "Batch", "", {"batch": {}})
        for name, replaces in (("may:1", None), ("may:1~2", "may:1")):
            journal.keep_row(StoredRow(id=name, batch="may", cells={"n": "007"}), replaces)
            journal.begin(name, "Row", "")
        assert [(row.id, row.cells) for row in journal.rows("may")] == [("may:1~2", {"n": "007"})]
        assert [(run.id, run.is_batch) for run in journal.runs(with_rows=False)] == [
            ("may", True),
            ("abc", False),
        ]
        assert journal.find("abc").job == {"task": "Task"}


def test_a_newer_or_broken_journal_is_refused(vlagent_home):
    with closing(sqlite3.connect(vlagent_home / "journal.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(UsageError, match="version 99"), Journal.open():
        pass
    (vlagent_home / "journal.sqlite").write_text("not a database" * 99)
    with pytest.raises(UsageError, match="cannot open the journal"), Journal.open():
        pass
