"""The standard library's WSGI server, on a socket that already listens."""

import socket
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer
from wsgiref.types import WSGIApplication


class _Handler(WSGIRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class _Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(listener.getsockname(), _Handler, bind_and_activate=False)
        self.socket = listener
        self.server_name, self.server_port = listener.getsockname()
        self.setup_environ()


def quiet_server(application: WSGIApplication, listener: socket.socket) -> WSGIServer:
    server = _Server(listener)
    server.set_app(application)
    return server


def serve_wsgi(application: WSGIApplication, listener: socket.socket) -> None:
    quiet_server(application, listener).serve_forever()
