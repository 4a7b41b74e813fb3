"""Django's admin over one table of invoices. It runs in this process, so that a save can trigger a kill."""

import io
import secrets
import socket
import sqlite3
import threading
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from django.apps import AppConfig

from vlagent.evals.pages.sites.django_admin import admin_site
from vlagent.evals.pages.sites.wsgi import quiet_server

FORM = "/admin/books/invoice/add/"


class Books(AppConfig):
    name = __name__


class Admin:
    """`may_save` is asked before each save, and `on_saved` is called before its answer leaves."""

    def __init__(self, folder: Path, may_save: Callable[[], bool], on_saved: Callable[[], object]) -> None:
        self._site, self._database = admin_site(folder, Books), folder / "site.db"
        self._may_save, self._on_saved = may_save, on_saved
        self.password, self.sign_ins = secrets.token_urlsafe(12), 0
        from django.contrib.auth.models import User  # models can be imported only after the setup

        User.objects.create_superuser("ada", password=self.password)
        self._server = quiet_server(self._answer, socket.create_server(("127.0.0.1", 0)))
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def invoices(self) -> list[tuple[str, str, str, float]]:
        with closing(sqlite3.connect(self._database)) as database:
            return database.execute("SELECT number, supplier, issued, total FROM books_invoice").fetchall()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request: dict[str, Any], start: Any) -> Iterable[bytes]:
        if request["REQUEST_METHOD"] != "POST":
            return self._site(request, start)
        if request["PATH_INFO"] != FORM:
            self.sign_ins += 1
            return self._site(request, start)
        request["wsgi.input"] = io.BytesIO(request["wsgi.input"].read(int(request["CONTENT_LENGTH"])))
        if not self._may_save():
            start("503 Service Unavailable", [])
            return []
        answer = self._site(request, start)
        self._on_saved()
        return answer
