"""Ways to pick an element with no training, which a model must beat."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from vlagent.core import Call, Decision, Observation, Step, ToolSpec
from vlagent.model.config import Source
from vlagent.model.wording import split

SENTENCE_ENCODER = Source(
    name="sentence-transformers/all-MiniLM-L12-v2", revision="a50ef00143b4d5391434df20ae11632588ac25be"
)
CONTEXT_WEIGHT = 0.25  # enough to tell equal names apart by their rows

Likeness = Callable[[str, Sequence[str]], list[float]]  # of an instruction to each text


@dataclass
class Baseline:
    """Points at the element that is most like the instruction; at the first, of equals."""

    likeness: Likeness

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        elements = observation.elements
        names = await asyncio.to_thread(self.likeness, task, [e.name or e.hint for e in elements])
        contexts = await asyncio.to_thread(self.likeness, task, [e.context for e in elements])
        best = max(range(len(elements)), key=lambda row: names[row] + CONTEXT_WEIGHT * contexts[row])
        return Decision(call=Call(tool="click", target=elements[best].target()))


def word_overlap(task: str, texts: Sequence[str]) -> list[float]:
    """Jaccard's index of their words."""
    asked = split(task).words
    return [len(asked & words) / (len(asked | words) or 1) for words in (split(text).words for text in texts)]


def sentence_likeness(source: Source = SENTENCE_ENCODER) -> Likeness:
    """The cosine of their meanings, by a sentence encoder as it was published."""
    import torch

    from vlagent.model.sentences import SentenceEncoder

    encoder = SentenceEncoder(source, torch.float32)
    meanings = cache(encoder)  # a page is asked about many times

    def likeness(task: str, texts: Sequence[str]) -> list[float]:
        cosines = (meanings(tuple(texts)) @ encoder([task])[0]).tolist()
        return [cosine if text else 0.0 for text, cosine in zip(texts, cosines, strict=True)]

    return likeness
