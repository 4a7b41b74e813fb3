"""Adapts the sentence encoder to the way that people ask for controls."""

from typing import Annotated

import numpy as np
import torch
from pydantic import BaseModel, Field
from torch import Tensor

from vlagent.errors import UsageError
from vlagent.training.files import read_rows
from vlagent.training.loss import contrastive_loss
from vlagent.training.recipe import Recipe
from vlagent.training.trainer import check_output, fit

LOGIT_SCALE = 16.0


class Group(BaseModel):
    """One line of data: labels that must be told apart, each with ways to ask for it."""

    asks: dict[str, Annotated[list[str], Field(min_length=1)]] = Field(min_length=1)


def meanings(recipe: Recipe, resume: bool = False) -> dict[str, float]:
    check_output(recipe, resume)
    groups = [group.asks for path in recipe.files() for group in read_rows(path, Group)]
    training, held_out = recipe.split(len(groups))
    torch.manual_seed(recipe.seed)
    model = recipe.build_model()
    if not (model.config.pointer and model.config.pointer.sentence_lora_rank):
        raise UsageError("this stage needs a model whose `pointer` has a `sentence_lora_rank`")

    def loss_at(step: int) -> Tensor:
        random = np.random.default_rng([recipe.seed, step])
        pairs: list[tuple[str, str]] = []
        for row in random.permutation(training):
            pairs += [(asks[random.integers(len(asks))], label) for label, asks in groups[row].items()]
            if len(pairs) >= recipe.batch_size:
                break
        asks, labels = zip(*pairs, strict=True)
        same_label = torch.tensor(np.unique([label.lower() for label in labels], return_inverse=True)[1])
        return contrastive_loss(
            model.sentences(asks), model.sentences(labels), LOGIT_SCALE, text_ids=same_label
        )

    def validate() -> dict[str, float]:
        hits: list[bool] = []
        for group in (groups[row] for row in held_out):
            asked = [(ask, index) for index, asks in enumerate(group.values()) for ask in asks]
            similarity = model.sentences([ask for ask, _ in asked]) @ model.sentences(list(group)).T
            hits += (similarity.argmax(1) == torch.tensor([index for _, index in asked])).tolist()
        return {"label_accuracy": float(np.mean(hits))} if hits else {}

    return fit(model, [model.sentences], recipe, loss_at, validate)
