"""Captions, answers and points from a model that was tuned on pictures or on audio."""

from collections.abc import Sequence

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from vlagent.audio import AudioSource, load_audio
from vlagent.errors import UsageError
from vlagent.model.chat import CAPTION_QUESTION, CLIP_QUESTION, IMAGE, Chat, point_question, read_point
from vlagent.model.tiles import Layout, Strip, cut, grid_of
from vlagent.model.vlm import VisionLanguageModel
from vlagent.model.whisper import AudioEncoder

MAX_NEW_TOKENS = 128
POINT_TOKENS = 10

Shown = Image.Image | AudioSource | np.ndarray


def answer(
    model: VisionLanguageModel,
    image: Shown,
    question: str | None = None,
    limit: int = MAX_NEW_TOKENS,
) -> str:
    """With no question, a caption. For audio, `image` is a file's path or bytes, or mono samples."""
    chat, (tiles, layout) = Chat(model.tokenizer, model.tokens_per_tile), _tiles(model, image)
    prompt = chat.prompt(question or (CLIP_QUESTION if model.takes_audio else CAPTION_QUESTION), layout)
    with torch.no_grad(), model.autocast():
        return generate(model, chat, [prompt], model.image_tokens(tiles), limit)[0]


def _tiles(model: VisionLanguageModel, shown: Shown) -> tuple[Tensor, Layout]:
    encoder, longest_side = model.encoder, model.config.longest_side
    if isinstance(shown, Image.Image):
        return cut(shown, encoder, longest_side), grid_of(shown.size, encoder.size, longest_side)
    if not isinstance(encoder, AudioEncoder):
        raise UsageError(f"this model takes a PIL image, not {type(shown).__name__}")
    tiles = encoder.cut(shown if isinstance(shown, np.ndarray) else load_audio(shown))
    return tiles, Strip(len(tiles))


def point(model: VisionLanguageModel, image: Image.Image, instruction: str) -> tuple[float, float] | None:
    """In the picture's pixels, or None if the model's answer is not a point."""
    return read_point(answer(model, image, point_question(instruction), POINT_TOKENS), image.size)


@torch.no_grad()
def generate(
    model: VisionLanguageModel,
    chat: Chat,
    prompts: Sequence[Sequence[int]],
    image_tokens: Tensor,
    limit: int,
    stop_early: bool = True,
) -> list[str]:
    """The likeliest token at each step. Ranks that share one sharded model must not `stop_early`."""
    rows = [torch.tensor(prompt, device=model.device) for prompt in prompts]
    ids = pad_sequence(rows, batch_first=True, padding_side="left")
    seen = pad_sequence([torch.ones_like(row) for row in rows], batch_first=True, padding_side="left")
    embeddings = model.embed(ids.clamp(min=0), ids == IMAGE, image_tokens)
    written: list[list[int]] = [[] for _ in prompts]
    ended, past = [False] * len(prompts), None
    for _ in range(limit):
        positions = (seen.cumsum(1) - 1).clamp(min=0)[:, -embeddings.shape[1] :]
        output = model.llm(
            inputs_embeds=embeddings,
            attention_mask=seen,
            position_ids=positions,
            cache=past,
            use_cache=True,
        )
        chosen = model.logits(output.last_hidden_state[:, -1:]).argmax(-1)
        for row, (token,) in enumerate(chosen.tolist()):
            ended[row] |= token in chat.stop_ids
            written[row] += [] if ended[row] else [token]
        if stop_early and all(ended):
            break
        embeddings, past = model.embed(chosen, None, None), output.cache
        seen = torch.cat([seen, torch.ones_like(chosen)], dim=1)
    return [model.tokenizer.decode(tokens, skip_special_tokens=True).strip() for tokens in written]
