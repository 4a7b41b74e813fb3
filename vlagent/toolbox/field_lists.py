"""From a list of fields in plain words to the typed names that `extract` takes."""

import re

from vlagent.documents.extraction import glossary
from vlagent.errors import ToolError

_BETWEEN = re.compile(r"[,;\n]|\s(?:and|&|und|et|en|및)\s", re.IGNORECASE)
_OWNER = re.compile(r"^(?:(?:and|the|its|this|that)\s+)+(?:\w+['’]s\s+)?", re.IGNORECASE)
_KINDS = {
    "date": ("date", "due_date", "delivery_date", "order_date"),
    "number": (
        "total", "balance", "subtotal", "tax", "tax_rate", "discount", "shipping", "service", "rounding",
        "paid", "change", "count", "quantity", "unit_price", "line_amount",
    ),
}  # fmt: skip
_SURE = 0.6


def typed_fields(words: str) -> list[str]:
    """`the number, date and total` is `number`, `date:date` and `total:number`. A given type stands."""
    names = (_OWNER.sub("", part.strip(" \t\r.\"'[]")) for part in _BETWEEN.split(words))
    fields = [name if ":" in name else name + _type_of(name) for name in dict.fromkeys(names) if name]
    if not fields:
        raise ToolError('name the fields to read, such as "number, date and total"')
    return fields


def _type_of(name: str) -> str:
    """By the glossary's nearest concept. An invoice's number is text: it may have letters and zeros."""
    label = name.replace("_", " ")
    scores = glossary.concepts(label)
    for kind, concepts in _KINDS.items():
        if glossary.names(label, *concepts) >= max(_SURE, scores.max()):
            return f":{kind}"
    return ""
