"""A loopback HTTP or HTTPS server. Its log is what every case is judged by.

A route's key is "METHOD /path", "/path" or "*". Its value is HTML, a `Response`, or a function from the
`Request` to one of those. Any path accepts a WebSocket, and logs each message as a SOCKET request.
"""

import socket
import ssl
import struct
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl

from wsproto import ConnectionType, WSConnection, events


@dataclass
class Request:
    method: str
    path: str
    query: str
    headers: Message
    body: bytes
    time: float = field(default_factory=time.monotonic)

    @property
    def form(self) -> dict[str, str]:
        return dict(parse_qsl(self.body.decode() or self.query, keep_blank_values=True))

    def __str__(self) -> str:
        return f"{self.method} {self.path}?{self.query}\n{self.headers}{self.body.decode(errors='replace')}"


@dataclass
class Response:
    body: str | bytes = ""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    cookies: Sequence[str] = ()


RESET = Response()  # drop the connection with no answer

Route = str | Response | Callable[[Request], str | Response]


def redirect(location: str, status: int = 303) -> Response:
    return Response(status=status, headers={"Location": location})


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, routes: Mapping[str, Route], tls: ssl.SSLContext | None = None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.routes = dict(routes)
        self.log: list[Request] = []
        self.connections = 0
        self.host = f"127.0.0.1:{self.server_address[1]}"
        self.url = f"{'https' if tls else 'http'}://{self.host}"
        self._tls = tls
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def got(self, path: str, method: str | None = None) -> list[Request]:
        """The requests for a path, without CORS preflights."""
        asked = [request for request in self.log if request.path == path and request.method != "OPTIONS"]
        return [request for request in asked if method in (None, request.method)]

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        self.connections += 1
        if self._tls:
            connection = self._tls.wrap_socket(connection, server_side=True, do_handshake_on_connect=False)
        return connection, address

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(OSError):  # the client went away
            super().handle()

    def log_message(self, *_: Any) -> None:
        pass

    def answer(self) -> None:
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if len(body) < length:  # no real server acts on half a request
            raise ConnectionError
        if self.headers.get("Upgrade", "").lower() == "websocket":
            return self._log_messages()
        request = self._logged(self.command, body)
        routes = self.server.routes
        keys = (f"{request.method} {request.path}", request.path, "*")
        route = next((routes[key] for key in keys if key in routes), Response(status=404))
        found = route(request) if callable(route) else route
        return self._send(Response(found) if isinstance(found, str) else found)

    do_GET = do_HEAD = do_OPTIONS = do_POST = do_PUT = do_PATCH = do_DELETE = do_PURGE = answer

    def _logged(self, method: str, body: bytes) -> Request:
        path, _, query = self.path.partition("?")
        request = Request(method, path, query, self.headers, body)
        self.server.log.append(request)
        return request

    def _send(self, response: Response) -> None:
        if response is RESET:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            raise ConnectionError
        body = response.body.encode() if isinstance(response.body, str) else response.body
        self.send_response(response.status)
        usual = {"Content-Type": "text/html; charset=utf-8", "Content-Length": str(len(body))}
        for name, value in (usual | response.headers).items():
            self.send_header(name, value)
        for cookie in response.cookies:
            self.send_header("Set-Cookie", cookie)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def _log_messages(self) -> None:
        self.close_connection = True
        peer = WSConnection(ConnectionType.SERVER)
        headers = [(name.encode(), value.encode()) for name, value in self.headers.items()]
        peer.initiate_upgrade_connection(headers, self.path)
        while True:
            for event in peer.events():
                if isinstance(event, events.Request):
                    self.wfile.write(peer.send(events.AcceptConnection()))
                elif isinstance(event, events.Message):
                    self._logged("SOCKET", event.data.encode() if isinstance(event.data, str) else event.data)
                elif isinstance(event, events.CloseConnection):
                    return
            peer.receive_data(self.connection.recv(65536) or None)
