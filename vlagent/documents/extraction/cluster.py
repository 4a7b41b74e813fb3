"""Extracts on a Ray cluster. Files travel as bytes and results are kept here, so no disk is shared."""

import logging
import os
import socket
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from vlagent.documents.extraction.batch import extract_file, keep, kept_at, recall, revision
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.results import Extracted
from vlagent.documents.loading import DocumentSource, open_document
from vlagent.errors import UsageError

RETRIES = 3  # of a file whose worker dies
_FILES_PER_CPU = 2  # under way at once, which bounds the memory
# Under `uv run`, Ray would upload the current folder.
_SETTINGS = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0"}


class _Sent(NamedTuple):
    at: int
    blank: Extracted
    kept: Path | None  # None for an encrypted file, whose text must not lie on disk


def extract_on(
    address: str, sources: Sequence[DocumentSource], fields: Sequence[Field], fresh: bool, how: dict[str, Any]
) -> Iterator[Extracted]:
    """In the order of `sources`; each is kept as soon as it is read. `how` goes to `extract_file`."""
    with _connected(address) as ray:
        batch = _Batch(ray, fields, fresh, how)
        unsent = enumerate(sources)
        for at in range(len(sources)):
            while at not in batch.done:
                if batch.has_room and (following := next(unsent, None)):
                    batch.send(*following)
                else:
                    batch.collect()
            yield batch.done.pop(at)


class _Batch:
    def __init__(self, ray: Any, fields: Sequence[Field], fresh: bool, how: dict[str, Any]) -> None:
        self._ray, self._fields, self._fresh, self._how = ray, fields, fresh, how
        gpus = int(str(how["device"]).startswith("cuda"))
        self._read = ray.remote(max_retries=RETRIES, num_gpus=gpus, max_calls=0)(_read)  # models stay loaded
        self._sent: dict[Any, _Sent] = {}
        self._cpus = 0
        self.done: dict[int, Extracted] = {}

    @property
    def has_room(self) -> bool:
        if len(self._sent) >= _FILES_PER_CPU * self._cpus:  # the cluster may have grown
            self._cpus = max(int(self._ray.cluster_resources().get("CPU", 0)), 1)
        return len(self._sent) < _FILES_PER_CPU * self._cpus

    def send(self, at: int, source: DocumentSource) -> None:
        how, blank = self._how, Extracted(file="(bytes)" if isinstance(source, bytes) else str(source))
        try:
            with open_document(source, how["password"]) as document:
                blank.sha256, encrypted = document.digest, document.encrypted
            kept = kept_at(blank.sha256, self._fields, how["model"], how["base_url"])
            if not self._fresh and (earlier := recall(kept, blank.file)):
                self.done[at] = earlier
                return
            data = source if isinstance(source, bytes) else Path(source).expanduser().read_bytes()
        except (UsageError, OSError) as error:
            self.done[at] = blank.model_copy(update={"error": str(error)})
            return
        task = self._read.remote(data, self._fields, revision(), how)
        self._sent[task] = _Sent(at, blank, None if encrypted else kept)

    def collect(self) -> None:
        errors = self._ray.exceptions
        (task,), _ = self._ray.wait(list(self._sent))
        at, blank, kept = self._sent.pop(task)
        try:
            found = self._ray.get(task)
        except (errors.WorkerCrashedError, errors.OutOfMemoryError, errors.NodeDiedError):
            found = blank.model_copy(update={"error": f"each worker that read {blank.file} died"})
        except errors.RayError as error:
            cause = str(getattr(error, "cause", error)).strip().splitlines() or [type(error).__name__]
            raise UsageError(f"the Ray cluster cannot read {blank.file}: {cause[-1]}") from None
        if found.error and blank.file != "(bytes)":  # the worker never knew the file's name
            found.error = found.error.replace("the document", blank.file, 1).replace("(bytes)", blank.file, 1)
        if kept and not found.error and found.sha256 == blank.sha256:
            keep(kept, found)
        self.done[at] = found.model_copy(update={"file": blank.file})


def _read(data: bytes, fields: Sequence[Field], wanted: str, how: dict[str, Any]) -> Extracted:
    """Runs on a worker, which keeps nothing of the document."""
    if revision() != wanted:
        raise UsageError("a worker has another version of vlagent; install the same one on every node")
    with tempfile.TemporaryDirectory(prefix="vlagent-") as home:
        os.environ["VLAGENT_HOME"] = home
        return extract_file(data, fields, **how)


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    """A connection that the caller's program already has is used, and left open."""
    if address != "auto":
        _check_listening(address)
    os.environ.update(_SETTINGS)
    try:
        import ray
    except ImportError:
        raise UsageError("--ray needs Ray; install vlagent with its extra: 'vlagent[ray]'") from None
    if ray.is_initialized():
        yield ray
        return
    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, RuntimeError, ValueError, ImportError, ray.exceptions.RayError) as error:
        raise UsageError(f"cannot join the Ray cluster at {address}: {error}".partition("\n")[0]) from None
    try:
        yield ray
    finally:
        ray.shutdown()


def _check_listening(address: str) -> None:
    """Ray would try for minutes, and for `local` it would start a cluster that listens to the network."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        if not (parts.hostname and parts.port):
            raise ValueError
        socket.create_connection((parts.hostname, parts.port), timeout=10).close()
    except ValueError:
        raise UsageError(f"--ray {address}: expected HOST:PORT, ray://HOST:PORT or auto") from None
    except OSError as error:
        raise UsageError(f"no Ray cluster answers at {address}: {error.strerror or error}") from None
