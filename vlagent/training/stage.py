"""What the trainer needs from one kind of training."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor, nn

from vlagent.errors import UsageError
from vlagent.model.device import choose
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.ranks import Ranks
from vlagent.training.recipe import Recipe

if TYPE_CHECKING:
    from vlagent.training.parallel import Parallel

# On a CPU the fused attention's backward takes three times as long, and saves memory only on longer rows.
EAGER_TOKENS = 1024


class Stage(nn.Module):
    """Holds the model, any layers that only training needs, and the data. Unfrozen weights are trained."""

    steps_per_epoch: int
    data_key: str  # changes with the training data or its order

    def __init__(self, recipe: Recipe, ranks: Ranks, sharded: bool = False) -> None:
        super().__init__()
        self.recipe, self.ranks, self.sharded = recipe, ranks, sharded
        torch.manual_seed(recipe.seed)
        self.model = build_model(recipe, ranks, sharded).requires_grad_(False)
        self.active: list[nn.Module] = []  # the parts that run in training mode, with dropout

    def load(self, step: int) -> Any:
        """This rank's part of a step's batch. It runs ahead on a thread, so it must not use the model."""
        raise NotImplementedError

    def backward(self, batch: Any, parallel: "Parallel") -> Tensor:
        """Add the batch's gradients. The mean of what the ranks return is the loss."""
        raise NotImplementedError

    def validate(self, parallel: "Parallel") -> dict[str, float]:
        raise NotImplementedError

    def forward(self, work: Callable[..., Any], *inputs: Any) -> Any:
        """DDP and FSDP act when a module is called, so all work on the weights comes through here."""
        with self.model.autocast():
            return work(*inputs)

    def trained_state(self) -> dict[str, Tensor]:
        own = {name: tensor for name, tensor in self.state_dict().items() if not name.startswith("model.")}
        return own | {f"model.{name}": tensor for name, tensor in self.model.trained_state().items()}

    def train_whole(self, *modules: nn.Module) -> None:
        self.active += [module.requires_grad_(True) for module in modules]

    def train_adapters(self, module: nn.Module) -> None:
        self.active.append(module)
        for name, parameter in module.named_parameters():
            parameter.requires_grad_("lora_" in name)

    def train_encoder(self) -> None:
        self.model.unfreeze("encoder")
        self.active.append(self.model.encoder)
        if self.recipe.gradient_checkpointing:
            self.model.encoder.checkpoint_gradients()

    def train_llm(self, lengths: Sequence[int]) -> None:
        """As much of it as the recipe's `tune` says, on rows of so many tokens."""
        model, recipe = self.model, self.recipe
        if recipe.tune == "full":
            model.merge_adapters()
        elif recipe.tune == "lora":
            if not model.config.lora_rank:
                model.add_adapters(recipe.lora_rank or 16)
            if recipe.lora_rank not in (None, rank := model.config.lora_rank):
                raise UsageError(f"the model already has adapters of rank {rank}; remove `lora_rank`")
            self.train_adapters(model.llm)
        self.active.append(model.llm)
        if model.device.type == "cpu" and max(lengths) <= EAGER_TOKENS:
            model.llm.set_attn_implementation("eager")
        if recipe.gradient_checkpointing:
            model.llm.activation_checkpointing_enable({"use_reentrant": False})
        if recipe.compile:
            for layer in model.llm_layers():
                layer.compile(dynamic=True)

    def batch_size(self, rows: int, least: int = 1) -> int:
        """The recipe's, or all the rows where they are fewer."""
        count = self.ranks.count
        if self.recipe.batch_size < least:
            raise UsageError(f"this stage needs a batch_size of at least {least}")
        if rows < max(least, count):
            raise UsageError(f"this run needs at least {max(least, count)} rows to train on, and has {rows}")
        return min(self.recipe.batch_size, rows - rows % count)


def build_model(recipe: Recipe, ranks: Ranks, sharded: bool) -> VisionLanguageModel:
    device, dtype = choose(ranks.device)
    dtype = {"fp32": torch.float32, "bf16": torch.bfloat16, None: dtype}[recipe.precision]
    place = "cpu" if sharded else str(device)  # the whole LLM may not fit on one device
    if recipe.model:
        model = VisionLanguageModel(recipe.model, place, dtype)
    else:
        model = VisionLanguageModel.load(recipe.start_folder, place, dtype, to_train=True)
    if model.takes_audio and recipe.longest_side:
        raise UsageError("longest_side is for pictures, and this model takes audio")
    model.device = device
    model.encoder.to(device)
    model.projector.to(device)
    model.config.longest_side = recipe.longest_side or model.config.longest_side
    return model
