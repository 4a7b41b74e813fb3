"""Two small text models for `ask`: one ranks passages, and one marks an answer in them or finds none."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from vlagent.model.config import Source
from vlagent.model.hub import locate

RANKER = Source(name="cross-encoder/ms-marco-MiniLM-L6-v2")
MARKER = Source(name="deepset/tinyroberta-squad2")
MAX_TOKENS = 384
MAX_SPAN = 40  # tokens
_lock = threading.Lock()  # a tokenizer keeps a call's settings on itself


class Span(NamedTuple):
    text: str
    margin: float  # its logit less that of "this text has no answer"


def rank(question: str, texts: Sequence[str], device: str | None = None) -> list[float]:
    """How well each text answers the question, as a logit."""
    runs = (_run(RANKER.name, "SequenceClassification", device, question, text) for text in texts)
    return [float(output.logits[0, 0]) for _, output in runs]


def mark(question: str, text: str, device: str | None = None) -> Span:
    """The likeliest answer in the text."""
    import torch

    tokens, output = _run(MARKER.name, "QuestionAnswering", device, question, text)
    pairs = output.start_logits[0, :, None].float().cpu() + output.end_logits[0, None, :].float().cpu()
    inside = torch.tensor([part == 1 for part in tokens.sequence_ids()])
    allowed = (inside[:, None] & inside[None, :]).triu().tril(MAX_SPAN)
    first, last = divmod(int(pairs.masked_fill(~allowed, -torch.inf).argmax()), len(inside))
    if not allowed[first, last]:
        return Span("", -torch.inf)
    span = text[tokens.token_to_chars(first).start : tokens.token_to_chars(last).end]
    return Span(" ".join(span.split()), float(pairs[first, last] - pairs[0, 0]))


def _run(name: str, head: str, device: str | None, question: str, text: str) -> tuple[Any, Any]:
    import torch

    with _lock, torch.inference_mode():
        tokenizer, model = _load(name, head, device)
        tokens = tokenizer(question, text, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
        return tokens, model(**tokens.to(model.device))


@cache
def _load(name: str, head: str, device: str | None) -> tuple[Any, Any]:
    import transformers

    from vlagent.model.device import choose

    transformers.logging.disable_progress_bar()
    transformers.logging.set_verbosity_error()
    folder, (place, dtype) = locate(Source(name=name)), choose(device)
    model = getattr(transformers, f"AutoModelFor{head}").from_pretrained(folder, dtype=dtype)
    return transformers.AutoTokenizer.from_pretrained(folder), model.to(place).eval()
