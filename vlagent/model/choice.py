"""Which model a user has named: a checkpoint of ours, any transformers model, or one on a server."""

import math
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict

from vlagent.errors import UsageError
from vlagent.model.config import CONFIG_FILE, read_config
from vlagent.model.talker import Talker

LEAST_CONTEXT = 2048
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")


class Price(NamedTuple):
    """For a million tokens."""

    read: float
    written: float
    cached: float

    @classmethod
    def parse(cls, text: str) -> "Price":
        try:
            numbers = [float(part) for part in text.split(",")]
        except ValueError:
            numbers = []
        if len(numbers) not in (2, 3) or not all(0 <= number < math.inf for number in numbers):
            raise UsageError(
                f"--price {text}: expected INPUT,OUTPUT[,CACHED] for a million tokens, like 2.5,10"
            )
        return cls(*[*numbers, numbers[0]][:3])


class LargerModel(BaseModel):
    """As a job keeps it. It never holds a key."""

    model_config = ConfigDict(frozen=True)

    name: str
    base_url: str | None = None
    price: Price | None = None
    context_tokens: int | None = None
    is_fallback: bool = False

    def check_cost_limit(self, max_cost: float | None) -> None:
        if max_cost is not None and self.base_url and not self.price:
            raise UsageError(
                f"--max-cost needs --price INPUT,OUTPUT: what {self.name} charges a million tokens"
            )


def choose_models(
    model: str | Path | None = None,
    base_url: str | None = None,
    fallback_model: str | Path | None = None,
    price: str | None = None,
    context_tokens: int | None = None,
) -> tuple[str | None, LargerModel | None]:
    """The checkpoint folder and the larger model that the options name. It loads and contacts nothing."""
    if price and not base_url:
        raise UsageError("--price is for a model on a server; give --base-url too")
    if context_tokens is not None and context_tokens < LEAST_CONTEXT:
        raise UsageError(f"--context-tokens must be at least {LEAST_CONTEXT}")
    checkpoint, name = None, str(fallback_model or model or "")
    if model and (fallback_model or not base_url and is_checkpoint(name)):
        checkpoint = str(Path(model).expanduser().absolute())
        read_config(Path(checkpoint))
        name = str(fallback_model or "")
    if not name:
        if base_url or context_tokens:
            option = "--base-url" if base_url else "--context-tokens"
            raise UsageError(f"{option} needs a larger model's name, as --model or --fallback-model")
        return checkpoint, None
    return checkpoint, LargerModel(
        name=name if base_url else _transformers_model(name),
        base_url=_checked_url(base_url) if base_url else None,
        price=Price.parse(price) if price else None,
        context_tokens=context_tokens,
        is_fallback=bool(fallback_model),
    )


def is_checkpoint(name: str) -> bool:
    return (Path(name).expanduser() / CONFIG_FILE).is_file()


def load_talker(model: LargerModel, device: str | None) -> Talker:
    if not model.base_url:
        return _local_talker(model.name, device)
    from vlagent.model.server_talker import ServerTalker

    return ServerTalker(model.name, model.base_url, model.price)


@cache
def _local_talker(name: str, device: str | None) -> Talker:
    from vlagent.model.local_talker import LocalTalker

    return LocalTalker(name, device)


def _transformers_model(name: str) -> str:
    folder = Path(name).expanduser()
    if (folder / "config.json").is_file():
        return str(folder.absolute())
    if is_checkpoint(name):
        raise UsageError(f"{name} is a vlagent checkpoint; --fallback-model takes a larger model")
    if _HUB_NAME.fullmatch(name) and not folder.parent.is_dir():  # else it is a mistyped path
        return name
    raise UsageError(
        f"no model at {folder}: expected a folder with {CONFIG_FILE} or config.json, "
        "a Hugging Face name such as owner/model, or --base-url"
    )


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if "@" in url or "?" in url:  # it may be a key, so it is not repeated
        raise UsageError("--base-url takes no password or query; put the key in OPENAI_API_KEY")
    if not usable:
        raise UsageError(f"--base-url {url}: expected an address such as http://localhost:8000/v1")
    return url.rstrip("/").removesuffix("/chat/completions")
