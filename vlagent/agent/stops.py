"""What the fate of a run's writes and requests says about how it must end."""

from collections.abc import Iterable
from http import HTTPStatus

from vlagent.browser.answers import DENIALS, Failure
from vlagent.core import Observation, Status
from vlagent.errors import Stop
from vlagent.guard.ledger import Entry

# The gravest first.
_WRITE_STOPS: dict[str, tuple[Status, str]] = {
    "unknown": ("needs_review", "was sent, but its outcome is unknown"),
    "refused": ("denied", "was refused"),
    "held": ("needs_approval", "was not sent, because it needs approval"),
    "unsent": ("failed", "was not sent"),
}


class CaptchaStop(Stop):
    """It waits for a person, as a held write does."""

    def __init__(self, url: str) -> None:
        super().__init__("needs_approval", f"{url} shows a CAPTCHA, which only a person may answer")

    def advice(self, again: str) -> str:
        """`again` leads up to the options of another attempt."""
        return (
            f"To answer it yourself, from a terminal, {again} --headed. If it guards only the sign-in, "
            "sign in once with `vlagent login`, and give that --profile."
        )


def write_stop(entries: Iterable[Entry]) -> Stop | None:
    """A run cannot go on, nor succeed, past a write that did not simply go through."""
    live = [entry for entry in entries if not entry.superseded]
    for outcome, (status, what) in _WRITE_STOPS.items():
        for entry in live:
            if entry.outcome == outcome:
                return Stop(status, f"{entry} {what}" + (f": {entry.reason}" if entry.reason else ""))
    latest = {str(entry): entry for entry in live}  # a page may answer a 401 with credentials
    denied = next((e for e in latest.values() if e.status in DENIALS and not e.confirmed), None)
    return Stop("denied", f"the server answered {denied} with {denied.status}") if denied else None


def request_stop(failure: Failure | None, page: Observation) -> Stop | None:
    """The proxy has already tried again where that could help."""
    if failure is None:
        return None
    answer = failure.cause or f"{failure.status} {HTTPStatus(failure.status).phrase}"
    if failure.status not in DENIALS:
        return Stop("failed", f"{failure.url} keeps failing: {answer}")
    return None if asks_for_password(page) else Stop("denied", f"{failure.url} answered {answer}")


def asks_for_password(page: Observation) -> bool:
    return any(element.role == "password" for element in page.elements)
