"""The unit in which text is read."""

from dataclasses import dataclass

from vlagent.documents.evidence import Box


@dataclass(frozen=True)
class Phrase:
    """Words that stand together on one line. The box is tight around their ink."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float  # the height of the letters
    angle: float = 0.0  # degrees; positive when the text rises to the right
    score: float = 1.0  # how sure the reading is; 1 for a PDF's own text

    @property
    def box(self) -> Box:
        return self.left, self.top, self.right, self.bottom

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def area(self, margin: int) -> tuple[slice, slice]:
        """The rows and columns of the picture that it covers."""
        rows = slice(max(0, round(self.top) - margin), round(self.bottom) + margin + 1)
        return rows, slice(max(0, round(self.left) - margin), round(self.right) + margin + 1)

    def scaled(self, scale: float) -> "Phrase":
        left, top, right, bottom, size = (scale * length for length in (*self.box, self.size))
        return Phrase(self.text, left, top, right, bottom, size, self.angle, self.score)
