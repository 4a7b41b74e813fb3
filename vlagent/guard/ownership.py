"""One process at a time works on a job. The system drops the lock when its owner dies, and only then."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from filelock import FileLock, Timeout

from vlagent.errors import UsageError
from vlagent.guard.home import state_file, write_privately


class Owned(UsageError):
    """Another process has the job."""


@contextmanager
def own(job_id: str) -> Iterator[None]:
    path = state_file("locks", job_id, ".lock")
    lock, note = FileLock(path, mode=0o600, thread_local=False), path.with_suffix(".owner")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        owner = "another process"
        with suppress(OSError):
            owner = note.read_text()
        raise Owned(f"job {job_id} is owned by {owner}; wait for it, or stop it") from None
    except OSError as error:
        raise UsageError(f"cannot lock {path}: {error.strerror}") from None
    try:
        with suppress(OSError):
            since = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S}"
            write_privately(note, f"process {os.getpid()} on {socket.gethostname()}, since {since}")
        yield
    finally:
        note.unlink(missing_ok=True)
        lock.release()
