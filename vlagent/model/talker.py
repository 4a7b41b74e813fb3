"""What vlagent asks of a larger model, whether it runs in this process or on a server."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from PIL import Image

from vlagent.errors import UsageError

KEY_VARIABLE = "OPENAI_API_KEY"

Schema = dict[str, Any]


class ModelError(UsageError):
    """The model gave no reply, and asking again at once would not help."""


class TooLong(ModelError):
    """The request does not fit the model's context."""


class NoFunctions(ModelError):
    """The model has no tool calls of its own."""


@dataclass
class Request:
    instructions: str
    text: str
    image: Image.Image | None
    max_tokens: int
    needs_image: bool = False  # else a model that cannot see gets the text alone
    needs_confidence: bool = False
    functions: list[Schema] = field(default_factory=list)  # the reply calls one of these
    schema: Schema | None = None  # or is JSON of this shape


@dataclass
class Reply:
    text: str  # of a function call, its arguments
    function: str = ""
    cut_off: bool = False
    confidence: float = 1.0  # the probability of the least likely token, where the model says
    tokens: tuple[int, int] = (0, 0)  # read and written
    cost: float = 0.0


class Talker(Protocol):
    context_tokens: int | None  # where it is known
    reply_tokens: int  # what a call with its plan should need at most

    async def reply(self, request: Request) -> Reply: ...
