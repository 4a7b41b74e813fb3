"""Reads with a `VisionLanguageModel`: each tile is encoded once, and all questions are answered together."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence
from os.path import commonprefix
from pathlib import Path
from typing import Self

import torch
import transformers
from PIL import Image
from torch import Tensor

from vlagent.errors import UsageError
from vlagent.model.chat import IMAGE, Chat
from vlagent.model.choice import is_checkpoint
from vlagent.model.config import (
    MAX_LONGEST_SIDE,
    EncoderConfig,
    ModelConfig,
    ProjectorConfig,
    Source,
)
from vlagent.model.hub import locate
from vlagent.model.plain import defuser
from vlagent.model.reader import Reading, with_context, without_full_stop
from vlagent.model.tiles import cut, grid_of
from vlagent.model.vlm import VisionLanguageModel

TILES_KEPT = 128
BLANK_RANGE = 0.1  # of normalised pixels, which span about 2
QUESTIONS_AT_ONCE = 16

Written = list[tuple[int, float]]  # tokens, each with its probability


class OwnReader:
    def __init__(self, model: VisionLanguageModel) -> None:
        self._model = model
        self._chat = Chat(model.tokenizer, model.tokens_per_tile)
        self._plain = defuser(model.tokenizer)
        self._tiles: OrderedDict[bytes, Tensor] = OrderedDict()
        kinds = getattr(model.llm.config, "layer_types", None) or ()
        # Only plain attention can keep questions apart by a mask.
        self._at_once = QUESTIONS_AT_ONCE if set(kinds) <= {"full_attention"} else 1

    @classmethod
    def load(cls, name: str, device: str | None) -> Self | None:
        """From a checkpoint folder, or from the three parts of a SmolVLM. None for any other model."""
        if is_checkpoint(name):
            model = VisionLanguageModel.load(Path(name), device)
            if model.config.pointer:
                raise UsageError(f"{name} is a model that acts on pages; it cannot read documents")
            if model.takes_audio:
                raise UsageError(f"{name} is a model for audio; it cannot read documents")
            return cls(model)
        folder = locate(Source(name=name))
        try:
            whole = transformers.AutoConfig.from_pretrained(folder)
        except (OSError, ValueError) as error:
            raise UsageError(f"cannot load {name}: {str(error).splitlines()[0]}") from None
        if whole.model_type not in ("idefics3", "smolvlm"):
            return None
        projector = ProjectorConfig(kind="pixel_shuffle", factor=whole.scale_factor, pretrained=True)
        config = ModelConfig(encoder=EncoderConfig(name=name), projector=projector, llm=Source(name=name))
        return cls(VisionLanguageModel(config, device))

    @torch.inference_mode()
    def answer(
        self,
        image: Image.Image | None,
        questions: Sequence[str],
        *,
        context: str = "",
        longest_side: int = 512,
        max_tokens: int = 32,
    ) -> list[Reading]:
        model = self._model
        side = min(max(longest_side, model.encoder.size), MAX_LONGEST_SIDE)
        grid = grid_of(image.size, model.encoder.size, side) if image else None
        prompts = [self._chat.prompt(self._plain(with_context(context, each)), grid) for each in questions]
        needed = max(map(len, prompts)) + max_tokens
        if needed > (most := getattr(model.llm.config, "max_position_embeddings", needed)):
            raise UsageError(f"the question and its text take {needed} tokens; the model reads {most}")
        with model.autocast():
            picture = torch.cat([*map(self._encoded, cut(image, model.encoder, side))]) if image else None
            return [
                self._reading(written)
                for first in range(0, len(prompts), self._at_once)
                for written in self._write(prompts[first : first + self._at_once], picture, max_tokens)
            ]

    def _encoded(self, tile: Tensor) -> Tensor:
        """Blank tiles are made alike, so that they too are encoded only once."""
        low, high = tile.flatten(1).aminmax(dim=1)
        if (high - low).max() < BLANK_RANGE:
            tile = high.round(decimals=1)[:, None, None].expand_as(tile)
        key = hashlib.sha256(tile.numpy().tobytes()).digest()
        tokens = self._tiles.pop(key) if key in self._tiles else self._model.image_tokens(tile[None])
        self._tiles[key] = tokens
        if len(self._tiles) > TILES_KEPT:
            self._tiles.popitem(last=False)
        return tokens

    def _write(self, prompts: list[list[int]], picture: Tensor | None, limit: int) -> list[Written]:
        """Greedily, in one sequence: what the prompts share, then tokens that see that and their own row."""
        model = self._model
        shared = len(commonprefix([prompt[:-1] for prompt in prompts]))
        ids = torch.tensor([prompts[0][:shared]], device=model.device)
        start = model.embed(ids.clamp(min=0), ids == IMAGE, picture)
        past = model.llm(inputs_embeds=start, use_cache=True).cache if shared else None
        owners = torch.full((shared,), -1, device=model.device)
        written: list[Written] = [[] for _ in prompts]
        unread = {row: list(enumerate(prompt))[shared:] for row, prompt in enumerate(prompts)}
        while unread:
            fresh = [(row, position, token) for row, tokens in unread.items() for position, token in tokens]
            rows, positions, ids = torch.tensor(fresh, device=model.device).T
            owners = torch.cat([owners, rows])
            visible = ((owners == rows[:, None]) | (owners < 0)).tril(len(owners) - len(rows))
            output = model.llm(
                input_ids=ids[None],
                attention_mask=visible[None, None] if len(prompts) > 1 else None,
                position_ids=positions[None],
                cache=past,
                use_cache=True,
            )
            ends = torch.tensor([len(tokens) for tokens in unread.values()]).cumsum(0) - 1
            best = model.logits(output.last_hidden_state[0, ends]).float().softmax(-1).max(-1)
            past, asked, unread = output.cache, list(unread), {}
            for row, token, chance in zip(asked, best.indices.tolist(), best.values.tolist(), strict=True):
                if token not in self._chat.stop_ids:
                    written[row].append((token, chance))
                    if len(written[row]) < limit:
                        unread[row] = [(len(prompts[row]) + len(written[row]) - 1, token)]
        return written

    def _reading(self, written: Written) -> Reading:
        decode = self._model.tokenizer.decode
        if written and decode(written[-1][0]) == ".":
            written = written[:-1]
        text = decode([token for token, _ in written], skip_special_tokens=True)
        return Reading(without_full_stop(text), min((chance for _, chance in written), default=0.0))
