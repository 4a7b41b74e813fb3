"""A document in the making: text at places, and the facts that it states."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont

from vlagent.documents.ocr import Phrase

KOREAN_FONT = "HYGothic-Medium"
pdfmetrics.registerFont(UnicodeCIDFont(KOREAN_FONT))
Align = Literal["left", "right", "centre"]


class Said(NamedTuple):
    """A value, and how it is printed. A text of several lines holds line breaks."""

    value: Any
    text: str
    kind: str = "text"


@dataclass
class Text:
    text: str
    page: int
    left: float
    baseline: float
    size: float
    font: str

    @property
    def phrase(self) -> Phrase:
        right = self.left + pdfmetrics.stringWidth(self.text, self.font, self.size)
        top, bottom = self.baseline - 0.75 * self.size, self.baseline + 0.1 * self.size
        return Phrase(self.text, self.left, top, right, bottom, 0.85 * self.size)


@dataclass
class Fact:
    said: Said
    places: list[Text] = field(default_factory=list)
    label: str = ""  # as printed

    @property
    def value(self) -> Any:
        return self.said.value


@dataclass
class Paper:
    language: str
    font: str
    size: float
    leading: float
    width: float = 595
    capitals: bool = False
    y: float = 50
    page: int = 1
    texts: list[Text] = field(default_factory=list)
    facts: dict[str, Fact] = field(default_factory=dict)
    unclear: set[str] = field(default_factory=set)  # fields on which readers could differ
    items: list[dict[str, Any]] = field(default_factory=list)

    def measure(self, text: str) -> float:
        return pdfmetrics.stringWidth(text.upper() if self.capitals else text, self._font(text), self.size)

    def put(self, x: float, text: str, align: Align = "left", scale: float = 1) -> Text:
        """On the current line."""
        left = x - self.measure(text) * scale * {"left": 0, "centre": 0.5, "right": 1}[align]
        shown = text.upper() if self.capitals else text
        self.texts.append(Text(shown, self.page, left, self.y, self.size * scale, self._font(text)))
        return self.texts[-1]

    def line(self, x: float, text: str, align: Align = "left", scale: float = 1) -> list[Text]:
        """On lines of its own."""
        placed = []
        for part in text.split("\n"):
            self.y += (scale - 1) * self.size
            placed.append(self.put(x, part, align, scale))
            self.down()
        return placed

    def down(self, lines: float = 1) -> None:
        self.y += lines * self.leading * self.size

    def state(self, name: str, said: Said, places: list[Text], label: str = "") -> None:
        fact = self.facts.get(name)
        if fact is None or fact.value != said.value:
            fact = self.facts[name] = Fact(said, label=label)
        fact.places += places

    def _font(self, text: str) -> str:
        return KOREAN_FONT if max(text, default="") >= "\u2e80" else self.font
