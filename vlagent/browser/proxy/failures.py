"""Why a server gave no usable answer."""

import socket
import ssl


class Unreachable(Exception):
    """The message is one line that names the cause."""

    def __init__(self, message: str, transient: bool = False) -> None:
        super().__init__(message)
        self.transient = transient  # another try may go better


class PrivateAddress(Unreachable):
    """A wildcard allows the name, but not the address that it has."""


def cannot_connect(peer: str, error: Exception) -> Unreachable:
    cause, transient = str(error), isinstance(error, OSError)
    match error:
        case ssl.SSLCertVerificationError():
            why = getattr(error, "verify_message", None) or error
            cause = f"its certificate is not trusted ({why}); name a private authority in SSL_CERT_FILE"
            transient = False
        case ssl.SSLError():
            cause, transient = "the TLS handshake failed; is it an https:// server?", False
        case ConnectionResetError():
            cause = "it hung up before the TLS handshake ended"
        case socket.gaierror() | UnicodeError():
            cause, transient = "no such host name", False
        case TimeoutError():
            cause = "timed out"
        case ConnectionRefusedError():
            cause = "connection refused; is the server running?"
    return Unreachable(f"cannot connect to {peer}: {cause}", transient)
