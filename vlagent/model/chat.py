"""The one prompt format for talk about a picture or a clip, in training and in use.

It is the LLM's own chat template, or else a question and an answer a line.
For SmolVLM it gives the tokens that its processor does.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from vlagent.model.tiles import Layout, Strip

IMAGE = -1  # stands for an image token among token ids
CAPTION_QUESTION = "Describe the picture."
CLIP_QUESTION = "What do you hear?"
POINT_SCALE = 1000

_TILE, _AROUND_TILES = "<image>", "<fake_token_around_image>"
_TEXT = "\ue000"  # stands for each question and answer while the template is rendered


class Talk(NamedTuple):
    ids: list[int]
    answers: list[int]  # the positions of the answers' tokens, and of the mark that ends each


class Chat:
    def __init__(self, tokenizer: Any, tokens_per_tile: int) -> None:
        self._tokenizer, self._tokens_per_tile = tokenizer, tokens_per_tile
        self._names_tiles = _AROUND_TILES in tokenizer.get_added_vocab()
        self._frame = cache(self._render)
        self._ids = cache(lambda text: tokenizer.encode(text, add_special_tokens=False))
        ending = self._frame(1, None)[1][-1].strip()
        self.stop_ids: set[int] = {*self._ids(ending)[:1], tokenizer.eos_token_id} - {None}

    def talk(self, turns: Sequence[tuple[str, str]], grid: Layout | None) -> Talk:
        """Questions with their answers, about a picture cut into `grid`, or about none."""
        start, frame = self._frame(len(turns), grid)
        text, spans = frame[0], []
        for number, (question, answer) in enumerate(turns):
            text += question.strip() + frame[2 * number + 1]
            begun = len(text.rstrip(" "))  # before a digit the space is a token, which the model must write
            text += answer.strip()
            ending = frame[2 * number + 2]
            spans.append((begun, len(text) + len(ending) - len(ending.lstrip()) + 1))
            text += ending
        encoded = self._tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
        answers = [
            position
            for position, (first, last) in enumerate(encoded["offset_mapping"], len(start))
            if any(begun < last and first < ended for begun, ended in spans)
        ]
        return Talk([*start, *encoded["input_ids"]][: answers[-1] + 1], answers)

    def prompt(self, question: str, grid: Layout | None) -> list[int]:
        """The tokens that come before the answer."""
        talk = self.talk([(question, "x")], grid)
        return talk.ids[: talk.answers[0]]

    def _render(self, turns: int, grid: Layout | None) -> tuple[list[int], list[str]]:
        """The tokens up to the last image token, and the text around the questions and answers after it."""
        text = self._template(turns, grid is not None)
        if grid is not None:
            text = text.replace(_TILE, self._tiles(grid), 1)
        *before_tiles, rest = text.split(_TILE)
        start = [
            token for part in before_tiles for token in self._ids(part) + [IMAGE] * self._tokens_per_tile
        ]
        return start, rest.split(_TEXT)

    def _template(self, turns: int, pictured: bool) -> str:
        tokenizer, picture = self._tokenizer, f"{_TILE}\n" * pictured
        if not tokenizer.chat_template:
            adds_start = tokenizer.encode("x")[0] == tokenizer.bos_token_id
            start = tokenizer.bos_token if adds_start else ""
            return start + picture + f"{_TEXT}\n{_TEXT}{tokenizer.eos_token or chr(10)}" * turns
        messages: list[dict[str, Any]] = [
            {"role": role, "content": _TEXT} for _ in range(turns) for role in ("user", "assistant")
        ]
        if self._names_tiles:
            for message in messages:
                message["content"] = [{"type": "text", "text": _TEXT}]
            messages[0]["content"][:0] = [{"type": "image"}] * pictured
        else:
            messages[0]["content"] = picture + _TEXT
        return str(tokenizer.apply_chat_template(messages, tokenize=False))

    def _tiles(self, grid: Layout) -> str:
        around, overview = (_AROUND_TILES, "<global-img>") if self._names_tiles else ("", "")
        if isinstance(grid, Strip):
            return around + _TILE * grid.tiles + around
        text = ""
        for row in range(1, grid.rows + 1):
            for column in range(1, grid.columns + 1):
                text += around + f"<row_{row}_col_{column}>" * self._names_tiles + _TILE
            text += "\n"
        return text + "\n" * bool(text) + around + overview + _TILE + around


def point_question(instruction: str) -> str:
    return f"Point to: {instruction}"


def write_point(point: tuple[float, float], size: tuple[int, int]) -> str:
    """In thousandths of the picture's width and height, so that scaling it changes nothing."""
    x, y = (min(int(at / side * POINT_SCALE), POINT_SCALE - 1) for at, side in zip(point, size, strict=True))
    return f"{x:03},{y:03}"


def read_point(answer: str, size: tuple[int, int]) -> tuple[float, float] | None:
    """In the picture's own pixels."""
    found = re.fullmatch(r"\s*(\d{3}),(\d{3})\s*", answer)
    if not found:
        return None
    x, y = ((int(at) + 0.5) / POINT_SCALE * side for at, side in zip(found.groups(), size, strict=True))
    return round(x, 1), round(y, 1)
