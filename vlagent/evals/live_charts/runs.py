"""Draws each case, reads it as the `read_chart` tool does, and scores the table."""

import functools
import shutil
import subprocess
import threading
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple

from vlagent.agent.options import RunOptions
from vlagent.agent.session import Session
from vlagent.browser.control import locate
from vlagent.documents.charts import Chart
from vlagent.documents.charts.vector import charts_in
from vlagent.documents.loading import open_document
from vlagent.errors import ToolError, UsageError
from vlagent.evals.live_charts.cases import FORMS, Case
from vlagent.evals.live_charts.plots import matplotlib_pdf
from vlagent.guard.home import home
from vlagent.toolbox.reading import charts_at

HERE = Path(__file__).parent
_ECHARTS = ("echarts/dist/echarts.min.js",)
_VEGA = ("vega/build/vega.min.js", "vega-lite/build/vega-lite.min.js")
SCRIPTS = {
    "chart.js": (
        "chart.js/dist/chart.umd.js",
        "chartjs-adapter-date-fns/dist/chartjs-adapter-date-fns.bundle.min.js",
    ),
    "echarts": _ECHARTS,
    "echarts-svg": _ECHARTS,
    "plotly": ("plotly.js-dist-min/plotly.min.js",),
    "vega-lite": _VEGA,
    "vega-lite-svg": _VEGA,
    "apexcharts": ("apexcharts/dist/apexcharts.min.js",),
    "d3": ("d3/dist/d3.min.js",),
    "recharts": (
        *(f"{name}/umd/{name}.production.min.js" for name in ("react", "react-dom", "react-is")),
        "prop-types/prop-types.min.js",
        "recharts/umd/Recharts.js",
    ),
}
LIBRARIES = (*SCRIPTS, "matplotlib")
PRINTED = ("d3", "recharts")  # also read from Chromium's print of the page
LIVE_TOLERANCE, PDF_TOLERANCE = 0.001, 0.05  # the second is the usual one for tables from pictures
PLACES = ("page", "bundled", "frame")  # the last is bundled too, in a frame of another site


class Reading(NamedTuple):
    group: str
    case: str
    score: float
    charts: list[Chart]


async def evaluate(libraries: Sequence[str], seeds: range) -> AsyncIterator[Reading]:
    if unknown := set(libraries) - set(LIBRARIES):
        raise UsageError(f"no library is named {min(unknown)}; choose from {', '.join(LIBRARIES)}")
    for library in libraries:
        cases = {(seed, form): Case.make(form, seed) for seed in seeds for form in FORMS}
        if library == "matplotlib":
            for (seed, form), case in cases.items():
                charts = _read_pdf(matplotlib_pdf(case))
                yield Reading(
                    "PDF: matplotlib", f"{form}, seed {seed}", case.score(charts, PDF_TOLERANCE), charts
                )
        else:
            async for reading in _in_browser(library, cases):
                yield reading


async def _in_browser(library: str, cases: dict[tuple[int, str], Case]) -> AsyncIterator[Reading]:
    with _served(_site()) as port:
        options = RunOptions(allow=(f"localhost:{port}",))
        async with Session.open(f"http://127.0.0.1:{port}/{library}.html", options) as session:
            page = session.browser.page
            for turn, place in enumerate(PLACES):
                if place == "frame":
                    frame = (
                        f"<iframe width=800 height=500 src='http://localhost:{port}/{library}.html'></iframe>"
                    )
                    await page.set_content(frame)
                await page.frames[-1].wait_for_load_state(timeout=120_000)  # its scripts are megabytes
                if place != "page":
                    await page.frames[-1].evaluate("hideGlobals()")
                for (seed, form), case in cases.items():
                    if (seed + FORMS.index(form)) % len(PLACES) != turn:
                        continue
                    name = f"{form}, seed {seed}, {place}"
                    await page.frames[-1].evaluate("(given) => draw(...given)", [library, vars(case)])
                    charts = await _read_page(session)
                    yield Reading(f"live: {library}", name, case.score(charts, LIVE_TOLERANCE), charts)
                    if library in PRINTED:
                        charts = _read_pdf(await page.pdf(landscape=True))
                        yield Reading(
                            f"PDF: {library}, printed", name, case.score(charts, PDF_TOLERANCE), charts
                        )


async def _read_page(session: Session) -> list[Chart]:
    """Nothing, unless the chart is perceived as just one picture that a policy could point at."""
    await session.browser.settle()
    seen = await session.browser.observe("never")
    pictures = [e for e in seen.elements if e.role == "image" and "covered" not in e.state]
    try:
        return (
            await charts_at(await locate(session.browser, seen, pictures[0].target()))
            if len(pictures) == 1
            else []
        )
    except ToolError:
        return []


def _read_pdf(pdf: bytes) -> list[Chart]:
    with open_document(pdf) as document:
        return charts_in(document.page(1))


def _site() -> Path:
    """A folder with the libraries, which npm fetches once, and a page for each."""
    folder = home() / "chart-libraries"
    folder.mkdir(exist_ok=True)
    for name in ("package.json", "draw.js"):
        shutil.copy(HERE / name, folder)
    if not all((folder / "node_modules" / file).is_file() for files in SCRIPTS.values() for file in files):
        if not (npm := shutil.which("npm")):
            raise UsageError("this evaluation fetches the chart libraries with npm, which is not installed")
        command = [npm, "install", "--ignore-scripts", "--no-audit", "--no-fund", "--legacy-peer-deps"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if done.returncode:
            raise UsageError(f"npm could not fetch the chart libraries: {done.stderr.strip()[:200]}")
    for library, files in SCRIPTS.items():
        tags = "".join(f"<script src='/node_modules/{file}'></script>" for file in files)
        html = f"<!doctype html><meta charset=utf-8><main></main>{tags}<script src='/draw.js'></script>"
        (folder / f"{library}.html").write_text(html, encoding="utf-8")
    return folder


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        """Keep requests off the terminal."""


@contextmanager
def _served(folder: Path) -> Iterator[int]:
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Files, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()
