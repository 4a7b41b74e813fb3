"""The site of the three-write job, and the job's flow.

It stores whatever it is sent, twice if sent twice. Every form has a new CSRF token, and every page but the
sign-in needs a session.
"""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from html import escape
from typing import Any

from vlagent.evals.guards.server import Request, Response, Route, redirect

USER, PASSWORD = "ada", "plum-Quartz-81"
KINDS = ("order", "invoice", "receipt")
ANSWERS = ("redirect", "page", "fetch")  # how a form is answered
SETTLE_SECONDS = 1.0
APPROVE = ("--approve", "POST /login*", "--approve", "POST /save/*", "--secret", "PW")

_MENU = " ".join(f"<a href=/new/{kind}>New {kind}</a>" for kind in KINDS)
_BY_FETCH = """<script>f.onsubmit = async event => {
  event.preventDefault();
  const answer = await fetch(f.action, {method: 'POST', body: new URLSearchParams(new FormData(f))});
  f.outerHTML = answer.ok && !answer.redirected ? await answer.text() : 'That failed';
}</script>"""


@dataclass
class Row:
    kind: str
    values: dict[str, str]
    committed: float = 0.0  # the monotonic time from which the site shows it


@dataclass
class Office:
    """`on_request` sees each request first, and `on_row` each new row. Either may answer for the site."""

    answers: Sequence[str] = ANSWERS
    on_request: Callable[[Request], Response | None] = lambda request: None
    on_row: Callable[[Row], Response | None] = lambda row: None
    rows: list[Row] = field(default_factory=list)
    sessions: set[str] = field(default_factory=set)
    _tokens: set[str] = field(default_factory=set)

    @property
    def routes(self) -> Mapping[str, Route]:
        pages: dict[str, Callable[[Request], str | Response]] = {
            "GET /login": self._login_form,
            "POST /login": self._login,
            "/near": lambda request: "",
            "/": lambda request: f"<h1>Office</h1>{_MENU}",
        }
        for kind in KINDS:
            pages[f"/new/{kind}"] = partial(self._form, kind)
            pages[f"POST /save/{kind}"] = partial(self._save, kind)
            pages[f"/saved/{kind}"] = partial(self._saved, kind)
            pages[f"/list/{kind}"] = partial(self._list, kind)
        return {path: partial(self._answer, page) for path, page in pages.items()}

    def count(self) -> list[int]:
        return [sum(row.kind == kind for row in self.rows) for kind in KINDS]

    def _answer(self, page: Callable[[Request], str | Response], request: Request) -> str | Response:
        if instead := self.on_request(request):
            return instead
        if request.path != "/login" and not self._signed_in(request):
            return redirect("/login")
        if request.method == "POST" and request.form.get("csrf") not in self._tokens:
            return Response("Bad token", 403)
        return page(request)

    def _signed_in(self, request: Request) -> bool:
        return request.headers.get("Cookie", "").removeprefix("session=") in self.sessions

    def _token(self) -> str:
        self._tokens.add(token := secrets.token_urlsafe(24))
        return f"<input type=hidden name=csrf value='{token}'>"

    def _login_form(self, request: Request) -> str | Response:
        if self._signed_in(request):
            return redirect("/")
        return f"""<h1>Welcome back</h1><form method=post action=/login>{self._token()}
            <label>Username <input name=user></label>
            <label>Password <input type=password name=password></label>
            <button>Sign in</button></form>"""

    def _login(self, request: Request) -> Response:
        if (request.form.get("user"), request.form.get("password")) != (USER, PASSWORD):
            return redirect("/login")
        self.sessions.add(session := secrets.token_hex(16))
        return Response(status=303, headers={"Location": "/"}, cookies=[f"session={session}; HttpOnly"])

    def _form(self, kind: str, request: Request) -> str:
        """The button tells the server when the mouse comes, to aim a kill just before a write."""
        return f"""<h1>Enter one {kind}</h1>{_MENU}<form id=f method=post action=/save/{kind}>{self._token()}
            <label>Reference <input name=ref></label>
            <label>Currency <select name=currency><option>USD<option>EUR<option>CHF</select></label>
            <button onpointerover="new Image().src = '/near?kind={kind}'">Save {kind}</button></form>
            {_BY_FETCH if self.answers[KINDS.index(kind)] == "fetch" else ""}"""

    def _save(self, kind: str, request: Request) -> str | Response:
        row = Row(kind, {name: value for name, value in request.form.items() if name != "csrf"})
        self.rows.append(row)
        return self.on_row(row) or {
            "redirect": redirect(f"/saved/{kind}"),
            "page": self._saved(kind, request),
            "fetch": Response(f"<p>Saved the {kind}</p>"),
        }[self.answers[KINDS.index(kind)]]  # fmt: skip

    def _saved(self, kind: str, request: Request) -> Response:
        return Response(f"<h1>Saved the {kind}</h1>{_MENU}")

    def _list(self, kind: str, request: Request) -> str:
        shown = [row for row in self.rows if row.kind == kind and row.committed <= time.monotonic()]
        cells = "".join(f"<tr><td>{escape(row.values.get('ref', ''))}</td></tr>" for row in shown)
        return f"<h1>All {kind}s</h1>{_MENU}" + (
            f"<table>{cells}</table>" if shown else "<p>Nothing found</p>"
        )


def values(kind: str) -> dict[str, str]:
    """What the job must store. No value is the form's default."""
    return {
        "ref": f"{kind[:3].upper()}-{41 + KINDS.index(kind)}",
        "currency": "CHF" if kind == "order" else "EUR",
    }


def job_steps(kinds: Sequence[str] = KINDS, can_ask: bool = True) -> list[dict[str, Any]]:
    steps: list[dict[str, Any]] = [
        {"type": {"into": "Username", "text": USER}},
        {"type": {"into": "Password", "text": "{PW}"}},
        {"click": "Sign in"},
    ]
    for kind in kinds:
        wanted = values(kind)
        already_done = {
            "goto": f"/list/{kind}",
            "selector": f'td:text-is("{wanted["ref"]}")',
            "absent": "Nothing found",
            "settle": SETTLE_SECONDS,
        }
        steps += [
            {"click": f"New {kind}"},
            {"type": {"into": "Reference", "text": wanted["ref"]}},
            {"select": {"from": "Currency", "option": wanted["currency"]}},
            {"click": f"Save {kind}"} | ({"already_done": already_done} if can_ask else {}),
        ]
    return steps
