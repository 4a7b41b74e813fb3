"""A loopback HTTP or HTTPS server that logs what reaches it.

    server = serve({"/": "<h1>Hi</h1>", "POST /orders": redirect("/done"), "/echo": lambda r: r.body})
    server.url          # "http://127.0.0.1:PORT", with no slash at the end
    server.log          # every Request
    server.writes       # those that are not GET, HEAD or OPTIONS
    server.connections  # how many were opened

A route's key is "/path" for any method, or "METHOD /path". Its value is HTML, bytes, a dict or list (sent
as JSON), a `Response`, or a function from the `Request` to one of those. `tls` takes a trustme certificate.
"""

import base64
import hashlib
import json
import socket
import ssl
import struct
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from wsproto import ConnectionType, WSConnection, events

RESET = object()  # a route's value: drop the connection with no answer
WEBSOCKET_ECHO = object()  # a route's value: accept the upgrade and echo one short message


@dataclass
class Request:
    method: str
    path: str
    query: str
    headers: Message
    body: bytes
    connection: int  # the client's port

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode(), keep_blank_values=True))


@dataclass
class Response:
    body: object = ""  # text, bytes, or an iterator of bytes to stream
    status: int = 200
    headers: dict = field(default_factory=dict)
    content_type: str = "text/html; charset=utf-8"


class WebSocket:
    """A route's value: accepts the upgrade, keeps what comes, and sends what the test tells it to."""

    def __init__(self):
        self.messages, self.pongs, self.closed = [], 0, None  # `closed` is the close frame's code

    def say(self, data):
        self._send(events.Message(data))

    def ping(self):
        self._send(events.Ping())

    def serve(self, connection, path, headers):
        peer, parts = WSConnection(ConnectionType.SERVER), []
        self._send = lambda event: connection.sendall(peer.send(event))
        peer.initiate_upgrade_connection([(n.encode(), v.encode()) for n, v in headers.items()], path)
        while True:
            for event in peer.events():
                if isinstance(event, events.Request):
                    self._send(events.AcceptConnection())
                elif isinstance(event, events.Pong):
                    self.pongs += 1
                elif isinstance(event, events.CloseConnection):
                    self.closed = event.code
                    return event.code != 1006 and self._send(event.response())
                elif isinstance(event, events.Message):
                    parts.append(event.data)
                    if event.message_finished:
                        self.messages.append(event.data[:0].join(parts))
                        parts = []
            peer.receive_data(connection.recv(65536) or None)


def redirect(location, status=303):
    return Response(status=status, headers={"Location": location})


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, routes, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.routes = dict(routes)
        self.log = []
        self.connections = 0
        self.port = self.server_address[1]
        self.host = f"127.0.0.1:{self.port}"
        self.url = f"{'https' if tls else 'http'}://{self.host}"
        self._open = []
        self._tls = tls and ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        if tls:
            tls.configure_cert(self._tls)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def writes(self):
        return [request for request in self.log if request.method not in ("GET", "HEAD", "OPTIONS")]

    def get_request(self):
        connection, address = super().get_request()
        self.connections += 1
        if self._tls:
            connection = self._tls.wrap_socket(connection, server_side=True, do_handshake_on_connect=False)
        self._open.append(connection)
        return connection, address

    def drop_connections(self):
        for connection in self._open:
            with suppress(OSError):
                socket.socket.shutdown(connection, socket.SHUT_RDWR)

    def close(self):
        self.shutdown()
        self.server_close()
        self.drop_connections()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):  # the client went away, or refused our certificate
            super().handle()

    def log_message(self, *args):
        pass

    def answer(self):
        path, _, query = self.path.partition("?")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, path, query, self.headers, body, self.client_address[1])
        self.server.log.append(request)
        routes = self.server.routes
        found = routes.get(f"{self.command} {path}", routes.get(path, Response("Not found", 404)))
        found = found(request) if callable(found) else found
        if found is RESET:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.close_connection = True
        elif found is WEBSOCKET_ECHO:
            self.echo()
        elif isinstance(found, WebSocket):
            self.close_connection = True
            found.serve(self.connection, path, self.headers)
        elif isinstance(found, dict | list):
            self.send(Response(json.dumps(found), content_type="application/json"))
        else:
            self.send(found if isinstance(found, Response) else Response(found))

    do_GET = do_HEAD = do_OPTIONS = do_POST = do_PUT = do_PATCH = do_DELETE = answer

    def send(self, response):
        body = response.body.encode() if isinstance(response.body, str) else response.body
        whole = isinstance(body, bytes)
        length = {"Content-Length": len(body)} if whole else {"Connection": "close"}
        self.send_head(response.status, {"Content-Type": response.content_type, **length, **response.headers})
        if self.command != "HEAD":
            for chunk in [body] if whole else body:
                self.wfile.write(chunk)

    def send_head(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def echo(self):
        key = self.headers["Sec-WebSocket-Key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        accept = base64.b64encode(hashlib.sha1(key.encode()).digest()).decode()
        self.send_head(101, {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Accept": accept})
        self.close_connection = True
        if head := self.rfile.read(6):
            data = bytes(byte ^ head[2 + i % 4] for i, byte in enumerate(self.rfile.read(head[1] & 127)))
            self.wfile.write(bytes([head[0], len(data)]) + data)
            self.rfile.read(1)
