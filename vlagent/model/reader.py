"""The model that reads pictures and text for `ask`, `extract` and `chart`. Importing this loads no torch."""

import threading
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from PIL import Image

from vlagent.errors import UsageError
from vlagent.model.choice import LargerModel, choose_models, load_talker

DEFAULT_MODEL = "HuggingFaceTB/SmolVLM-500M-Instruct"


class Reading(NamedTuple):
    text: str
    confidence: float  # the probability of the text's least likely token


class Reader(Protocol):
    def answer(
        self,
        image: Image.Image | None,
        questions: Sequence[str],
        *,
        context: str = "",
        longest_side: int = 512,
        max_tokens: int = 32,
    ) -> list[Reading]:
        """One answer to each question, about the picture scaled to `longest_side` and then `context`."""


def load_reader(model: str | None = None, base_url: str | None = None, device: str | None = None) -> Reader:
    """The same reader for the same arguments. It loads its weights at the first question."""
    return _reader(model, base_url, device)


def with_context(context: str, question: str) -> str:
    return f"{context.strip()}\n{question.strip()}".strip()


def without_full_stop(text: str) -> str:
    """Models end even a bare number with one."""
    return text.strip().removesuffix(".")


@cache
def _reader(model: str | None, base_url: str | None, device: str | None) -> Reader:
    if base_url and not model:
        raise UsageError("--base-url needs the model's name, as --model")
    checkpoint, larger = choose_models(model, base_url) if model else (None, LargerModel(name=DEFAULT_MODEL))

    def load() -> Reader:
        from vlagent.model.talking_reader import TalkingReader

        if not base_url:
            from vlagent.model.own_reader import OwnReader

            if own := OwnReader.load(larger.name if larger else str(checkpoint), device):
                return own
        assert larger
        return TalkingReader(load_talker(larger, device))

    return _OnDemand(load)


class _OnDemand:
    """Loads a reader when it is first needed, and lets one thread at a time use it."""

    def __init__(self, load: Callable[[], Reader]) -> None:
        self._load, self._lock = cache(load), threading.Lock()

    def answer(
        self,
        image: Image.Image | None,
        questions: Sequence[str],
        *,
        context: str = "",
        longest_side: int = 512,
        max_tokens: int = 32,
    ) -> list[Reading]:
        if not questions:
            return []
        with self._lock:
            return self._load().answer(
                image, questions, context=context, longest_side=longest_side, max_tokens=max_tokens
            )
