"""Low-rank adapters on every linear layer of a frozen model."""

from torch import nn


def add_lora(model: nn.Module, rank: int) -> None:
    """The adapters are fp32, whatever the model is."""
    from peft import LoraConfig, inject_adapter_in_model

    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear"), model)
    for name, parameter in model.named_parameters():
        if "lora_" in name:
            parameter.data = parameter.data.float()


def merge_lora(model: nn.Module) -> None:
    """Fold the adapters into the weights. The model is then faster, but cannot be trained or saved."""
    for name, module in list(model.named_modules()):
        if hasattr(module, "lora_A"):
            module.merge()
            model.set_submodule(name, module.get_base_layer())
