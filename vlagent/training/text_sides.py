"""The frozen embeddings of descriptions that alignment pulls pictures towards, cached on disk."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.batches import chunks
from vlagent.training.cache import TensorCache, fingerprint
from vlagent.training.stage import Stage

MAX_TOKENS = 128
TEXTS_AT_ONCE = 64


class TextSide:
    """`embeddings` is the mean of the LLM's input embeddings, `states` of its last hidden states, and
    `sentences` is the sentence encoder's vector."""

    def __init__(self, kind: str, stage: Stage, texts: Sequence[str]) -> None:
        model, ranks = stage.model, stage.ranks
        source, encode = _encoder(kind, model)
        tokenizer = model.sentences.tokenizer if kind == "sentences" else model.tokenizer
        key = fingerprint((sorted(tokenizer.get_vocab().items()), model.dtype), source.state_dict().values())
        self._cache = cache = TensorCache(stage.recipe.cache_folder / f"{kind}-{key}")

        @torch.no_grad()
        def store(some: Sequence[str]) -> None:
            cache.refresh()
            batches = chunks([text for text in some if _key(text) not in cache], TEXTS_AT_ONCE)
            cache.fill(
                dict(zip(map(_key, batch), encode(batch).float()[:, None], strict=True))
                for batch in ranks.progress(batches, "Reading descriptions", delay=1)
            )

        ranks.fill(sorted(texts, key=len), store)

    def __getitem__(self, texts: Sequence[str]) -> Tensor:
        return self._cache.joined(map(_key, texts))


def _key(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def _encoder(kind: str, model: VisionLanguageModel) -> tuple[nn.Module, Callable[[Sequence[str]], Tensor]]:
    if kind == "sentences":
        return model.sentences, model.sentences
    if kind == "states":
        return model.llm, partial(_states, model)
    table = model.llm.get_input_embeddings()
    return table, partial(_embeddings, model, table.weight.mean(0, dtype=torch.float32))


def _tokens(model: VisionLanguageModel, texts: Sequence[str], first: Sequence[int] = ()) -> list[Tensor]:
    tokenized = model.tokenizer([f" {text}" for text in texts], add_special_tokens=False)["input_ids"]
    return [torch.tensor([*first, *ids[:MAX_TOKENS]], device=model.device) for ids in tokenized]


def _embeddings(model: VisionLanguageModel, centre: Tensor, texts: Sequence[str]) -> Tensor:
    """So that a projected picture reads like those words."""
    table = model.llm.get_input_embeddings().weight
    means = torch.stack([table[ids].float().mean(0) for ids in _tokens(model, texts)])
    return F.normalize(means - centre, dim=-1)


def _states(model: VisionLanguageModel, texts: Sequence[str]) -> Tensor:
    # The first position soaks up attention and says nothing of the text, so a line break takes it.
    rows = _tokens(model, texts, model.tokenizer.encode("\n", add_special_tokens=False)[:1])
    with model.autocast():
        hidden = model.hidden(model.embed(pad_sequence(rows, batch_first=True), None, None)).float()
    return torch.stack([states[1 : len(row)].mean(0) for states, row in zip(hidden, rows, strict=True)])
