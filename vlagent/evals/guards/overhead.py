"""The time that the guards add to loading a page of 100 assets over HTTPS."""

import asyncio
import json
import statistics
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from playwright.async_api import Page

from vlagent.browser.start import BrowserOptions, start
from vlagent.core import Record
from vlagent.evals.guards import asset_server
from vlagent.evals.guards.unguarded import Certificate, loopback_certificate, unguarded
from vlagent.guard.gate import RunGate

_WARM_UPS = 2  # a browser that has just started is still busy with itself
_TIMING = """() => [
    performance.getEntriesByType("navigation")[0].loadEventStart,
    performance.getEntriesByType("resource").filter(r => r.responseStatus == 200 && r.transferSize).length,
]"""


class Timing(Record):
    """Medians, from the start of the navigation to the load event."""

    round_trip_ms: float
    unguarded_ms: float
    guarded_ms: float
    ratio: float

    def __str__(self) -> str:
        where = f"{self.round_trip_ms:g} ms round trip" if self.round_trip_ms else "loopback"
        return (
            f"{where}: {self.unguarded_ms:.0f} ms, guarded {self.guarded_ms:.0f} ms ({self.ratio - 1:+.0%})"
        )


class Overhead(Record):
    loads: int  # for each median
    timings: list[Timing]

    def __str__(self) -> str:
        return "; ".join(map(str, self.timings))


async def measure_overhead(loads: int = 15, round_trips_ms: Sequence[float] = (0, 20)) -> Overhead:
    """The browsers take turns. Each load is of a new origin, so no cache or connection is warm."""
    options, gate = BrowserOptions(), RunGate(None, allow=["127.0.0.1"])
    with loopback_certificate() as certificate:
        async with unguarded(certificate, options) as plain, start(gate, options) as guarded:
            pages = [await plain.new_page(), await guarded.new_page()]
            timings = [await _compare(pages, certificate, loads, delay) for delay in round_trips_ms]
    return Overhead(loads=loads, timings=timings)


async def _compare(pages: list[Page], certificate: Certificate, loads: int, round_trip_ms: float) -> Timing:
    times: dict[Page, list[float]] = {page: [] for page in pages}
    async with _served(certificate, _WARM_UPS + loads, round_trip_ms) as urls:
        for turn, url in enumerate(urls):
            for page in reversed(pages) if turn % 2 else pages:
                times[page].append(await _load(page, url))
    plain, guarded = (round(statistics.median(times[page][_WARM_UPS:]), 1) for page in pages)
    ratio = round(guarded / plain, 3)
    return Timing(round_trip_ms=round_trip_ms, unguarded_ms=plain, guarded_ms=guarded, ratio=ratio)


async def _load(page: Page, url: str) -> float:
    await page.goto(url)
    milliseconds, loaded = await page.evaluate(_TIMING)
    if loaded != asset_server.ASSETS:
        raise RuntimeError(f"only {loaded} of {asset_server.ASSETS} assets came from the server")
    await asyncio.sleep(0.2)  # painting it must not slow the other browser's load
    return milliseconds


@asynccontextmanager
async def _served(certificate: Certificate, origins: int, round_trip_ms: float) -> AsyncIterator[list[str]]:
    arguments = map(str, ["-P", asset_server.__file__, certificate.pem, origins, round_trip_ms])
    pipe = asyncio.subprocess.PIPE
    server = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdin=pipe, stdout=pipe)
    try:
        assert server.stdout
        yield [f"https://127.0.0.1:{port}/" for port in json.loads(await server.stdout.readline())]
    finally:
        with suppress(ProcessLookupError):
            server.kill()
        await server.wait()
