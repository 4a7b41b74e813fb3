"""Any transformers image-text-to-text model, decoded greedily. llguidance keeps its JSON to the schema."""

import asyncio
import threading
from functools import cached_property
from typing import Any

import llguidance
import llguidance.hf
import torch
from torch import Tensor
from transformers import LogitsProcessorList, StoppingCriteriaList

from vlagent.errors import UsageError
from vlagent.model.plain import defuser
from vlagent.model.talker import ModelError, NoFunctions, Reply, Request, Schema, TooLong
from vlagent.model.whole import load_whole

_COMPACT: Any = {
    "whitespace_flexible": False,  # or a lost model writes spaces for ever
    "item_separator": ", ",
    "key_separator": ": ",
    "lenient": True,
}


class LocalTalker:
    reply_tokens = 512

    def __init__(self, name: str, device: str | None = None) -> None:
        self._name, (self._processor, self._model) = name, load_whole(name, device)
        if not getattr(self._processor, "chat_template", None):
            raise UsageError(f"{name} has no chat template; choose a model that was tuned on instructions")
        self._tokenizer, self._text_config = self._processor.tokenizer, self._model.config.get_text_config()
        self.context_tokens: int | None = getattr(self._text_config, "max_position_embeddings", None)
        self._plain, self._lock = defuser(self._tokenizer), threading.Lock()

    async def reply(self, request: Request) -> Reply:
        if request.functions:
            raise NoFunctions(f"{self._name} is held to a schema")
        unwanted = threading.Event()
        try:
            return await asyncio.to_thread(self._reply, request, unwanted)
        except torch.OutOfMemoryError:
            raise TooLong(f"{self._name} ran out of memory on {self._model.device}") from None
        finally:
            unwanted.set()

    def _reply(self, request: Request, unwanted: threading.Event) -> Reply:
        with self._lock:
            inputs = self._inputs(request)
            read = inputs["input_ids"].shape[1]
            if self.context_tokens and read + request.max_tokens > self.context_tokens:
                raise TooLong(
                    f"{read} tokens and a reply do not fit the {self.context_tokens} of {self._name}"
                )
            chooser = _Chooser(self._matcher(request.schema) if request.schema else None, unwanted)
            self._model.generate(
                **inputs,
                max_new_tokens=request.max_tokens,
                do_sample=False,
                num_beams=1,
                repetition_penalty=1.0,  # a penalty would keep it from copying
                logits_processor=LogitsProcessorList([chooser.choose]),
                stopping_criteria=StoppingCriteriaList([chooser.is_done]),
            )
            decode, special = self._tokenizer.decode, set(self._tokenizer.all_special_ids)
            telling = [p for token, p in chooser.written if token not in special and decode(token) != "."]
            tokens = [token for token, _ in chooser.written]
            return Reply(
                decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False),
                cut_off=len(tokens) >= request.max_tokens
                and not chooser.is_whole
                and tokens[-1] not in special,
                confidence=min(telling, default=0.0),
                tokens=(read, len(tokens)),
            )

    def _inputs(self, request: Request) -> Any:
        """All in one user's turn, since not every template has a system role."""
        content: list[dict[str, Any]] = [{"type": "image", "image": request.image}] if request.image else []
        content.append(
            {"type": "text", "text": self._plain(f"{request.instructions}\n\n{request.text}".strip())}
        )
        inputs = self._processor.apply_chat_template(
            [{"role": "user", "content": content}],
            add_generation_prompt=True,
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
        )
        return inputs.to(self._model.device, self._model.dtype)

    def _matcher(self, schema: Schema) -> llguidance.LLMatcher:
        grammar = llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=_COMPACT)
        return llguidance.LLMatcher(self._vocabulary, grammar, log_level=0)

    @cached_property
    def _vocabulary(self) -> llguidance.LLTokenizer:
        size = max(self._text_config.vocab_size, len(self._tokenizer))
        return llguidance.hf.from_tokenizer(self._tokenizer, n_vocab=size)


class _Chooser:
    """Picks each token for `generate`: the likeliest that the grammar allows."""

    def __init__(self, matcher: llguidance.LLMatcher | None, unwanted: threading.Event) -> None:
        self._matcher, self._unwanted = matcher, unwanted
        self.written: list[tuple[int, float]] = []

    @property
    def is_whole(self) -> bool:
        return self._matcher is not None and self._matcher.is_accepting()

    def choose(self, ids: Tensor, scores: Tensor) -> Tensor:
        logits, matcher = scores[0].float(), self._matcher
        if matcher is not None:
            allowed = torch.frombuffer(bytearray(matcher.compute_logit_bias()), dtype=torch.uint8)
            logits = logits.masked_fill(allowed[: len(logits)].to(logits.device) == 0, -torch.inf)
        token = int(logits.argmax())
        if matcher is not None and not matcher.consume_token(token):
            raise ModelError(f"the tools' schema cannot be enforced: {matcher.get_error().splitlines()[0]}")
        self.written.append((token, float(logits.softmax(0)[token])))
        return logits[None]

    def is_done(self, ids: Tensor, scores: Tensor, **_: Any) -> Tensor:
        return torch.tensor([self.is_whole or self._unwanted.is_set()], device=ids.device)
