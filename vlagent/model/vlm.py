"""Image encoder → projector → LLM, as one class."""

from pathlib import Path
from typing import Any, Self

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from vlagent.errors import UsageError
from vlagent.model.config import CONFIG_FILE, WEIGHTS_FILE, ModelConfig, read_config
from vlagent.model.device import choose
from vlagent.model.encoder import load_encoder
from vlagent.model.hub import pin
from vlagent.model.lora import add_lora
from vlagent.model.pointer import Pointer
from vlagent.model.pretrained import load_pretrained, load_tokenizer
from vlagent.model.projector import PixelShuffle, build_projector
from vlagent.model.sentences import SentenceEncoder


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

        self.encoder = load_encoder(self.config.encoder, self.dtype)
        causal_lm = load_pretrained(self.config.llm, "text", self.dtype)
        self.llm: Any = causal_lm.get_decoder()
        self.lm_head = causal_lm.get_output_embeddings()
        self.tokenizer = load_tokenizer(self.config.llm)
        self.width: int = self.llm.get_input_embeddings().embedding_dim
        self.projector = build_projector(config.projector, self.encoder.measure_width(), self.width)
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
        self.to(self.device).eval()

    def image_tokens(self, pixels: Tensor) -> Tensor:
        """(images, 3, size, size) to (images, tokens, LLM width)."""
        return self.projector(self.encoder(pixels).float())

    def embed(self, input_ids: Tensor, image_mask: Tensor | None, image_tokens: Tensor | None) -> Tensor:
        """The LLM's input: word embeddings, with image tokens, in order, where the mask is set."""
        embeddings = self.llm.get_input_embeddings()(input_ids)
        if image_mask is None or image_tokens is None:
            return embeddings
        return embeddings.masked_scatter(image_mask[..., None], image_tokens.to(embeddings.dtype))

    def hidden(self, embeddings: Tensor, attention_mask: Tensor | None = None) -> Tensor:
        return self.llm(
            inputs_embeds=embeddings.to(self.dtype), attention_mask=attention_mask, use_cache=False
        ).last_hidden_state

    def forward(
        self,
        input_ids: Tensor,
        pixels: Tensor | None = None,
        image_mask: Tensor | None = None,
        attention_mask: Tensor | None = None,
    ) -> Tensor:
        """Next-token logits."""
        image_tokens = None if pixels is None else self.image_tokens(pixels)
        return self.lm_head(self.hidden(self.embed(input_ids, image_mask, image_tokens), attention_mask))

    def trained_state(self) -> dict[str, Tensor]:
        """All that cannot be had from the pretrained parts."""
        return {
            name: tensor
            for name, tensor in self.state_dict().items()
            if "lora_" in name or name.startswith(("projector.", "region_meaning.", "pointer."))
        }

    def save(self, folder: Path, half: bool = False) -> None:
        """Write a checkpoint; `half` stores fp16, for shipping."""
        folder.mkdir(parents=True, exist_ok=True)
        state = {
            name: (tensor.half() if half and tensor.is_floating_point() else tensor).contiguous().cpu()
            for name, tensor in self.trained_state().items()
        }
        partial = folder / f"{WEIGHTS_FILE}.partial"
        save_file(state, partial)
        partial.replace(folder / WEIGHTS_FILE)
        (folder / CONFIG_FILE).write_text(self.config.model_dump_json(indent=2) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, folder: Path, device: str | None = None, dtype: torch.dtype | None = None) -> Self:
        model = cls(read_config(folder), device, dtype)
        try:
            state = load_file(folder / WEIGHTS_FILE)
        except (OSError, SafetensorError) as error:
            raise UsageError(f"cannot read {folder / WEIGHTS_FILE}: {error}") from None
        if _shapes(state) != _shapes(model.trained_state()):
            raise UsageError(f"the weights in {folder} do not fit its {CONFIG_FILE}")
        model.load_state_dict(state, strict=False)
        return model

    def _copy_connector(self) -> None:
        weight = self.encoder.connector_weight
        linear = self.projector.linear if isinstance(self.projector, PixelShuffle) else None
        if weight is None or linear is None or weight.shape != linear.weight.shape:
            raise UsageError(f"{self.config.encoder.name} has no connector that fits this projector")
        linear.weight.data.copy_(weight)


def _shapes(state: dict[str, Tensor]) -> dict[str, torch.Size]:
    return {name: tensor.shape for name, tensor in state.items()}
