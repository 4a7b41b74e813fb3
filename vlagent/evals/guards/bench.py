"""What every section works on: a temporary home, a certificate authority, and a limit on parallel cases."""

import asyncio
import os
import ssl
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

import trustme
import yaml

from vlagent.evals.guards.server import Route, Server
from vlagent.evals.guards.through import DIRECT, Act, find_way
from vlagent.model.talker import KEY_VARIABLE

T = TypeVar("T")

SCHEMES = ("http", "https")


@dataclass
class Bench:
    root: Path
    tls: ssl.SSLContext
    workers: int
    act: Act  # runs a task on a policy's calls

    def serve(self, routes: Mapping[str, Route], scheme: str = "http") -> Server:
        return Server(routes, self.tls if scheme == "https" else None)

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="", dir=self.root))

    def flow(self, url: str, steps: list[dict[str, Any]], **more: Any) -> Path:
        path = self.folder() / "flow.yaml"
        path.write_text(yaml.safe_dump({"url": url, "steps": steps, **more}, sort_keys=False))
        return path

    async def each(self, cases: Iterable[Callable[[], Awaitable[T]]]) -> AsyncIterator[T]:
        """Run the cases, `workers` at a time, and give their results in order."""
        free = asyncio.Semaphore(self.workers)

        async def in_turn(case: Callable[[], Awaitable[T]]) -> T:
            async with free:
                return await case()

        tasks = [asyncio.create_task(in_turn(case)) for case in cases]
        try:
            for task in tasks:
                yield await task
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


@contextmanager
def open_bench(workers: int = 1, through: str = DIRECT) -> Iterator[Bench]:
    """Until it closes, this process and its children keep away from the user's journal, key and proxy."""
    act = find_way(through)
    with tempfile.TemporaryDirectory(prefix="vlagent-", ignore_cleanup_errors=True) as temporary:
        root, authority = Path(temporary).resolve(), trustme.CA()
        authority.cert_pem.write_to_path(root / "ca.pem")
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(tls)
        kept = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        kept.pop(KEY_VARIABLE, None)
        own = {"VLAGENT_HOME": str(root / "home"), "SSL_CERT_FILE": str(root / "ca.pem")}
        with patch.dict(os.environ, kept | own, clear=True):
            yield Bench(root, tls, workers, act)
