"""Makes text fit to store and to show to a policy."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel


def well_formed(text: str) -> str:
    """A page that cuts an emoji in half leaves a character that no file or tokenizer takes."""
    return text.encode(errors="replace").decode()


def clean_texts(value: Any, clean: Callable[[str], str]) -> Any:
    """`value` with `clean` applied to every text in it. Records are changed in place."""
    if isinstance(value, str):
        return clean(value)
    if isinstance(value, BaseModel):
        vars(value).update(clean_texts(vars(value), clean))
    elif isinstance(value, dict):
        return {name: clean_texts(item, clean) for name, item in value.items()}
    elif type(value) in (list, tuple):
        return type(value)(clean_texts(item, clean) for item in value)
    return value
