"""The model that is being taught: what it makes of demonstrations, and how well it follows them."""

from collections.abc import Sequence
from pathlib import Path

from vlagent.agent.builtin import CANDIDATES, doubt_about
from vlagent.agent.teaching.demonstrations import Demonstration
from vlagent.agent.teaching.report import Score
from vlagent.core import Call
from vlagent.errors import UsageError
from vlagent.model.config import read_config
from vlagent.model.decoding import best_calls
from vlagent.model.embedder import Embedder
from vlagent.model.lora import merge_lora
from vlagent.model.prompt import PromptBuilder
from vlagent.model.vlm import VisionLanguageModel
from vlagent.training.examples import Episode, Example, examples_of


class Pupil:
    def __init__(self, folder: Path, device: str | None) -> None:
        if (pointer := read_config(folder).pointer) is None:
            raise UsageError(f"the model at {folder} has no pointer, so it cannot be taught to act")
        self._settings = pointer
        self.model = VisionLanguageModel.load(folder, device).requires_grad_(False)
        self._untrained = self.model.trained_state()
        merge_lora(self.model.sentences)  # for speed; its adapters are saved as they came
        self._builder = PromptBuilder(self.model, Embedder(self.model, capacity=200_000))
        vocabulary = self.model.sentences.tokenizer.get_vocab()
        words = sorted(word for word in vocabulary if word.isascii() and word.isalpha() and word.islower())
        self.words = [word for word in words if len(word) > 2] or words

    def examples(self, shown: Demonstration) -> list[Example]:
        episode = Episode(version=1, task=shown.tasks[0], tools=shown.tools, steps=shown.steps)
        return examples_of([episode], self._builder, self._settings.shortlist, only_corrections=True)[0]

    def score(self, cases: Sequence[Demonstration]) -> Score:
        """Each step is decided on the page that the demonstration saw, after its earlier steps."""
        hits = [[self._follows(c, at) for at, step in enumerate(c.steps) if step.correction] for c in cases]
        return Score(
            cases=len(hits),
            cases_right=sum(map(all, hits)),
            steps=sum(map(len, hits)),
            steps_right=sum(map(sum, hits)),
        )

    def save(self, folder: Path) -> None:
        self.model.save(folder, state=self._untrained | self.model.trained_state())

    def _follows(self, case: Demonstration, at: int) -> bool:
        step, builder = case.steps[at], self._builder
        prompt = builder.build(
            case.tasks[0], step.observation, case.steps[:at], case.tools, self._settings.shortlist
        )
        ranked = best_calls(self.model, builder.embedder, prompt, CANDIDATES)
        gives_up = doubt_about(ranked[0][0], ranked, []) >= self._settings.give_up_above
        defaults = {(tool.name, p.name): p.default for tool in case.tools for p in tool.parameters}

        def essence(call: Call) -> tuple[object, ...]:
            given = {k: v for k, v in call.arguments.items() if v != defaults[call.tool, k]}
            arguments = {k: v.get("ref") if isinstance(v, dict) else str(v) for k, v in given.items()}
            return call.tool, call.target and call.target.ref, arguments

        return not gives_up and essence(ranked[0][0]) in map(essence, step.correction)
