"""The web server of the demo's sites, on a free loopback port."""

import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import parse_qsl

from jinja2 import Environment, PackageLoader, StrictUndefined

from vlagent.demo.icons import ICONS
from vlagent.demo.scenario import Scenario

TEMPLATES = Environment(loader=PackageLoader("vlagent.demo"), autoescape=True, undefined=StrictUndefined)


@dataclass(frozen=True)
class Submission:
    value: str
    correct: bool


class Site:
    """Serves while it is open: `with DemoSite(seed) as site`.

    `task`, `url` and `options` are the arguments of a run.
    `submissions` is the server's own record of what the form sent.
    """

    url: str
    task: str
    expected: str

    def __init__(self, seed: int, handler: type["Handler"]) -> None:
        self.scenario, self._handler = Scenario.from_seed(seed), handler
        self.secrets: dict[str, str] = {}
        self.approve: list[str] = []
        self.files: list[Path] = []
        self.until = ["text=Thank you"]
        self.submissions: list[Submission] = []

    @property
    def options(self) -> dict[str, Any]:
        return {"secrets": self.secrets, "approve": self.approve, "files": self.files, "until": self.until}

    def __enter__(self) -> Self:
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), lambda *request: self._handler(self, *request))
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()


class Handler(BaseHTTPRequestHandler):
    def __init__(self, site: Site, *request: Any) -> None:
        self.site = site
        super().__init__(*request)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep requests off the terminal, where the run's steps are shown."""

    def _form(self) -> dict[str, str]:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        return dict(parse_qsl(body.decode(errors="replace")))

    def _page(self, name: str, status: int = 200, **variables: Any) -> None:
        template = TEMPLATES.get_template(f"{name}.html")
        html = template.render(scenario=self.site.scenario, icons=ICONS, **variables)
        self._send(status, html.encode(), {"Content-Type": "text/html; charset=utf-8"})

    def _send(self, status: int, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body)), "Cache-Control": "no-store"}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
