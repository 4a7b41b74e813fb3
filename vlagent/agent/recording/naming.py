"""How a flow says which control it means, and what it calls the values that were typed."""

import re
from collections.abc import Collection
from typing import Any

from vlagent.agent.conditions import has_words, plain
from vlagent.agent.flows import labels
from vlagent.agent.flows.labels import label_of
from vlagent.agent.flows.values import literal
from vlagent.core import Element, Observation
from vlagent.guard.words import sounds_like_a_write, words_of

_SHORTEST_SOUGHT = 3  # a shorter value turns up on a page by chance
_MOST_WORDS = 4  # in a name
_TAKEN = ("row", "item")  # by `each`


class Parameters:
    def __init__(self, secrets: Collection[str]) -> None:
        self.defaults: dict[str, str] = {}
        self._secrets = secrets

    def name(self, label: str, value: str, prefix: str = "") -> str:
        """What stands for `value` in the flow. "Confirm email" takes the parameter of "Email"."""
        if any(f"{{{name}}}" in value for name in self._secrets):
            return self.as_text(value)
        words = words_of(label).replace("🗑", "").split()[:_MOST_WORDS]
        for name, known in self.defaults.items():
            if known == value and set(name.split("_")) <= {*words, prefix}:
                return f"{{{name}}}"
        stem = "_".join(filter(None, [prefix, *words])) or "value"
        stem = f"value_{stem}" if not stem.isidentifier() or stem in _TAKEN else stem
        taken = {name.casefold() for name in (*self.defaults, *self._secrets)}
        numbered = (f"{stem}_{number}" for number in range(2, len(taken) + 3))
        name = next(name for name in (stem, *numbered) if name not in taken)
        self.defaults[name] = value
        return f"{{{name}}}"

    def found_in(self, text: str) -> dict[str, str]:
        """The parameters whose values the text shows, the longest first."""
        long = [(name, value) for name, value in self.defaults.items() if len(value) >= _SHORTEST_SOUGHT]
        return {
            name: value
            for name, value in sorted(long, key=lambda pair: -len(pair[1]))
            if has_words(text, value)
        }

    def as_text(self, text: str) -> str:
        """A page's or person's words, in which only a secret's name means more than itself."""
        parts = re.split(r"(\{\w+\})", text)
        return "".join(
            part if part[1:-1] in self._secrets and at % 2 else literal(part) for at, part in enumerate(parts)
        )

    def label(self, control: Element) -> str:
        """A search result or suggestion that is just what was typed follows its parameter."""
        words = label_of(control)
        if control.role in ("link", "option", "clickable"):
            for name, value in self.found_in(words).items():
                if plain(value) == plain(words):
                    return f"{{{name}}}"
        return self.as_text(words)


def narrowing(
    control: Element, kind: str, page: Observation, parameters: Parameters
) -> dict[str, Any] | None:
    """The `within` or `nth` that tells a control from its like. None when no label finds it."""

    def found(within: str = "") -> list[Element]:
        return labels.matches(page, kind, label_of(control), within)

    cells = _cells(control, page)
    # A button that is alone in its table today acts on another row tomorrow.
    acts_on_row = cells and (control.role in ("button", "checkbox") or sounds_like_a_write(control.name))
    if not label_of(control):
        return None
    if found() == [control] and not acts_on_row:
        return {}
    typed = {value: f"{{{name}}}" for name, value in parameters.found_in(control.context).items()}
    words = control.context.split()
    beginnings = [" ".join(words[:count]) for count in range(min(2, len(words)), len(words) + 1)]
    for within in filter(None, (*typed, *cells, *beginnings)):
        if found(within) == [control]:
            return {"within": typed.get(within) or parameters.as_text(within)}
    if control not in found():
        return None
    return {"nth": found().index(control) + 1} if len(found()) > 1 else {}


def _cells(control: Element, page: Observation) -> list[str]:
    """The cells of the control's table row, without its own."""
    for line in page.text.splitlines():
        cells = [cell.strip() for cell in line.split("|") if cell.strip() not in ("", control.name)]
        if (
            "|" in line
            and cells
            and control.context
            and plain(" ".join(cells))[:40] == plain(control.context)[:40]
        ):
            return cells
    return []
