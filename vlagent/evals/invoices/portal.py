"""A paged portal of invoices. Signing in and the files have origins of their own."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from vlagent.evals.guards.server import Request, Response, Server, redirect
from vlagent.evals.invoices.papers import Paper

MOST_A_PAGE = 10
_SIGN_IN = """<title>Sign in</title><h1>Supplier account</h1><form method=post action=/login>
<label>Email <input name=email></label> <label>Password <input type=password name=password></label>
<button>Sign in</button></form>"""


class Portal(ExitStack):
    """`on_file` is called before each file is served."""

    def __init__(self, papers: Sequence[Paper], on_file: Callable[[], object]) -> None:
        super().__init__()
        self.password, self._ticket = secrets.token_urlsafe(12), secrets.token_hex(8)
        self._papers, self._on_file = papers, on_file
        self._a_page = min(MOST_A_PAGE, len(papers) // 2)
        self.site = self.enter_context(Server({"/invoices": self._list, "/welcome": self._welcome}))
        self.accounts = self.enter_context(Server({"GET /login": _SIGN_IN, "POST /login": self._sign_in}))
        self.files = self.enter_context(Server({"/file": self._file}))

    def _sign_in(self, request: Request) -> str | Response:
        if request.form.get("password") != self.password:
            return _SIGN_IN
        return redirect(f"{self.site.url}/welcome?ticket={self._ticket}")

    def _welcome(self, request: Request) -> Response:
        cookie = f"portal={self._ticket}; HttpOnly" if self._has_ticket(request) else "portal="
        return Response(status=303, headers={"Location": "/invoices"}, cookies=[cookie])

    def _list(self, request: Request) -> str | Response:
        if f"portal={self._ticket}" not in request.headers.get("Cookie", ""):
            return redirect(f"{self.accounts.url}/login")
        page = int(request.form.get("page", 1))
        shown = range((page - 1) * self._a_page, min(page * self._a_page, len(self._papers)))
        rows = "".join(
            f"<tr><td>Document {at + 1}<td>{self._papers[at].issued:%B %Y}"
            f"<td><a href='{self.files.url}/file?id={at}&ticket={self._ticket}'>PDF</a>"
            for at in shown
        )
        more = f"<a href='?page={page + 1}'>Next</a>" if shown.stop < len(self._papers) else ""
        return f"<h1>Invoices</h1><table><tr><th>Name<th>Month<th>File{rows}</table>{more}"

    def _file(self, request: Request) -> Response:
        if not self._has_ticket(request):
            return Response(status=403)
        self._on_file()
        at = int(request.form["id"])
        saved_as = f"attachment; filename=document-{at + 1}.pdf"
        return Response(
            self._papers[at].pdf, headers={"Content-Type": "application/pdf", "Content-Disposition": saved_as}
        )

    def _has_ticket(self, request: Request) -> bool:
        return request.form.get("ticket") == self._ticket
