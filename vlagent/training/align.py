"""Trains the projector so that a picture lands where the LLM embeds its description."""

from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageOps
from pydantic import BaseModel, Field
from torch import Tensor, nn
from torch.nn import functional as F
from tqdm import tqdm

from vlagent.core import Box
from vlagent.errors import UsageError
from vlagent.model.embedder import CROP_BATCH, square
from vlagent.model.projector import RegionProjector
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.files import cached, read_rows
from vlagent.training.loss import contrastive_loss
from vlagent.training.recipe import Recipe
from vlagent.training.trainer import check_output, fit

LOGIT_SCALE = 16.0


class Region(BaseModel):
    """One line of alignment data: a picture, or a box of one, and ways to describe it."""

    image: Path  # relative to the data file
    box: Box | None = None
    texts: list[str] = Field(min_length=1)


def align(recipe: Recipe, resume: bool = False) -> dict[str, float]:
    check_output(recipe, resume)
    files = {path: rows for path in recipe.files() if (rows := list(read_rows(path, Region)))}
    regions = [region for rows in files.values() for region in rows]
    training, held_out = recipe.split(len(regions))
    if len(training) < 2:
        raise UsageError("alignment needs at least two pictures")
    torch.manual_seed(recipe.seed)
    model = recipe.build_model()
    frozen = (model.config.encoder.model_dump_json() + model.config.projector.model_dump_json()).encode()
    patches = torch.cat(
        [
            cached(recipe.out, path, frozen, partial(_encode, model, path, rows))
            for path, rows in files.items()
        ]
    )
    ids = {text: i for i, text in enumerate(dict.fromkeys(t for r in regions for t in r.texts))}
    # The policy compares crops with sentences too, so a model that acts is aligned with both.
    spaces: list[tuple[nn.Module, Tensor]] = [(nn.Identity(), _llm_embeddings(model, list(ids)))]
    if model.config.pointer:
        with torch.no_grad():
            spaces.append((model.region_meaning, model.sentences(list(ids)).to(model.device)))

    def pairs(rows: np.ndarray, text_ids: Tensor) -> list[tuple[Tensor, Tensor]]:
        tokens = model.projector(patches[rows].to(model.device).float()).mean(1)
        return [(F.normalize(head(tokens), dim=-1), texts[text_ids]) for head, texts in spaces]

    def loss_at(step: int) -> Tensor:
        random = np.random.default_rng([recipe.seed, step])
        rows = random.choice(training, min(recipe.batch_size, len(training)), replace=False)
        picked = [regions[row].texts[random.integers(len(regions[row].texts))] for row in rows]
        text_ids = torch.tensor([ids[text] for text in picked], device=model.device)
        losses = [contrastive_loss(*pair, LOGIT_SCALE, text_ids=text_ids) for pair in pairs(rows, text_ids)]
        return torch.stack(losses).mean()

    def validate() -> dict[str, float]:
        if not len(held_out):
            return {}
        text_ids = torch.tensor([ids[regions[row].texts[0]] for row in held_out], device=model.device)
        images, texts = pairs(held_out, text_ids)[-1]
        return {"recall_at_1": (text_ids[(images @ texts.T).argmax(1)] == text_ids).float().mean().item()}

    return fit(model, [model.projector, *(head for head, _ in spaces)], recipe, loss_at, validate)


@torch.no_grad()
def _encode(model: VisionLanguageModel, path: Path, regions: list[Region]) -> Tensor:
    projector = model.projector
    opened = lru_cache(maxsize=1)(_open)

    def picture(region: Region) -> Image.Image:
        image = opened(path.parent / region.image)
        if box := region.box:
            across = 0 <= box.x <= box.x + box.width - 1 < image.width
            if not (across and 0 <= box.y <= box.y + box.height - 1 < image.height):
                raise UsageError(f"{path}: the box {list(box)} is empty or not inside {region.image}")
            image = image.crop((box.x, box.y, box.x + box.width, box.y + box.height))
        return square(image) if isinstance(projector, RegionProjector) else image

    pictures, encoded = map(picture, tqdm(regions, desc=f"Encoding {path.name}", disable=None)), []
    while batch := list(islice(pictures, CROP_BATCH)):
        patches = model.encoder(model.encoder.preprocess(batch)).float()
        encoded.append(
            (projector.pool(patches) if isinstance(projector, RegionProjector) else patches).half()
        )
    return torch.cat(encoded).cpu()


def _open(path: Path) -> Image.Image:
    try:
        image = ImageOps.exif_transpose(Image.open(path)).convert("RGBA")
    except OSError as error:
        raise UsageError(f"cannot read the picture {path}: {error}") from None
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)


@torch.no_grad()
def _llm_embeddings(model: VisionLanguageModel, texts: list[str]) -> Tensor:
    """The mean input embedding of each text, so that a projected picture reads like those words."""
    table = model.llm.get_input_embeddings().weight.float()
    tokenized = model.tokenizer([f" {text}" for text in texts], add_special_tokens=False)["input_ids"]
    means = torch.stack([table[ids].mean(0) for ids in tokenized])
    return F.normalize(means - table.mean(0), dim=-1)
