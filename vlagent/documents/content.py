"""What is read from one page."""

from dataclasses import dataclass, field

from vlagent.documents.evidence import Box
from vlagent.documents.ocr import Phrase


@dataclass(frozen=True)
class Content:
    phrases: list[Phrase]
    unread: list[Box] = field(default_factory=list)
    turn: float = 0.0  # degrees anticlockwise that set the page upright; the boxes are turned already
