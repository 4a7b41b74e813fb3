"""A sentence encoder: the pretrained sense of what labels and instructions mean."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vlagent.model.config import Source
from vlagent.model.pretrained import load_pretrained, load_tokenizer

MAX_TOKENS = 64
BATCH_TOKENS = 768  # small batches of like lengths waste the least on padding


class SentenceEncoder(nn.Module):
    def __init__(self, source: Source, dtype: torch.dtype) -> None:
        super().__init__()
        self.model = load_pretrained(source, "sentences", dtype)
        self.tokenizer = load_tokenizer(source)
        self.width: int = self.model.config.hidden_size

    def forward(self, texts: Sequence[str]) -> Tensor:
        """One unit vector a text, in fp32 on the CPU."""
        ids = self.tokenizer(list(texts), truncation=True, max_length=MAX_TOKENS)["input_ids"]
        waiting = sorted(range(len(ids)), key=lambda row: -len(ids[row]))
        vectors = torch.empty(len(ids), self.width)
        done = 0
        while done < len(waiting):
            rows = waiting[done : done + BATCH_TOKENS // len(ids[waiting[done]])]
            done += len(rows)
            vectors[rows] = self._encode([ids[row] for row in rows])
        return F.normalize(vectors, dim=-1)

    def roughly(self, texts: Sequence[str]) -> Tensor:
        """The mean of each text's word embeddings: a rough meaning at a thousandth of the cost."""
        ids = self.tokenizer(list(texts), add_special_tokens=False, truncation=True, max_length=MAX_TOKENS)
        rows, table = ids["input_ids"], self.model.get_input_embeddings().weight
        flat = torch.tensor([token for row in rows for token in row], dtype=torch.long, device=table.device)
        starts = torch.tensor([0, *map(len, rows[:-1])], device=table.device).cumsum(0)
        return F.normalize(F.embedding_bag(flat, table, starts).float(), dim=-1).cpu()

    def _encode(self, ids: list[list[int]]) -> Tensor:
        longest = len(ids[0])
        padded = torch.tensor([row + [-1] * (longest - len(row)) for row in ids], device=self.model.device)
        mask = padded >= 0
        hidden = self.model(input_ids=padded.clamp(min=0), attention_mask=mask).last_hidden_state
        return (hidden.float() * mask[..., None]).sum(1).cpu()
