"""What a document's own arithmetic says about its total."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from vlagent.documents.extraction.candidates import Candidate
from vlagent.documents.extraction.fields import Field
from vlagent.documents.extraction.glossary import names, wording
from vlagent.documents.extraction.traits import MAX_AMOUNTS, is_money

_PLAIN = 0.85


def names_the_total(field: Field) -> bool:
    return max(names(label, "total") for label in field.labels) > 0.95


def amounts_in(candidates: Sequence[Candidate]) -> list[Candidate]:
    return [c for c in candidates if is_money(c)][-MAX_AMOUNTS:]


def too_small(amounts: Sequence[Candidate]) -> set[Candidate]:
    """A zero that is not called the total; and where net and tax add up, the net and all up to the tax."""
    printed = {_cents(c) for c in amounts}
    change = {_cents(c) for c in amounts if _called(c, "change")}
    found = {c for c in amounts if _cents(c) == 0 < max(printed) and not _called(c, "total", "balance")}
    for tax in {_cents(c) for c in amounts if c.value > 0 and _is_tax(c)}:
        nets = [net for net in printed - change if net > 2 * tax and net + tax in printed]
        if len(nets) == 1:
            found |= {c for c in amounts if 0 < _cents(c) <= tax or _cents(c) == nets[0]}
    return found


def paid_for(amounts: Sequence[Candidate]) -> dict[Candidate, Candidate]:
    """For cash tendered, the sum above it that is left when the change is taken off."""
    found = {}
    for at, (cash, change) in enumerate(pairwise(amounts)):
        if change.value <= 0 or not (_may_be(cash, "paid") and _may_be(change, "change")):
            continue
        for owed in amounts[:at]:
            if 0 < _cents(owed) == _cents(cash) - _cents(change):
                if _called(owed, "total", "balance"):
                    found[cash] = owed
                elif _called(owed, "subtotal"):
                    found.setdefault(cash, replace(owed, doubt=f'it could also be "{cash.text}"'))
    return found


def _cents(amount: Candidate) -> int:
    return round(100 * amount.value)


def _called(amount: Candidate, *concepts: str) -> bool:
    return names(amount.labels.before, *concepts) > _PLAIN


def _is_tax(amount: Candidate) -> bool:
    """`GST amt` is, and `Total incl. GST` is not."""
    label = amount.labels.before
    is_short = len(wording(label).split()) <= 2
    return _called(amount, "tax") or (is_short and names(label, "tax") > max(0.45, names(label, "total")))


def _may_be(amount: Candidate, concept: str) -> bool:
    """Its label says so, or has faded."""
    return _called(amount, concept) or len(wording(amount.labels.before)) < 3
