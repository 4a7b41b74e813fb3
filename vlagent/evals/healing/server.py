"""Serves one site, as it was or changed, and keeps what is sent to it."""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Protocol
from urllib.parse import parse_qsl

from vlagent.evals.healing.cases import OPTIONS, Control, Site

_REBUILT = "new-"
_LAYOUTS = (
    '<p class="{style}"><label for="{id}">{label}</label> {field}</p>',
    '<div class="{style}"><label><span>{label}</span> {field}</label></div>',
    '<table class="{style}"><tr><th><label for="{id}">{label}:</label></th><td>{field}</td></tr></table>',
)


class Pages:
    """The site as it was, until `change` gives it new wording, order, markup, ids and classes."""

    def __init__(self, site: Site) -> None:
        self._site, self._changed, self._removed, self._prefix = site, False, False, ""
        self._build()

    def change(self, removed: bool, rebuilt: bool) -> None:
        """`removed` takes away a field that the flow fills. `rebuilt` also changes HTML names and paths."""
        self._changed, self._removed, self._prefix = True, removed, _REBUILT * rebuilt
        self._build()

    def _build(self) -> None:
        site = self._site
        self._random = random.Random(f"{site.name} {self._changed}")
        self._layout = self._random.choice(_LAYOUTS[1:]) if self._changed else _LAYOUTS[0]
        form = f"{self._all(site.fields)}<div>{self._all(site.having('button'))}</div>"
        menu = f"<title>{site.name}</title><nav>{self._all(site.having('link'))}</nav>"
        first, *others = (f"/{self._prefix}{link.key}" for link in site.having("link"))
        self.by_path = dict.fromkeys(others, f"{menu}<p>Nothing here yet.</p>")
        self.by_path |= {"/": menu, "/done": "<h1>Received</h1>"}
        self.by_path[first] = f'{menu}<form method="post" action="/save">{form}</form>'

    def _all(self, controls: list[Control]) -> str:
        if not self._changed:
            return " ".join(self._one(control) for control in controls if control.old)
        kept = [control for control in controls if not (self._removed and control.is_removable)]
        return " ".join(map(self._one, self._random.sample(kept, len(kept))))

    def _one(self, control: Control) -> str:
        label = escape(control.new if self._changed else control.old)
        own_id, style = (f"x{self._random.getrandbits(24):x}" for _ in range(2))
        if control.role == "link":
            return f'<a id="{own_id}" class="{style}" href="/{self._prefix}{control.key}">{label}</a>'
        if control.role == "button":
            named = f'name="{self._prefix}action" value="{control.key}"'
            return f'<button id="{own_id}" class="{style}" {named}>{label}</button>'
        named = f'id="{own_id}" name="{self._prefix}{control.key}"'
        field = {
            "textbox": f"<input {named}>",
            "checkbox": f'<input type="checkbox" {named}>',
            "select": f"<select {named}><option>{''.join(f'<option>{text}' for text in OPTIONS)}</select>",
        }[control.role]
        return self._layout.format(style=style, id=own_id, label=label, field=field)


class Served(Protocol):
    by_path: dict[str, str]


@contextmanager
def serving(pages: Served) -> Iterator[tuple[str, list[dict[str, str]]]]:
    """Gives the address, and the log of writes with their fields that are not empty."""
    writes: list[dict[str, str]] = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            page = pages.by_path.get(self.path)
            self.send_response(200 if page else 404)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write((page or "").encode())

        def do_POST(self) -> None:
            fields = parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode())
            writes.append({name.removeprefix(_REBUILT): value for name, value in fields})
            self.send_response(303)
            self.send_header("Location", "/done")
            self.end_headers()

        def log_message(self, *arguments: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", writes
        finally:
            server.shutdown()
