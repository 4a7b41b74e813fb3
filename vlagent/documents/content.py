"""What is read from one page."""

from dataclasses import dataclass, field

from vlagent.documents.evidence import Box, scaled
from vlagent.documents.ocr.phrase import Phrase


@dataclass(frozen=True)
class Content:
    phrases: list[Phrase]
    unread: list[Box] = field(default_factory=list)
    turn: float = 0.0  # degrees anticlockwise that set the page upright; the boxes are turned already

    def scaled(self, scale: float) -> "Content":
        phrases = [phrase.scaled(scale) for phrase in self.phrases]
        return Content(phrases, [scaled(box, scale) for box in self.unread], self.turn)
