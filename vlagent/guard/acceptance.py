"""What a flow asks to be allowed counts only once a person on this machine has accepted that very file."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from vlagent.errors import UsageError
from vlagent.guard.home import state_file, write_privately

Proposal = Mapping[str, Sequence[str]]  # patterns, by the name of the option that takes them

_MEANINGS = {
    "allow": "reach",
    "allow_assets": "load scripts, styles and pictures from",
    "read": "send freely, as it changes nothing:",
    "approve": "send",
}


def in_words(proposal: Proposal) -> list[str]:
    return [
        f"{meaning} {pattern}" for name, meaning in _MEANINGS.items() for pattern in proposal.get(name, ())
    ]


def is_accepted(source: bytes) -> bool:
    return _mark(source).is_file()


def accept(source: bytes, proposal: Proposal) -> None:
    path = _mark(source)
    try:
        write_privately(path, json.dumps({"version": 1, "accepted": dict(proposal)}))
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def _mark(source: bytes) -> Path:
    """Named by the file's digest, so that any edit voids it and nothing beside the flow can stand for it."""
    return state_file("accepted", hashlib.sha256(source).hexdigest(), ".json")
