"""A small network that reads a question's tokens and chooses the query. `train/charts/` trains it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, get_args

import torch
from safetensors import safe_open
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional as F

from vlagent.documents.charts.queries.mentions import Token, TokenKind, words_of
from vlagent.documents.charts.queries.query import OPERATIONS, TERM_CHOICES, Query, Term
from vlagent.model.config import Source
from vlagent.model.hub import builtin_folder, locate

WEIGHTS = "chart-questions-1.safetensors"  # the number is the version of the heads and inputs below
# The built-in policy's sentence encoder, so there is nothing more to download. Only its words are used.
WORDS = Source(
    name="sentence-transformers/all-MiniLM-L12-v2", revision="a50ef00143b4d5391434df20ae11632588ac25be"
)
HEADS = {"operation": OPERATIONS} | {
    f"{term} {field}": choices for term in ("first", "second") for field, choices in TERM_CHOICES.items()
}
KINDS = get_args(TokenKind)
WIDTH = 96


class Chooser(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.meaning = nn.Linear(384, WIDTH)
        self.kind = nn.Embedding(2 * len(KINDS), WIDTH)
        self.dropout = nn.Dropout(0.15)
        self.context = nn.LSTM(WIDTH, WIDTH, batch_first=True, bidirectional=True)
        self.attention = nn.Linear(2 * WIDTH, len(HEADS))
        self.heads = nn.ModuleList(nn.Linear(2 * WIDTH, len(choices)) for choices in HEADS.values())
        self.owner = nn.Linear(2 * WIDTH, 2)

    def forward(self, meanings_BTD: Tensor, kinds_BT: Tensor) -> tuple[list[Tensor], Tensor]:
        """Each head's scores, and for each token whether it belongs to the first term and to the second."""
        states_BTW, _ = self.context(self.dropout(self.meaning(meanings_BTD) + 0.3 * self.kind(kinds_BT)))
        pooled_BHW = self.attention(states_BTW).softmax(1).transpose(1, 2) @ states_BTW
        return [head(pooled_BHW[:, index]) for index, head in enumerate(self.heads)], self.owner(states_BTW)


def inputs(tokens: Sequence[Token]) -> tuple[Tensor, Tensor]:
    # A small number may be a count, as in `the top 3`. The size of any other says nothing of the query.
    blank = [token.kind in ("number", "year") and token.number not in range(1, 11) for token in tokens]
    meanings = torch.stack(
        [_meaning(("0",) if hide else t.words) for t, hide in zip(tokens, blank, strict=True)]
    )
    return meanings, torch.tensor([2 * KINDS.index(token.kind) + token.partial for token in tokens])


@torch.no_grad()
def choose(tokens: Sequence[Token]) -> tuple[Query, float]:
    """The likeliest query, and its probability."""
    scores, owners = _trained()(*(part[None] for part in inputs(tokens)))
    best = {name: score[0].softmax(0).max(0) for name, score in zip(HEADS, scores, strict=True)}
    chosen: dict[str, Any] = {name: HEADS[name][int(top.indices)] for name, top in best.items()}
    terms = [
        Term(
            tuple(
                t
                for t, score in zip(tokens, owners[0, :, side], strict=True)
                if score > 0 and t.kind != "word"
            ),
            **{field: chosen[f"{term} {field}"] for field in TERM_CHOICES},
        )
        for side, term in enumerate(("first", "second"))
    ]
    return Query(chosen["operation"], *terms), float(
        torch.stack([top.values for top in best.values()]).prod()
    )


def kinship(word: str, labels: list[str]) -> float:
    """How like the labels a word is, as `Spain` is like a list of countries; up to 1."""
    kin = sum((_meaning(tuple(words_of(label))) for label in labels), torch.zeros(384))
    return float(F.cosine_similarity(_meaning((word,)), kin, dim=0))


@cache
def _trained() -> Chooser:
    chooser = Chooser()
    chooser.load_state_dict(load_file(builtin_folder() / WEIGHTS))
    return chooser.eval()


@cache
def vocabulary() -> tuple[Tokenizer, Tensor]:
    folder = locate(WORDS)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    with safe_open(folder / "model.safetensors", "pt") as weights:
        table = weights.get_tensor("embeddings.word_embeddings.weight").float()
    return tokenizer, table - table.mean(0)


@lru_cache(maxsize=50_000)
def _meaning(words: tuple[str, ...]) -> Tensor:
    tokenizer, table = vocabulary()
    return 8 * F.normalize(
        table[tokenizer.encode(" ".join(words), add_special_tokens=False).ids].sum(0), dim=0
    )
