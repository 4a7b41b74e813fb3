"""A site's SQLite file: put back before each case, and compared after it."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Database:
    live: Path
    saved: Path

    def save(self) -> None:
        _copy(self.live, self.saved)

    def reset(self) -> None:
        _copy(self.saved, self.live)

    def has_row(self, query: str) -> bool:
        with closing(sqlite3.connect(self.live)) as connection:
            return connection.execute(query).fetchone() is not None

    def differences(self, change: str = "", level: str = "") -> list[str]:
        """The rows in which it differs from the saved one with the SQL of `change` applied.

        The SQL of `level` first runs on copies of both, to blank what no case can foresee, such as times.
        """
        found, wanted = _rows(self.live, level), _rows(self.saved, f"{change};{level}")
        return [
            *(f"missing {row}" for row in sorted(wanted - found)),
            *(f"unwanted {row}" for row in sorted(found - wanted)),
        ]


def _rows(path: Path, script: str) -> set[str]:
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(":memory:")) as copy:
        source.backup(copy)
        copy.executescript(script)
        tables = [name for (name,) in copy.execute("select name from sqlite_master where type = 'table'")]
        return {f"{table} {row}" for table in tables for row in copy.execute(f'select * from "{table}"')}


def _copy(source: Path, destination: Path) -> None:
    """Through SQLite, so that a server that has the destination open sees the change."""
    with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(destination)) as writer:
        reader.backup(writer)
