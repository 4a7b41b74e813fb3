"""Turns the pointer's scores into whole calls with probabilities."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch

from vlagent.core import Call
from vlagent.model.arguments import Argument, Format
from vlagent.model.embedder import Embedder
from vlagent.model.prompt import Prompt
from vlagent.model.vlm import VisionLanguageModel


@torch.inference_mode()
def best_calls(
    model: VisionLanguageModel, embedder: Embedder, prompt: Prompt, count: int
) -> list[tuple[Call, float]]:
    """The likeliest calls, best first, each with the probability of its tool and target."""
    reading = model.pointer.read(model, [prompt.tokens])
    logits = model.pointer.score_calls(reading)[0]
    top = logits.flatten().softmax(0).topk(min(count, int(prompt.tokens.allowed.sum())))
    calls, open_arguments = [], []
    for index, probability in zip(top.indices.tolist(), top.values.tolist(), strict=True):
        tool, slot = prompt.tools[index // logits.shape[1]], index % logits.shape[1]
        call = Call(tool=tool.name, target=prompt.elements[slot - 1].target() if slot else None)
        calls.append((call, probability))
        open_arguments += [(call, p, Argument(prompt, tool, slot, p, embedder)) for p in tool.parameters]

    def score(questions: Sequence[Argument | Format]) -> list[np.ndarray]:
        asked = [(0, each.question) for each in questions]
        return [s.cpu().numpy() for s in model.pointer.score_answers(reading, asked)] if asked else []

    scored = zip(open_arguments, score([argument for *_, argument in open_arguments]), strict=True)
    taken: dict[int, set[int]] = defaultdict(set)
    # A number has few candidates, so it chooses before the texts around it.
    for (call, parameter, argument), scores in sorted(scored, key=lambda each: each[0][1].kind != "number"):
        value = argument.best(scores, taken[id(call)])
        if formats := argument.formats(value):
            value = formats.values[int(score([formats])[0].argmax())]
        if parameter.required or value != parameter.default:
            call.arguments[parameter.name] = value
    return calls
