"""Turns episodes into prompts with their right answers."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from vlagent.core import Call, Record, Step, ToolSpec, find
from vlagent.errors import ToolError
from vlagent.model.arguments import Argument, Lesson
from vlagent.model.matching import texts_to_embed
from vlagent.model.prompt import Prompt, PromptBuilder, Tokens, split_task
from vlagent.model.screening import comparable, contexts_to_read


class Episode(Record):
    """One line of fine-tuning data. Each step teaches its `correction`, or else its decision."""

    version: Literal[1]
    task: str
    tools: list[ToolSpec]
    steps: list[Step]


@dataclass
class Example:
    tokens: Tokens
    calls: list[tuple[int, int]] = field(default_factory=list)  # each right (tool, slot)
    questions: list[Lesson] = field(default_factory=list)


def examples_of(
    episodes: Sequence[Episode], builder: PromptBuilder, shortlist: int, only_corrections: bool = False
) -> list[list[Example]]:
    """The examples of each episode. A step whose call the policy has no way to make gives none."""
    embedder, texts, crops = builder.embedder, list[str](), list[bytes]()
    for task, page in ((split_task(e.task), step.observation) for e in episodes for step in e.steps):
        elements = comparable(task, page.elements, embedder)
        texts += texts_to_embed(task, page, elements, contexts_to_read(task, elements, embedder))
        crops += [element.crop for element in elements if element.crop]
    embedder.texts(texts)
    embedder.crops(crops)
    return [list(_examples(episode, builder, shortlist, only_corrections)) for episode in episodes]


def _examples(
    episode: Episode, builder: PromptBuilder, shortlist: int, only_corrections: bool
) -> Iterator[Example]:
    chance = random.Random(episode.task)
    for number, step in enumerate(episode.steps):
        if only_corrections and not step.correction:
            continue
        right = _right_calls(step)
        needed = {call.tool for call in right}
        tools = [tool for tool in episode.tools if tool.name in needed or chance.random() > 0.1]
        refs = [call.target.ref for call in right if call.target and call.target.ref is not None]
        refs += [v.get("ref", -1) for call in right for v in call.arguments.values() if isinstance(v, dict)]
        # Short lists are cheap and hold the hardest rivals; some full ones keep long prompts familiar.
        size = shortlist if chance.random() < 0.15 else chance.randint(shortlist // 3, 2 * shortlist // 3)
        prompt = builder.build(episode.task, step.observation, episode.steps[:number], tools, size, refs)
        example = Example(prompt.tokens)
        for call in right:
            _add_call(example, prompt, call, builder)
        if example.calls:
            yield example


def _right_calls(step: Step) -> list[Call]:
    """With each target given by its ref, as a flow's are not."""
    calls = []
    for call in step.correction or ([] if step.error else [step.decision.call]):
        with suppress(ToolError):
            target = call.target and find(call.target, step.observation).target()
            calls.append(call.model_copy(update={"target": target}))
    return calls


def _add_call(example: Example, prompt: Prompt, call: Call, builder: PromptBuilder) -> None:
    names, refs = [tool.name for tool in prompt.tools], [element.ref for element in prompt.elements]
    if call.tool not in names or (call.target and call.target.ref not in refs):
        return
    index = names.index(call.tool)
    slot = 1 + refs.index(call.target.ref) if call.target and call.target.ref is not None else 0
    if not prompt.tokens.allowed[index, slot]:
        return
    if (index, slot) in example.calls:  # with other arguments; one set is taught, so that the parts agree
        return
    example.calls.append((index, slot))
    for parameter in prompt.tools[index].parameters:
        argument = Argument(prompt, prompt.tools[index], slot, parameter, builder.embedder)
        example.questions += argument.lessons(call.arguments.get(parameter.name, parameter.default))
