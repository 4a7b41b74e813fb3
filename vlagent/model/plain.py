"""Keeps a page's or a document's text from being read as a tokenizer's control tokens."""

import re
from collections.abc import Callable
from typing import Any


def defuser(tokenizer: Any) -> Callable[[str], str]:
    """A function that turns `<image>` and its like into `< image>`, and leaves other text alone."""
    marks = [token for token in tokenizer.get_added_vocab() if len(token) > 2 and token[0] in "<["]
    pattern = re.compile("|".join(map(re.escape, marks)) or "(?!)")
    return lambda text: pattern.sub(lambda found: f"{found[0][0]} {found[0][1:]}", text)
