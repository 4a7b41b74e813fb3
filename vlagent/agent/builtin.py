"""The policy that asks the trained model."""

import asyncio
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from vlagent.core import Call, Decision, Observation, Step, ToolSpec
from vlagent.errors import Stop, UsageError
from vlagent.model.config import read_config
from vlagent.model.hub import builtin_folder

CANDIDATES = 5
UNSURE_BELOW = 0.1


class ModelPolicy:
    """Its plan and expected effect are rendered from the call that the model chose."""

    def __init__(self, folder: Path, device: str | None = None) -> None:
        pointer = read_config(folder).pointer
        if pointer is None:
            raise UsageError(f"the model at {folder} has no pointer, so it cannot act")
        from vlagent.model.embedder import Embedder
        from vlagent.model.lora import merge_lora
        from vlagent.model.prompt import PromptBuilder
        from vlagent.model.vlm import VisionLanguageModel

        self._shortlist, self.give_up_above = pointer.shortlist, pointer.give_up_above
        self._model = VisionLanguageModel.load(folder, device)
        merge_lora(self._model)
        self._embedder = Embedder(self._model)
        self._builder = PromptBuilder(self._model, self._embedder)
        self._lock = threading.Lock()
        self._sentence_source = pointer.sentence_encoder
        self._untuned: Any = None  # only healing loads it

    def clear_caches(self) -> None:
        with self._lock:
            self._embedder.clear()

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        ranked = await asyncio.to_thread(self.rank, task, observation, steps, tools)
        fresh = worth_trying(ranked, observation, steps)
        if self.gives_up(doubt_about(fresh[0][0] if fresh else None, ranked, steps), steps):
            raise _unsure("the model cannot find something that the task names", ranked)
        if not fresh or fresh[0][1] < UNSURE_BELOW * (1 - _doubt(ranked)):
            raise _unsure("the model sees no likely step that it has not tried", ranked)
        (call, confidence), *alternatives = fresh
        return Decision(
            call=call,
            plan=f"(from the call) {call}",
            expected=_expected(call),
            confidence=confidence,
            alternatives=alternatives + [(call, p) for call, p in ranked if call.tool == "give_up"],
        )

    def likeness(self, texts: Sequence[str], others: Sequence[str]) -> list[list[float]]:
        """How close in meaning each text is to each of the others, as cosines.

        Tuning loses some synonyms, so it is the higher of the tuned and the untuned encoder's.
        """
        import torch

        from vlagent.model.sentences import SentenceEncoder

        with self._lock, torch.no_grad():
            self._untuned = self._untuned or SentenceEncoder(self._sentence_source, torch.float32).eval()
            tuned = torch.from_numpy(self._embedder.texts(texts) @ self._embedder.texts(others).T)
            return tuned.maximum(self._untuned(texts) @ self._untuned(others).T).tolist()

    def gives_up(self, doubt: float, steps: Sequence[Step]) -> bool:
        return doubt >= self.give_up_above

    def rank(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> list[tuple[Call, float]]:
        from vlagent.model.decoding import best_calls

        with self._lock:
            prompt = self._builder.build(task, observation, steps, tools, self._shortlist)
            return best_calls(self._model, self._embedder, prompt, CANDIDATES)


@cache
def load_policy(model: str | None = None, device: str | None = None) -> ModelPolicy:
    """The policy of a checkpoint folder, or the built-in one."""
    return ModelPolicy(Path(model).expanduser() if model else builtin_folder(), device)


def worth_trying(
    ranked: list[tuple[Call, float]], observation: Observation, steps: Sequence[Step]
) -> list[tuple[Call, float]]:
    """The calls that have not already been spent on this very page.

    Scrolling and keys may be repeated, since they move things that a fingerprint does not show. Finishing
    counts only as the first choice: as a fallback it would pass off a failed step as a finished task.
    """
    here = [step for step in steps if step.observation.fingerprint == observation.fingerprint]
    spent = [step.decision.call for step in here if step.error or step.decision.call.target]
    return [
        (call, probability)
        for rank, (call, probability) in enumerate(ranked)
        if (rank == 0 if call.tool == "finish" else call not in spent and call.tool != "give_up")
    ]


def doubt_about(call: Call | None, ranked: list[tuple[Call, float]], steps: Sequence[Step]) -> float:
    """How much speaks for giving up. Looking further costs little, so slight doubt counts only before a
    call that may commit something. The last step's counts too: once a field is filled, saving looks right.
    """
    if (doubt := _doubt(ranked)) >= 0.5:
        return 1.0
    if call and (call.tool in ("finish", "press") or call.target and call.target.role == "button"):
        last = steps[-1].decision if steps else None
        return max(doubt, _doubt(last.alternatives) if last and last.call.target else 0.0)
    return 0.0


def _doubt(ranked: list[tuple[Call, float]]) -> float:
    return sum(probability for call, probability in ranked if call.tool == "give_up")


def _unsure(reason: str, ranked: list[tuple[Call, float]]) -> Stop:
    guesses = [f"{call} ({probability:.0%})" for call, probability in ranked if call.tool != "give_up"]
    return Stop("unsure", f"{reason}. Its best candidates: {'; '.join(guesses[:3])}")


def _expected(call: Call) -> str:
    role = call.target.role if call.target else ""
    match call.tool:
        case "type" | "select" | "upload":
            return f"{call.target} holds {next(iter(call.arguments.values()))!r}"
        case "click" if role in ("checkbox", "radio"):
            return f"{call.target} changes state"
        case "goto" | "back" | "new_tab" | "switch_tab" | "close_tab":
            return "another page is shown"
        case "click" | "drag" | "press" | "hover" | "scroll" | "wait":
            return "the page changes"
        case "finish":
            return "the task is done"
    return "a result comes back"
