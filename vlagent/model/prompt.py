"""The one prompt builder, for training and for acting.

    Task: Log in as ada with password {PW}
    type Username = ada
    Page: Sign in
    Enter your details to go on
     textbox Username = ada
     password Password
     button <crop>
    Next

Each token also carries the numbers from `task_features` and `element_features`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from vlagent.core import Element, Observation, Step, ToolSpec
from vlagent.errors import UsageError
from vlagent.model.element_features import ELEMENT_FEATURES, element_features, measure_elements
from vlagent.model.embedder import Embedder
from vlagent.model.matching import Match, acted_on, as_text
from vlagent.model.results import Line, result_lines
from vlagent.model.shortlist import shortlist
from vlagent.model.task_features import (
    PROGRESS_FEATURES,
    WORD_FEATURES,
    line_features,
    progress_features,
    task_features,
    tool_features,
)
from vlagent.model.wording import Text, label, split

if TYPE_CHECKING:
    from vlagent.model.vlm import VisionLanguageModel

PROMPT_VERSION = 3  # raise it with any change to the prompt or its numbers: cached examples depend on it
SECTIONS = ("task", "history", "result", "element", "decision", "news")
TOKEN_FEATURES = len(SECTIONS) + 1 + WORD_FEATURES + ELEMENT_FEATURES + PROGRESS_FEATURES
MAX_TASK_PIECES = 400
HISTORY_STEPS = 8
NEWS_LINES = 3
_NEAR_THE_TOP = 300
_IN_TASK = len(SECTIONS)
_WORD = slice(_IN_TASK + 1, _IN_TASK + 1 + WORD_FEATURES)
_ELEMENT = slice(_WORD.stop, _WORD.stop + ELEMENT_FEATURES)
_PROGRESS = slice(_ELEMENT.stop, TOKEN_FEATURES)


@dataclass
class Tokens:
    """The LLM's input, and the positions that the pointer reads."""

    ids: np.ndarray
    features: np.ndarray
    crop_positions: np.ndarray
    crops: np.ndarray
    element_positions: np.ndarray
    piece_positions: np.ndarray  # the last token of each piece that a span may hold
    piece_lines: np.ndarray  # a span stays inside one line; the task is line 0
    tools: np.ndarray  # their descriptions' meanings
    tool_features: np.ndarray
    allowed: np.ndarray  # tools × (no element, then each element)


@dataclass
class Prompt:
    tokens: Tokens
    match: Match
    rows: list[int]  # the shortlist, as rows of `match.elements`
    lines: list[Line]  # of the last result
    tools: Sequence[ToolSpec]

    @property
    def elements(self) -> list[Element]:
        return [self.match.elements[row] for row in self.rows]

    @property
    def sources(self) -> list[Text]:
        """What spans are copied from."""
        return [self.match.task, *(line.text for line in self.lines)]


def split_task(task: str) -> Text:
    text = split(task)
    if not 0 < len(text) <= MAX_TASK_PIECES:
        raise UsageError(f"the task has {len(text)} words and marks; this model takes 1 to {MAX_TASK_PIECES}")
    return text


class PromptBuilder:
    def __init__(self, model: "VisionLanguageModel", embedder: Embedder) -> None:
        self.embedder = embedder
        self._tokenize = lru_cache(maxsize=50_000)(
            lambda text: model.tokenizer.encode(text, add_special_tokens=False)
        )

    def build(
        self,
        task: str,
        observation: Observation,
        steps: Sequence[Step],
        tools: Sequence[ToolSpec],
        size: int,
        keep: Sequence[int] = (),
    ) -> Prompt:
        """Show `size` elements, and those whose refs are in `keep`."""
        match = Match(split_task(task), observation, steps, self.embedder)
        columns = measure_elements(match, observation, steps)
        kept = {row for row, element in enumerate(match.elements) if element.ref in keep}
        rows = sorted({*shortlist(match, columns, size), *kept})
        elements = [match.elements[row] for row in rows]
        lines = result_lines(match, steps)
        out = _Writer(self._tokenize, match.task)

        out.write("Task:", "task")
        pieces = out.write_source(match.task, "task", task_features(match, rows))
        afterwards = [*(step.observation for step in steps[1:]), observation]
        for step, after in list(zip(steps, afterwards, strict=False))[-HISTORY_STEPS:]:
            out.write(_history_line(step, after), "history")
        for line in lines:
            pieces += out.write_source(line.text, "result", line_features(match, line))
        page_start = len(out.ids)
        out.write(f"Page: {_clip(observation.title, 8)}\n", "decision")
        for news in _news(observation, steps):
            out.write(f"{_clip(news, 9)}\n", "news")
        crop_positions, element_positions = [], []
        for row, element, features in zip(
            rows, elements, element_features(match, columns, rows), strict=True
        ):
            start = len(out.ids)
            out.write(_element_line(element, bool(columns["repeated"][row])), "element")
            if element.crop:
                crop_positions.append(out.write("?", "element"))
            element_positions.append(out.write("\n", "element"))
            out.spans.append((start, len(out.ids), _ELEMENT, features))
        out.write("Next", "decision")
        out.spans.append((page_start, len(out.ids), _PROGRESS, progress_features(match, observation, steps)))

        sources = [match.task, *(line.text for line in lines)]
        tokens = Tokens(
            ids=np.array(out.ids, dtype=np.int32),
            features=out.features(),
            crop_positions=np.array(crop_positions, dtype=np.int64),
            crops=self.embedder.crops([e.crop for e in elements if e.crop])[0].astype(np.float16),
            element_positions=np.array(element_positions, dtype=np.int64),
            piece_positions=np.array(pieces, dtype=np.int64),
            piece_lines=np.repeat(np.arange(len(sources)), [len(source) for source in sources]),
            tools=self.embedder.texts([tool.description for tool in tools]).astype(np.float16),
            tool_features=tool_features(match, tools).astype(np.float16),
            allowed=np.array([_targets_of(tool, elements) for tool in tools]),
        )
        return Prompt(tokens, match, rows, lines, tools)


class _Writer:
    """Tokenizes piece by piece, so that a span never begins or ends inside a token."""

    def __init__(self, tokenize: Callable[[str], list[int]], task: Text) -> None:
        self._tokenize, self._task = tokenize, task
        self.ids: list[int] = []
        self.spans: list[tuple[int, int, int | slice, np.ndarray | float]] = []

    def write(self, line: str, section: str) -> int:
        """Add text, marking the words that the task has too. Gives the last token's position."""
        start, text = len(self.ids), split(line)
        for index, stem in enumerate(text.stems):
            begun = self._add(text, index)
            if stem in self._task.words:
                self.spans.append((begun, len(self.ids), _IN_TASK, 1.0))
        if line.endswith("\n"):
            self.ids += self._tokenize("\n")
        self.spans.append((start, len(self.ids), SECTIONS.index(section), 1.0))
        return len(self.ids) - 1

    def write_source(self, text: Text, section: str, features: np.ndarray) -> list[int]:
        """Add a line that arguments may be copied from. Gives each piece's last position."""
        start, positions = len(self.ids), []
        for index in range(len(text)):
            self.spans.append((self._add(text, index), len(self.ids), _WORD, features[index]))
            positions.append(len(self.ids) - 1)
        self.spans.append((start, len(self.ids), SECTIONS.index(section), 1.0))
        self.write("\n", section)
        return positions

    def features(self) -> np.ndarray:
        features = np.zeros((len(self.ids), TOKEN_FEATURES), dtype=np.float16)
        for start, stop, columns, values in self.spans:
            features[start:stop, columns] = values
        return features

    def _add(self, text: Text, index: int) -> int:
        start = len(self.ids)
        # The first tokens of a long code tell it from a word; spans are cut from the text itself.
        self.ids += self._tokenize(" " * text.spaced(index) + text.pieces[index])[:4]
        return start


def _clip(text: str, pieces: int) -> str:
    parts = label(text)
    return parts.span(0, min(len(parts), pieces) - 1) if len(parts) else ""


def _element_line(element: Element, repeated: bool) -> str:
    role = {"textbox": "field", "searchbox": "search", "clickable": "item"}.get(element.role, element.role)
    line = f"{role} {_clip(element.name, 8)} {_clip(element.hint, 4)}"
    if element.value:
        line += " = *" if element.role == "password" else f" = {_clip(element.value, 3)}"
    if element.context and (repeated or not element.name):
        line += f" in {_clip(element.context, 4)}"
    return line


def _history_line(step: Step, after: Observation) -> str:
    call, element = step.decision.call, acted_on(step)
    line = call.tool.replace("_", " ")
    if element:
        line += f" {_clip(element.name, 6) or ('icon' if element.crop else element.role)}"
    line += "".join(f" = {_clip(as_text(value), 4)}" for value in call.arguments.values())
    if step.error:
        return f"{line} failed\n"
    if after.url != step.observation.url:
        return f"{line} opened\n"
    return f"{line}\n"


def _news(page: Observation, steps: Sequence[Step]) -> list[str]:
    """The first short lines that have just appeared, outside controls and tables: messages and headings."""
    known = {*(steps[-1].observation.text.splitlines() if steps else ()), page.title}
    named = {word for element in page.elements[:_NEAR_THE_TOP] for word in element.name.split()}
    lines = (line for line in page.text.splitlines()[:_NEAR_THE_TOP] if line not in known)
    fresh = (line for line in lines if len(line) < 200 and " | " not in line)
    return list(islice((line for line in fresh if not named.issuperset(line.split())), NEWS_LINES))


def _targets_of(tool: ToolSpec, elements: Sequence[Element]) -> list[bool]:
    kinds = {parameter.kind for parameter in tool.parameters}

    def fits(element: Element) -> bool:
        return (
            (not tool.roles or element.role in tool.roles and "readonly" not in element.state)
            and ("option" not in kinds or bool(element.options))
            and (
                "element" not in kinds
                or element.role in ("clickable", "image")
                or "draggable" in element.state
            )
        )

    return [tool.target != "required", *(tool.target != "none" and fits(element) for element in elements)]
