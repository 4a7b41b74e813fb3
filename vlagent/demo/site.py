"""The demo's first site: sign in, find a view by its icon, read a chart and report a figure."""

from secrets import token_hex
from urllib.parse import urlsplit

from vlagent.demo.picture import draw_chart
from vlagent.demo.scenario import CHART_ICON
from vlagent.demo.server import Handler, Site, Submission

OTHER_VIEWS = {
    "gear": ("Settings", {"Language": "English", "Time zone": "UTC", "Weekly summary": "On"}),
    "bell": ("Notifications", {"Today": "A delivery has arrived", "Yesterday": "The price list changed"}),
    "envelope": ("Inbox", {"Warehouse": "Stock count next week", "Accounts": "Receipts are due"}),
    "person": ("Profile", {"Team": "Operations", "Role": "Analyst", "Office": "Second floor"}),
    "house": ("Overview", {"Shop": "Open", "Deliveries": "On time", "Returns": "None waiting"}),
    "calendar": ("Calendar", {"Morning": "Planning meeting", "Afternoon": "Supplier visit"}),
}


class DemoSite(Site):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed, _Handler)
        self.task = self.scenario.task
        self.expected = str(self.scenario.values[self.scenario.asked])
        self.secrets = {"PASSWORD": token_hex(8)}
        self.approve = ["POST /login", "POST /figures"]
        self.chart = draw_chart(self.scenario)
        self.cookie = f"session={token_hex(16)}"


class _Handler(Handler):
    site: DemoSite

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
        form = self._form()
        if self.path == "/login":
            self._log_in(form.get("username", ""), form.get("password", ""))
        elif not self._signed_in():
            self._page("login", 403, error="")
        elif self.path == "/figures":
            self._record(form.get("value", "").strip())
        else:
            self._page("view", 404, heading="No such page", rows={})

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
