"""What a row shows the encoder: a picture, or in its place a clip of audio."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from vlagent.audio import load_audio
from vlagent.training.data.picture import Picture, Span, inspect


@dataclass(frozen=True, slots=True)
class Clip:
    """Two clips are equal when their bytes are, wherever they lie."""

    key: str  # a hash of the bytes
    size: tuple[int, int] = field(compare=False)  # as many samples wide as `open` gives, and one high
    span: Span = field(compare=False)

    def open(self) -> np.ndarray:
        return _decoded(self.span.read(), self.span)


def inspect_clip(span: Span) -> Clip:
    content = span.read()
    return Clip(hashlib.sha256(content).hexdigest()[:32], (len(_decoded(content, span)), 1), span)


def _decoded(content: bytes, span: Span) -> np.ndarray:
    return load_audio(content, span.path if span.length is None else None)


class Medium(NamedTuple):
    noun: str
    key: str  # in a source's `columns`, and as <key> in a conversation
    columns: str  # the usual names, in order of preference, as `columns.plain` writes them
    captions: str  # further usual names for these
    suffixes: tuple[str, ...]
    folders: tuple[str, ...]  # beside a table
    inspect: Callable[[Span], Picture | Clip]

    @property
    def marker(self) -> str:
        return f"<{self.key}>"


PICTURES = Medium(
    noun="picture",
    key="image",
    columns="image images screenshot img picture photo jpg png webp imagepath imagefile imagefilename "
    "imagename imgpath imgfilename imgname screenshotpath filename filepath file path",
    captions="",
    suffixes=(".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff"),
    folders=("images", "Images"),
    inspect=inspect,
)
CLIPS = Medium(
    noun="clip",
    key="audio",
    columns="audio audios clip speech sound recording wav flac mp3 ogg audiopath audiofile audiofilepath "
    "audiofilename wavpath wavfilename filename filepath file path",
    captions="transcript transcription",
    suffixes=(".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus"),
    folders=("audio", "clips", "wavs"),
    inspect=inspect_clip,
)
