"""A model on an OpenAI-compatible server. Servers differ, so what one refuses is left out from then on."""

import base64
import io
import logging
import math
import os
import re
from typing import Any
from urllib.parse import urlsplit

import openai
from PIL import Image

from vlagent.model.choice import Price
from vlagent.model.talker import KEY_VARIABLE, ModelError, NoFunctions, Reply, Request, TooLong

RETRIES = 3  # by the SDK, which follows Retry-After and otherwise backs off
REPLY_SECONDS = 300

_TOO_LONG = re.compile(
    r"context.(length|size|window)|model length|(prompt|input) is too long|too large", re.I
)
_NO_CREDIT = re.compile(r"insufficient_quota|credit_balance")
# The parts of a request that it can do without, and how an error names each. The first match counts.
_OPTIONAL = {
    "max_completion_tokens": r"max_completion_tokens",
    "temperature": r"temperature",
    "logprobs": r"logprobs",
    "parallel_tool_calls": r"parallel_tool_calls",
    "image": r"image|multi-?modal|vision|content must be a string",
    "tools": r"\btools?\b|tool.(choice|call)|function.call",
    "response_format": r"response_format|json.schema|grammar",
}
_REFUSES = re.compile(r"not support|unsupported|requires --", re.I)  # llama.cpp says so with a 500


class ServerTalker:
    context_tokens: int | None = None
    reply_tokens = 2048  # a reasoning model's thoughts count too

    def __init__(self, name: str, base_url: str, price: Price | None = None) -> None:
        self._name, self._base_url, self._price = name, base_url, price
        self._refused: set[str] = set()

    async def reply(self, request: Request) -> Reply:
        key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise ModelError(f"{KEY_VARIABLE} holds characters that no key has")
        async with self._client(key) as client:
            while True:
                body, optional = self._body(request)
                try:
                    return self._read(await client.chat.completions.create(**body))
                except openai.APIStatusError as error:
                    self._leave_out(error, optional, key)
                except openai.APITimeoutError:
                    raise ModelError(f"{self._base_url} did not answer in time") from None
                except openai.APIConnectionError as error:
                    cause = _one_line(str(error.__cause__ or "") or "no answer", key)
                    raise ModelError(f"cannot reach {self._base_url}: {cause}") from None
                except ModelError:
                    raise
                except (openai.APIError, AttributeError, LookupError, TypeError, ValueError):
                    raise ModelError(
                        f"{self._base_url} sent no chat completion; should it end in /v1?"
                    ) from None

    def _client(self, key: str) -> openai.AsyncOpenAI:
        """It talks to the named address alone: it follows no redirect, and no proxy gets loopback."""
        is_here = urlsplit(self._base_url).hostname in ("localhost", "127.0.0.1", "::1")
        transport = openai.DefaultAsyncHttpxClient(
            follow_redirects=False, trust_env=not is_here, event_hooks={"response": [_mark_if_lasting]}
        )
        return openai.AsyncOpenAI(
            base_url=self._base_url,
            api_key=key or "none",  # the SDK wants one, and a local server ignores it
            max_retries=RETRIES,
            timeout=openai.Timeout(REPLY_SECONDS, connect=10),
            http_client=transport,
        )

    def _body(self, request: Request) -> tuple[dict[str, Any], set[str]]:
        """With the names of its optional parts."""
        if request.functions and "tools" in self._refused:
            raise NoFunctions(f"{self._name} has no tool calls")
        if request.image and request.needs_image and "image" in self._refused:
            raise ModelError(f"{self._name} takes no pictures; choose a vision model")
        parts: dict[str, Any] = {"max_completion_tokens": request.max_tokens, "temperature": 0}
        if request.functions:
            tools = [{"type": "function", "function": function} for function in request.functions]
            parts |= {"tools": tools, "tool_choice": "required", "parallel_tool_calls": False}
        if request.schema:
            shape = {"name": "step", "schema": request.schema}
            parts["response_format"] = {"type": "json_schema", "json_schema": shape}
        if request.needs_confidence:
            parts["logprobs"] = True
        if "max_completion_tokens" in self._refused:
            parts["max_tokens"] = request.max_tokens
        parts = {name: value for name, value in parts.items() if name not in self._refused}
        content: Any = request.text
        optional = parts.keys() & _OPTIONAL
        if request.image and "image" not in self._refused:
            picture = {"type": "image_url", "image_url": {"url": _data_url(request.image)}}
            content, optional = [picture, {"type": "text", "text": request.text}], optional | {"image"}
        messages = [{"role": "system", "content": request.instructions}, {"role": "user", "content": content}]
        return {"model": self._name, "messages": messages, **parts}, optional

    def _leave_out(self, error: openai.APIStatusError, optional: set[str], key: str) -> None:
        """Note the part that the server refused. Raises if that is not what is wrong."""
        status, whole = error.status_code, str(error.body or "")
        said = error.body.get("message", whole) if isinstance(error.body, dict) else whole
        problem = f"{self._name} at {self._base_url} answered {status}: {_one_line(str(said), key)}".rstrip(
            ": "
        )
        if status == 413 or _TOO_LONG.search(whole):
            raise TooLong(problem) from None
        if status in (400, 422) or status >= 404 and _REFUSES.search(whole):
            for part, named in _OPTIONAL.items():
                if part in optional and re.search(named, whole, re.IGNORECASE):
                    if part == "image" and part not in self._refused:
                        logging.getLogger(__name__).warning("%s takes no pictures", self._name)
                    self._refused.add(part)
                    return
        advice = {401: f"; check {KEY_VARIABLE}", 404: "; check the model's name and --base-url"}
        raise ModelError(problem + advice.get(status, "")) from None

    def _read(self, completion: Any) -> Reply:
        choice, usage = completion.choices[0], completion.usage
        message = choice.message
        if choice.finish_reason == "content_filter" or message.refusal:
            raise ModelError(
                f"{self._name} refused: {_one_line(message.refusal or 'its content filter', '')}"
            )
        reply = Reply(message.content or "", cut_off=choice.finish_reason == "length")
        if message.tool_calls:  # any others were chosen before the first one's outcome was known
            function = message.tool_calls[0].function
            reply.function, reply.text = function.name, function.arguments or "{}"
        chances = [
            each.logprob for each in choice.logprobs and choice.logprobs.content or () if each.token != "."
        ]
        reply.confidence = math.exp(min(chances, default=0))
        if usage:
            reply.tokens, reply.cost = (
                (usage.prompt_tokens or 0, usage.completion_tokens or 0),
                self._cost(usage),
            )
        elif self._price and any(self._price):
            raise ModelError(f"{self._base_url} reports no token counts, so --price cannot be applied")
        return reply

    def _cost(self, usage: Any) -> float:
        """`prompt_tokens` includes the cached ones, and `completion_tokens` the reasoning."""
        if isinstance(charged := getattr(usage, "cost", None), int | float):
            return charged
        if not (price := self._price):
            return 0.0
        cached = usage.prompt_tokens_details and usage.prompt_tokens_details.cached_tokens or 0
        fresh = usage.prompt_tokens - cached
        return (fresh * price.read + cached * price.cached + usage.completion_tokens * price.written) / 1e6


async def _mark_if_lasting(response: Any) -> None:
    """The SDK tries any 429 or 5xx again, even one that waiting cannot cure."""
    if response.status_code >= 429:
        said = (await response.aread()).decode(errors="replace")
        if any(pattern.search(said) for pattern in (_NO_CREDIT, _TOO_LONG, _REFUSES)):
            response.headers["x-should-retry"] = "false"


def _data_url(image: Image.Image) -> str:
    buffer = io.BytesIO()
    image.convert("RGB").save(buffer, "PNG", compress_level=3)
    return f"data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}"


def _one_line(said: str, key: str) -> str:
    """Some servers repeat the key that they reject."""
    return " ".join((said.replace(key, f"${KEY_VARIABLE}") if key else said).split())[:300]
