"""The policy for bad rows: each is reported and counted, and too many stop the run."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from vlagent.errors import UsageError

MAX_BAD = 0.02
SHOWN = 3


@dataclass
class BadRows:
    """Call `check` once every file is read."""

    max_bad: float = MAX_BAD  # the share of rows that may be skipped
    rows: int = 0  # good and bad
    skipped: list[str] = field(default_factory=list)  # "file, line N: cause"

    @contextmanager
    def skipping(self, where: str) -> Iterator[None]:
        """A `UsageError` in the block is the fault of this row alone."""
        try:
            yield
        except UsageError as error:
            self.add(where, str(error))

    def add(self, where: str, cause: str) -> None:
        self.skipped.append(f"{where}: {cause}".encode(errors="replace").decode())  # it may quote bad bytes

    def check(self) -> None:
        if self.skipped and len(self.skipped) / self.rows > self.max_bad:
            raise UsageError(
                f"at least {len(self.skipped)} of {self.rows} rows are bad, and max_bad allows "
                f"{self.max_bad * 100:g}%: {'; '.join(self.skipped[:SHOWN])}"
                + ("; ..." if len(self.skipped) > SHOWN else "")
            )
