"""Image or audio encoder → projector → LLM, as one class."""

from pathlib import Path
from typing import Any, Literal, Self

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from vlagent.errors import UsageError
from vlagent.model.config import CONFIG_FILE, WEIGHTS_FILE, ModelConfig, read_config
from vlagent.model.device import choose
from vlagent.model.encoder import load_encoder, takes_audio
from vlagent.model.files import write_whole
from vlagent.model.hub import pin
from vlagent.model.lora import add_lora, merge_lora
from vlagent.model.pointer import Pointer
from vlagent.model.pretrained import load_pretrained, load_tokenizer
from vlagent.model.projector import PixelShuffle, build_projector
from vlagent.model.sentences import SentenceEncoder
from vlagent.model.whisper import load_whisper

_PARTS = {"encoder": ("encoder",), "llm": ("llm", "lm_head")}


class VisionLanguageModel(nn.Module):
    """The pretrained parts are frozen and in the device's fast dtype; the trained parts are fp32.

    A model that acts also has a `pointer`, a sentence encoder, and `region_meaning`, which
    places a projected crop among that encoder's sentences.
    """

    def __init__(
        self, config: ModelConfig, device: str | None = None, dtype: torch.dtype | None = None
    ) -> None:
        super().__init__()
        self.config = config.model_copy(deep=True)
        for source in self.config.sources():
            pin(source)
        self.device, fast_dtype = choose(device)
        self.dtype = dtype or fast_dtype

        self.takes_audio = takes_audio(encoder := self.config.encoder)
        self.encoder = (
            load_whisper(self.config, self.dtype) if self.takes_audio else load_encoder(encoder, self.dtype)
        )
        causal_lm = load_pretrained(self.config.llm, "text", self.dtype)
        self.llm: Any = causal_lm.get_decoder()
        self.lm_head = causal_lm.get_output_embeddings()
        self.tokenizer = load_tokenizer(self.config.llm)
        self.width: int = self.llm.get_input_embeddings().embedding_dim
        blank = self.encoder.to(self.device).blank().float().cpu()
        self.projector = build_projector(config.projector, blank.shape[-1], self.width)
        self.patch_shape = blank.shape[1:]  # of one tile
        self.tokens_per_tile: int = self.projector.eval()(blank).shape[1]
        if config.projector.pretrained:
            self._copy_connector()
        if config.lora_rank:
            add_lora(self.llm, config.lora_rank)
        if pointer := self.config.pointer:
            self.sentences = SentenceEncoder(pointer.sentence_encoder, self.dtype)
            if pointer.sentence_lora_rank:
                add_lora(self.sentences.model, pointer.sentence_lora_rank)
            self.region_meaning = nn.Linear(self.width, self.sentences.width)
            self.pointer = Pointer(pointer, self.width, self.sentences.width)
        for part in config.tuned:
            self.unfreeze(part)
        self.to(self.device).eval()

    def add_adapters(self, rank: int) -> None:
        self.config.lora_rank = rank
        add_lora(self.llm, rank)

    def unfreeze(self, part: Literal["encoder", "llm"]) -> None:
        """Make a pretrained part trainable, and from now on a part of the checkpoint."""
        if part not in self.config.tuned:
            self.config.tuned.append(part)
        for name in _PARTS[part]:
            self.get_submodule(name).float().requires_grad_(True)

    def merge_adapters(self) -> None:
        """Fold the LLM's adapters into its own weights, which are then trained and saved."""
        self.unfreeze("llm")
        merge_lora(self.llm)
        self.config.lora_rank = 0

    def llm_layers(self) -> list[nn.Module]:
        return list(next(module for module in self.llm.modules() if isinstance(module, nn.ModuleList)))

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, self.dtype, enabled=self.dtype != torch.float32)

    def image_tokens(self, pixels: Tensor) -> Tensor:
        """Tiles of pictures or clips to (tiles, tokens, LLM width)."""
        return self.projector(self.encoder(pixels).float())

    def embed(self, input_ids: Tensor, image_mask: Tensor | None, image_tokens: Tensor | None) -> Tensor:
        """The LLM's input: word embeddings, with image tokens, in order, where the mask is set."""
        embeddings = self.llm.get_input_embeddings()(input_ids)
        if image_mask is None or image_tokens is None:
            return embeddings
        return embeddings.masked_scatter(image_mask[..., None], image_tokens.to(embeddings.dtype))

    def hidden(self, embeddings: Tensor, attention_mask: Tensor | None = None, **inputs: Any) -> Tensor:
        embeddings = embeddings.to(self.llm.get_input_embeddings().weight.dtype)
        inputs = {"use_cache": False, **inputs}
        return self.llm(inputs_embeds=embeddings, attention_mask=attention_mask, **inputs).last_hidden_state

    def logits(self, hidden: Tensor) -> Tensor:
        """With the scaling that Cohere's, Granite's and Gemma's own forward passes add to the head."""
        logits, config = self.lm_head(hidden), self.llm.config
        scale = (getattr(config, "logit_scale", None) or 1) / (getattr(config, "logits_scaling", None) or 1)
        if scale != 1:
            logits = logits * scale
        if cap := getattr(config, "final_logit_softcapping", None):
            logits = cap * torch.tanh(logits / cap)
        return logits

    def forward(
        self,
        input_ids: Tensor,
        pixels: Tensor | None = None,
        image_mask: Tensor | None = None,
        attention_mask: Tensor | None = None,
    ) -> Tensor:
        """Next-token logits."""
        image_tokens = None if pixels is None else self.image_tokens(pixels)
        return self.logits(self.hidden(self.embed(input_ids, image_mask, image_tokens), attention_mask))

    def trained_state(self) -> dict[str, Tensor]:
        """All that cannot be had from the pretrained parts. Of tied weights, the first."""
        tuned = [f"{name}." for part in self.config.tuned for name in _PARTS[part]]
        tied = dict(self.named_parameters(remove_duplicate=False)).keys() - dict(self.named_parameters())
        return {
            name: tensor
            for name, tensor in self.state_dict().items()
            if name not in tied
            and ("lora_" in name or name.startswith(("projector.", "region_meaning.", "pointer.", *tuned)))
        }

    def save(self, folder: Path, half: bool = False, state: dict[str, Tensor] | None = None) -> None:
        """Write a checkpoint; `half` stores fp16, for shipping. `state` is a sharded model's, gathered."""
        state = {
            name: (tensor.half() if half and tensor.is_floating_point() else tensor).contiguous().cpu()
            for name, tensor in (state or self.trained_state()).items()
        }
        settings = self.config.model_dump_json(indent=2) + "\n"
        write_whole(folder / WEIGHTS_FILE, lambda path: save_file(state, path))
        write_whole(folder / CONFIG_FILE, lambda path: path.write_text(settings, encoding="utf-8"))

    @classmethod
    def load(
        cls, folder: Path, device: str | None = None, dtype: torch.dtype | None = None, to_train: bool = False
    ) -> Self:
        """Tuned pretrained parts come in the fast dtype, unless they are `to_train` further."""
        model = cls(read_config(folder), device, dtype)
        try:
            state = load_file(folder / WEIGHTS_FILE)
        except (OSError, SafetensorError) as error:
            raise UsageError(f"cannot read {folder / WEIGHTS_FILE}: {error}") from None
        if _shapes(state) != _shapes(model.trained_state()):
            raise UsageError(f"the weights in {folder} do not fit its {CONFIG_FILE}")
        model.load_state_dict(state, strict=False)
        if not to_train:
            for name, parameter in model.named_parameters():
                if name.startswith(("encoder.", "llm.", "lm_head.")) and "lora_" not in name:
                    parameter.data = parameter.data.to(model.dtype)
        return model

    def _copy_connector(self) -> None:
        weight = self.encoder.connector_weight
        linear = self.projector.linear if isinstance(self.projector, PixelShuffle) else None
        if weight is None or linear is None or weight.shape != linear.weight.shape:
            raise UsageError(f"{self.config.encoder.name} has no connector that fits this projector")
        linear.weight.data.copy_(weight)


def _shapes(state: dict[str, Tensor]) -> dict[str, torch.Size]:
    return {name: tensor.shape for name, tensor in state.items()}
