"""Chooses a tool, an element and each argument from one pass of the LLM, so a call cannot be malformed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from vlagent.model.arguments import IMPOSSIBLE, Answers, Question
from vlagent.model.config import PointerConfig
from vlagent.model.prompt import TOKEN_FEATURES, Tokens
from vlagent.model.task_features import PAIR_FEATURES, TOOL_FEATURES

if TYPE_CHECKING:
    from vlagent.model.vlm import VisionLanguageModel

LENGTH_STEP = 16  # the CPU's matrix library compiles a kernel for each new shape, so few lengths are used


@dataclass
class Reading:
    """A batch of prompts after the LLM has read them."""

    prompts: Sequence[Tokens]
    states: Tensor  # batch × tokens × width
    features: Tensor
    slots: Tensor  # batch × (the last token, then each element) × width


class Pointer(nn.Module):
    def __init__(self, config: PointerConfig, llm_width: int, meaning_width: int) -> None:
        super().__init__()
        width = config.width
        self.into_llm = nn.Linear(TOKEN_FEATURES, llm_width, bias=False)
        nn.init.normal_(self.into_llm.weight, std=0.02)
        self.crop_gain = nn.Parameter(torch.tensor(2.5))
        self.from_llm = nn.Sequential(nn.LayerNorm(llm_width), nn.Dropout(0.1), nn.Linear(llm_width, width))
        self.from_features = _mlp(TOKEN_FEATURES, width, width)
        self.from_rare = nn.Linear(TOKEN_FEATURES, width, bias=False)
        nn.init.zeros_(self.from_rare.weight)
        self.rarity = nn.Buffer(torch.zeros(TOKEN_FEATURES))
        # The LLM reads left to right; these layers let an element be compared with the ones after it.
        self.mixer = nn.ModuleList(
            nn.TransformerEncoderLayer(width, 4, 2 * width, 0.0, "gelu", batch_first=True, norm_first=True)
            for _ in range(config.layers)
        )
        self.norm = nn.LayerNorm(width)
        self.tool = _mlp(meaning_width + TOOL_FEATURES, width, 2 * width)
        self.slot = _mlp(width, width, width)
        self.slot_score = _mlp(width + TOKEN_FEATURES, width, 1)
        self.question = _mlp(2 * width + meaning_width, width, width)
        self.piece = nn.Linear(3 * width + TOKEN_FEATURES + PAIR_FEATURES, width)
        self.span_reader = nn.GRU(width, width // 2, batch_first=True, bidirectional=True)
        self.span_ends = _mlp(2 * width, width, 2)
        self.listed = _mlp(meaning_width + 2, width, width)
        self.asked_gain = nn.Parameter(torch.tensor(0.3))
        self.other_slot = _mlp(width + TOKEN_FEATURES, width, width)

    def calibrate(self, prompts: Sequence[Tokens]) -> None:
        """Amplify the features that few prompts have, so that a few examples teach them. Done once."""
        if not self.rarity.any():
            share = np.mean([prompt.features.any(0) for prompt in prompts], axis=0)
            self.rarity.copy_(torch.from_numpy((share + 0.01) ** -0.5))

    def read(self, model: "VisionLanguageModel", prompts: Sequence[Tokens]) -> Reading:
        ids = self._stack([p.ids for p in prompts], LENGTH_STEP)
        features = self._stack([p.features for p in prompts], LENGTH_STEP)
        lengths = torch.tensor([len(p.ids) for p in prompts], device=ids.device)
        is_crop = self._stack(
            [np.isin(np.arange(len(p.ids)), p.crop_positions) for p in prompts], LENGTH_STEP
        )
        crops = torch.from_numpy(np.concatenate([p.crops for p in prompts])).to(features) * self.crop_gain
        # Padding is on the right, where causal attention never looks, so the LLM needs no mask.
        hidden = model.hidden(model.embed(ids, is_crop, crops) + self.into_llm(features))
        states = self.from_llm(hidden.float()) + 2 * self.from_features(features)
        states = states + self.from_rare(features * self.rarity)
        padding = torch.arange(ids.shape[1], device=ids.device) >= lengths[:, None]
        for layer in self.mixer:
            states = layer(states, src_key_padding_mask=padding)
        states = self.norm(states)
        positions = self._stack([np.append(len(p.ids) - 1, p.element_positions) for p in prompts])
        slots = _gather(torch.cat([states, features], dim=-1), positions)
        return Reading(prompts, states, features, slots)

    def score_calls(self, reading: Reading) -> Tensor:
        """Logits of batch × tools × slots, to be normalised over the last two together."""
        prompts, width = reading.prompts, reading.states.shape[-1]
        meanings = self._stack([p.tools for p in prompts])
        if self.training:
            # So that a tool is known by roughly what its description says, not by its exact words.
            meanings = meanings + 0.02 * torch.randn_like(meanings)
        described = torch.cat([4 * meanings, self._stack([p.tool_features for p in prompts])], dim=-1)
        for_state, for_slot = self.tool(described).chunk(2, dim=-1)
        slots = reading.slots[..., :width]
        logits = (for_state @ slots[:, :1].mT + for_slot @ self.slot(slots).mT) / width**0.25
        logits = logits + 3 * self.slot_score(reading.slots).mT
        return logits.float().masked_fill(~self._stack([p.allowed for p in prompts]), IMPOSSIBLE)

    def score_answers(self, reading: Reading, asked: Sequence[tuple[int, Question]]) -> list[Tensor]:
        """For each (row of the batch, question), the logits of its numbered answers."""
        rows, questions = [row for row, _ in asked], [question for _, question in asked]
        slots = reading.slots[..., : reading.states.shape[-1]]
        targets = slots[rows, [question.slot for question in questions]]
        meanings = 4 * self._stack([question.meaning for question in questions])
        queries = self.question(torch.cat([targets, slots[rows, 0], meanings], dim=-1))
        copied = [at for at, question in enumerate(questions) if question.answers == Answers.SPANS]
        if copied:
            some = [rows[at] for at in copied], [questions[at] for at in copied], queries[copied]
            ends = dict(zip(copied, self._span_ends(reading, *some).float(), strict=True))
        values = self._stack([question.listed for question in questions])
        listed = (self.listed(values) @ queries[..., None]).float() + 10 * self.asked_gain * values[
            ..., -2:-1
        ]
        answers = []
        for index, (row, question) in enumerate(asked):
            prompt, scores = reading.prompts[row], listed[index, : len(question.listed), 0]
            if question.answers == Answers.SPANS:
                lines = prompt.piece_lines
                first, last = ends[index][: len(lines)].unbind(-1)
                possible = self._stack([np.triu(lines[:, None] == lines)])[0]
                spans = (first[:, None] + last).masked_fill(~possible, IMPOSSIBLE)
                scores = torch.cat([spans.flatten(), scores])
            elif question.answers == Answers.ELEMENTS:
                others = self.other_slot(reading.slots[row, 1 : 1 + len(prompt.element_positions)])
                itself = torch.arange(1, len(others) + 1, device=others.device) == question.slot
                scores = torch.cat(
                    [(others @ queries[index]).float().masked_fill(itself, IMPOSSIBLE), scores]
                )
            answers.append(scores)
        return answers

    def _span_ends(
        self, reading: Reading, rows: list[int], questions: list[Question], queries: Tensor
    ) -> Tensor:
        positions = self._stack([reading.prompts[row].piece_positions for row in rows])
        pieces, features = (_gather(each[rows], positions) for each in (reading.states, reading.features))
        queries = queries[:, None].expand_as(pieces)
        pairs = 3 * self._stack([question.pair_features for question in questions])
        inputs = self.piece(torch.cat([pieces, queries, pieces * queries, 2 * features, pairs], dim=-1))
        lengths = torch.tensor([len(question.pair_features) for question in questions])
        with torch.autocast(inputs.device.type, enabled=False):
            packed = pack_padded_sequence(inputs.float(), lengths, batch_first=True, enforce_sorted=False)
            around, _ = pad_packed_sequence(self.span_reader(packed)[0], batch_first=True)
        return 3 * self.span_ends(torch.cat([inputs, around], dim=-1))

    def _stack(self, arrays: Sequence[np.ndarray], length_step: int = 1) -> Tensor:
        """Pad arrays with zeros to one shape, on the model's device; floats become fp32."""
        shape = np.max([array.shape for array in arrays], axis=0)
        shape[0] += -shape[0] % length_step
        dtype = {"f": np.float32, "b": np.bool_}.get(arrays[0].dtype.kind, np.int64)
        stacked = np.zeros((len(arrays), *shape), dtype=dtype)
        for row, array in zip(stacked, arrays, strict=True):
            row[tuple(map(slice, array.shape))] = array
        return torch.from_numpy(stacked).to(self.crop_gain.device)


def _gather(values: Tensor, positions: Tensor) -> Tensor:
    return values.take_along_dim(positions[..., None], dim=1)


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))
