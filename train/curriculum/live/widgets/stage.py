"""One page on loopback that has every library loaded, and whose body is swapped for each exercise."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from train.curriculum.assets import MODULES, style_sheet
from train.curriculum.live.play import open_browser
from train.curriculum.live.widgets.exercise import Exercise
from train.curriculum.site import Site
from vlagent.browser import Browser

LIBRARIES = (
    "flatpickr/dist/flatpickr.min.js",
    "pikaday/pikaday.js",
    "air-datepicker/air-datepicker.js",
    "vanillajs-datepicker/dist/js/datepicker.min.js",
    "tom-select/dist/js/tom-select.complete.min.js",
    "choices.js/public/assets/scripts/choices.min.js",
    "awesomplete/awesomplete.min.js",
    "nouislider/dist/nouislider.min.js",
    "quill/dist/quill.js",
    "bootstrap/dist/js/bootstrap.bundle.min.js",
    "sortablejs/Sortable.min.js",
)
# These set a light background and inherit their ink, which a dark theme makes light too.
READABLE = ".datepicker, .choices, .awesomplete > ul { color: #222 }"


@dataclass
class Stage:
    browser: Browser
    origin: str

    async def reload(self) -> None:
        """Drops whatever the libraries have left behind."""
        await self.browser.goto(self.origin)
        await self.browser.page.wait_for_load_state()

    async def show(self, site: Site, exercise: Exercise) -> None:
        status = '<p id="reply" role="status"></p>'
        page = site.page(exercise.title, exercise.html, status, bare=site.rng.random() < 0.35)
        sheets = [site.style_sheet if exercise.theme is None else exercise.theme, *exercise.style_sheets]
        css = [style_sheet(name) for name in sheets if name] + [READABLE]
        await self.browser.page.mouse.move(0, 0)
        await self.browser.page.evaluate("shown => show(...shown)", [page.title, page.html, css])


@asynccontextmanager
async def open_stage() -> AsyncIterator[Stage]:
    scripts = [*(MODULES / name for name in LIBRARIES), *sorted(Path(__file__).parent.glob("*.js"))]
    page = b'<!doctype html><meta charset="utf-8"><body>'
    page += b"".join(b"<script>%s</script>" % path.read_bytes() for path in scripts)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page if self.path == "/" else b"")

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.2,), daemon=True).start()
        origin = f"http://127.0.0.1:{server.server_port}"
        try:
            async with open_browser(origin) as browser:
                yield Stage(browser, origin)
        finally:
            server.shutdown()
