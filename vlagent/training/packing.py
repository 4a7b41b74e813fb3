"""Packs the talks about one picture into one sequence, where they share its tokens and cannot see each other.

    picture, question │ first answer │ second answer
    positions  0 … 9  │ 10 … 14      │ 10 … 17

The loss is the same as that of a sequence each, and the picture's tokens go through the LLM once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonprefix

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from vlagent.model.chat import Talk
from vlagent.model.vlm import VisionLanguageModel


@dataclass
class Packed:
    """A batch of sequences, padded on the right."""

    ids: Tensor
    positions: Tensor
    branches: Tensor  # 0 on shared tokens, else the number of the token's talk
    sources: Tensor  # the tokens whose next token is an answer's, as indices into the flattened batch
    targets: Tensor

    def attention(self, dtype: torch.dtype, device: torch.device) -> dict[str, Tensor]:
        """The LLM's arguments. One talk a row needs none, which allows the fastest kernel."""
        if self.branches.max() <= 1:
            return {}
        branches = self.branches.to(device)
        seen = ((branches[:, None] == branches[..., None]) | (branches[:, None] == 0)).tril()
        mask = torch.zeros(seen.shape, dtype=dtype, device=device).masked_fill(~seen, torch.finfo(dtype).min)
        return {"attention_mask": mask[:, None], "position_ids": self.positions.to(device)}


def shared_length(talks: Sequence[Talk]) -> int:
    """How many tokens all start with, short of any answer."""
    return len(commonprefix([talk.ids[: talk.answers[0]] for talk in talks]))  # type: ignore[type-var]


def packed_length(talks: Sequence[Talk]) -> int:
    shared = shared_length(talks)
    return shared + sum(len(talk.ids) - 1 - shared for talk in talks)


def pack(rows: Sequence[Sequence[Talk]]) -> Packed:
    width = max(map(packed_length, rows))
    tokens, sources, targets = [], [], []
    for row, talks in enumerate(rows):
        shared = shared_length(talks)
        own = [(token, position, 0) for position, token in enumerate(talks[0].ids[:shared])]
        for branch, talk in enumerate(talks, 1):
            moved = len(own) - shared
            sources += [row * width + at - 1 + (moved if at > shared else 0) for at in talk.answers]
            targets += [talk.ids[at] for at in talk.answers]
            # A talk's last token is only ever a target.
            own += [(talk.ids[at], at, branch) for at in range(shared, len(talk.ids) - 1)]
        tokens.append(torch.tensor(own))
    ids, positions, branches = pad_sequence(tokens, batch_first=True).unbind(-1)
    return Packed(ids, positions, branches, torch.tensor(sources), torch.tensor(targets))


@torch.no_grad()
def can_pack(model: VisionLanguageModel, longest: float) -> bool:
    """Recurrent layers, ALiBi and sliding windows go by place in the row, whatever the mask says."""
    config, table = model.llm.config, model.llm.get_input_embeddings().weight
    windows = [getattr(config, name, None) for name in ("sliding_window", "attention_chunk_size")]
    if any(window and window < longest for window in windows):
        return False

    def last_state(other: list[int]) -> Tensor:
        packed = pack([[Talk([5, *other, 0], [1]), Talk([5, 6, 7, 0], [1])]])
        embeddings = model.embed(packed.ids.to(table.device), None, None)
        return model.hidden(embeddings, **packed.attention(table.dtype, table.device))[0, -1]

    try:
        first, second = last_state([8, 9, 10]), last_state([11, 12, 13])
    except (ValueError, RuntimeError, TypeError):  # it takes no mask of this shape
        return False
    return not getattr(config, "alibi", False) and config.model_type != "mpt" and torch.equal(first, second)
