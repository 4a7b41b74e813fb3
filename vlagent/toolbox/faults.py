"""What an exception from a user's tool means: a denial, a passing fault, or neither."""

from dataclasses import dataclass
from urllib.error import URLError

from vlagent.browser.answers import DENIALS
from vlagent.errors import ToolError

FORBIDDEN = 403
_PASSING = (408, 429, 500, 502, 503, 504)
# The base classes of httpx's, requests' and aiohttp's network errors, none of which need be installed.
_NETWORK = {"TransportError", "ConnectionError", "Timeout", "TimeoutError", "ClientConnectionError"}


class TryAgain(Exception):
    """Raise it from a tool that has done nothing, and may work after `seconds`."""

    def __init__(self, reason: str = "try again", seconds: float = 0.0) -> None:
        super().__init__(reason)
        self.seconds = seconds


@dataclass(frozen=True)
class Fault:
    text: str
    status: int | None = None  # the HTTP status that it carries
    is_passing: bool = False
    wait: float = 0.0  # seconds that the other side asked for

    @property
    def is_denial(self) -> bool:
        return self.status in DENIALS


def fault_of(error: Exception) -> Fault:
    text = f"{type(error).__name__}: {error}".partition("\n")[0]
    if isinstance(error, ToolError):
        return Fault(text)
    if isinstance(error, TryAgain):
        return Fault(text, is_passing=True, wait=error.seconds)
    if isinstance(error, PermissionError):
        return Fault(text, FORBIDDEN)
    response = getattr(error, "response", None)
    answer = error if response is None else response
    status = getattr(answer, "status_code", None) or getattr(answer, "status", None)
    if isinstance(status, int) and 400 <= status < 600:
        after = str((getattr(answer, "headers", None) or {}).get("Retry-After", ""))
        return Fault(text, status, status in _PASSING, float(after) if after.isdecimal() else 0.0)
    is_network = isinstance(error, URLError) or any(kind.__name__ in _NETWORK for kind in type(error).__mro__)
    return Fault(text, is_passing=is_network)
