"""The demo's web server, on a free loopback port."""

import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from secrets import token_hex
from typing import Any, Self
from urllib.parse import parse_qsl, urlsplit

from jinja2 import Environment, PackageLoader, StrictUndefined

from vlagent.demo.icons import ICONS
from vlagent.demo.picture import draw_chart
from vlagent.demo.scenario import CHART_ICON, Scenario

TEMPLATES = Environment(loader=PackageLoader("vlagent.demo"), autoescape=True, undefined=StrictUndefined)
OTHER_VIEWS = {
    "gear": ("Settings", {"Language": "English", "Time zone": "UTC", "Weekly summary": "On"}),
    "bell": ("Notifications", {"Today": "A delivery has arrived", "Yesterday": "The price list changed"}),
    "envelope": ("Inbox", {"Warehouse": "Stock count next week", "Accounts": "Receipts are due"}),
    "person": ("Profile", {"Team": "Operations", "Role": "Analyst", "Office": "Second floor"}),
    "house": ("Overview", {"Shop": "Open", "Deliveries": "On time", "Returns": "None waiting"}),
    "calendar": ("Calendar", {"Morning": "Planning meeting", "Afternoon": "Supplier visit"}),
}


@dataclass(frozen=True)
class Submission:
    value: str
    correct: bool


class DemoSite:
    """Serves while it is open: `with DemoSite(seed) as site`.

    `url`, `task`, `secrets`, `approve` and `until` are the arguments of a run.
    `submissions` is the server's own record of what the form sent.
    """

    url: str

    def __init__(self, seed: int = 0) -> None:
        self.scenario = Scenario.from_seed(seed)
        self.task = self.scenario.task
        self.expected = str(self.scenario.values[self.scenario.asked])
        self.secrets = {"PASSWORD": token_hex(8)}
        self.approve = ["POST /login", "POST /figures"]
        self.until = ["text=Thank you"]
        self.submissions: list[Submission] = []
        self.chart = draw_chart(self.scenario)
        self.cookie = f"session={token_hex(16)}"

    def __enter__(self) -> Self:
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), lambda *request: _Handler(self, *request))
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, site: DemoSite, *request: Any) -> None:
        self.site = site
        super().__init__(*request)

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        icon = self.site.scenario.views.get(path.removeprefix("/view/"))
        if not self._signed_in():
            self._page("login", error="")
        elif path == "/":
            self._page("home")
        elif path == "/picture.png":
            self._send(200, self.site.chart, {"Content-Type": "image/png"})
        elif icon == CHART_ICON:
            self._page("chart", error="")
        elif icon:
            heading, rows = OTHER_VIEWS[icon]
            self._page("view", heading=heading, rows=rows)
        else:
            self._page("view", 404, heading="No such page", rows={})

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        form = dict(parse_qsl(body.decode(errors="replace")))
        if self.path == "/login":
            self._log_in(form.get("username", ""), form.get("password", ""))
        elif not self._signed_in():
            self._page("login", 403, error="")
        elif self.path == "/figures":
            self._record(form.get("value", "").strip())
        else:
            self._page("view", 404, heading="No such page", rows={})

    def log_message(self, format: str, *args: Any) -> None:
        """Keep requests off the terminal, where the run's steps are shown."""

    def _signed_in(self) -> bool:
        return self.site.cookie in self.headers.get("Cookie", "").split("; ")

    def _log_in(self, user: str, password: str) -> None:
        if (user, password) == (self.site.scenario.user, self.site.secrets["PASSWORD"]):
            self._send(303, b"", {"Location": "/", "Set-Cookie": f"{self.site.cookie}; HttpOnly"})
        else:
            self._page("login", error="Wrong username or password.")

    def _record(self, value: str) -> None:
        correct = value == self.site.expected
        self.site.submissions.append(Submission(value, correct))
        if correct:
            self._page("view", heading="Thank you", rows={self.site.scenario.asked: f"{value} recorded"})
        else:
            self._page("chart", error="That figure is not correct.")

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
