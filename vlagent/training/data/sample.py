"""What every format is read into."""

from collections.abc import Iterable
from dataclasses import dataclass

from vlagent.core import Box
from vlagent.training.data.media import Clip
from vlagent.training.data.picture import Picture

Turns = tuple[tuple[str, str], ...]  # question, answer


@dataclass(frozen=True, slots=True)
class Sample:
    """It has at least one of: captions, turns, or an instruction with a box or point."""

    picture: Picture | Clip | None  # None in a conversation of text alone
    where: str  # "file, line N"
    captions: tuple[str, ...] = ()  # of the picture, or of its box
    turns: Turns = ()
    instruction: str = ""
    box: Box | None = None  # in the upright picture's pixels, as is the point
    point: tuple[float, float] | None = None


class Dataset(list[Sample]):
    """Samples in the order of their files, and the rows that were left out. It holds no pixels."""

    def __init__(self, samples: Iterable[Sample] = (), skipped: Iterable[str] = ()) -> None:
        super().__init__(samples)
        self.skipped = list(skipped)  # "file, line N: cause"
