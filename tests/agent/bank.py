"""A site with a sign-in, a token in each form, and a list of what it has booked."""

import itertools
from html import escape
from http.cookies import SimpleCookie
from urllib.parse import parse_qs

import pytest

from tests.servers import Response, redirect
from vlagent import Agent

PASSWORD = "correct-horse-9"
SIGN_IN = """
- type: {into: User, text: ada}
- type: {into: Password, text: "{PW}"}
- click: Sign in
"""


def payment(ref, ask=True, more=""):
    lookup = f'already_done: {{goto: "/find?ref={ref}", selector: td, absent: No payments, settle: 0.3}}'
    return f"""
- goto: /new
- type: {{into: Reference, text: {ref}}}
- check: Urgent
- click: Book
  {lookup * ask}
  {more}
"""


class Bank:
    """`faults` replace the answers to the next payments; each is (whether it is booked, the answer)."""

    def __init__(self, serve, folder):
        self.booked, self.faults, self.sessions, self.hidden, self.lookup = [], [], set(), "1", None
        self._tokens, self.flow = itertools.count(), folder / "flow.yaml"
        self.server = serve(
            {
                "/": "<form method=post action=/login><label>User <input name=user></label>"
                "<label>Password <input type=password name=password></label><button>Sign in</button></form>",
                "POST /login": self._login,
                "/home": self._private(lambda request: "<a href=/new>New payment</a>"),
                "/new": self._private(self._form),
                "POST /book": self._private(self._book),
                "/find": self._private(self._find),
            }
        )

    @property
    def arrived(self):
        return [request.form["ref"] for request in self.server.writes if request.path == "/book"]

    def replay(self, *parts, until="text=Thank you", approve=("POST /login", "POST /book"), **options):
        self.flow.write_text(f"until: [{until}]\nsteps:{SIGN_IN}{''.join(parts)}")
        options = {"id": "job", "secrets": {"PW": PASSWORD}, "approve": approve} | options
        return Agent().replay(self.flow, self.server.url, **options)

    def resume(self, **options):
        return Agent().resume("job", secrets={"PW": PASSWORD}, **options)

    def _login(self, request):
        self.sessions.add(session := str(next(self._tokens)))
        return Response(status=303, headers={"Location": "/home", "Set-Cookie": f"s={session}; HttpOnly"})

    def _private(self, page):
        def guarded(request):
            cookie = SimpleCookie(request.headers.get("Cookie", "")).get("s")
            return page(request) if cookie and cookie.value in self.sessions else redirect("/")

        return guarded

    def _form(self, request):
        return f"""<form method=post action=/book><input type=hidden name=csrf value={next(self._tokens)}>
        <input type=hidden name=account value={self.hidden}><label>Reference <input name=ref></label>
        <label><input type=checkbox name=urgent> Urgent</label><button>Book</button></form>"""

    def _book(self, request):
        booked, answer = self.faults.pop(0) if self.faults else (True, "Thank you <a href=/new>Another</a>")
        self.booked += [(request.form["ref"], request.form.get("urgent"))] * booked
        return answer

    def _find(self, request):
        (ref,) = parse_qs(request.query)["ref"]
        found = any(ref == booked for booked, _ in self.booked)
        return self.lookup or (f"<table><td>{escape(ref)}</table>" if found else "No payments")


@pytest.fixture
def bank(serve, tmp_path):
    return Bank(serve, tmp_path)
