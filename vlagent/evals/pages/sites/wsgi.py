"""The standard library's WSGI server, on a socket that already listens."""

import socket
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer
from wsgiref.types import WSGIApplication


class _Server(ThreadingMixIn, WSGIServer):
    def __init__(self, listener: socket.socket) -> None:
        super().__init__(listener.getsockname(), WSGIRequestHandler, bind_and_activate=False)
        self.socket = listener
        self.server_name, self.server_port = listener.getsockname()
        self.setup_environ()


def serve_wsgi(application: WSGIApplication, listener: socket.socket) -> None:
    server = _Server(listener)
    server.set_app(application)
    server.serve_forever()
