"""Captions, answers and points from a model that was tuned on pictures."""

from collections.abc import Sequence

import torch
from PIL import Image
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from vlagent.model.chat import CAPTION_QUESTION, IMAGE, Chat, point_question, read_point
from vlagent.model.tiles import cut, grid_of
from vlagent.model.vlm import VisionLanguageModel

MAX_NEW_TOKENS = 128
POINT_TOKENS = 10


def answer(
    model: VisionLanguageModel,
    image: Image.Image,
    question: str | None = None,
    limit: int = MAX_NEW_TOKENS,
) -> str:
    """With no question, a caption."""
    chat, longest_side = Chat(model.tokenizer, model.tokens_per_tile), model.config.longest_side
    prompt = chat.prompt(question or CAPTION_QUESTION, grid_of(image.size, model.encoder.size, longest_side))
    with torch.no_grad(), model.autocast():
        tokens = model.image_tokens(cut(image, model.encoder, longest_side))
        return generate(model, chat, [prompt], tokens, limit)[0]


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
