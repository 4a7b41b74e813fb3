"""Splits a question that needs arithmetic into facts to look up, and gives the sum to the calculator."""

import re
from collections.abc import Callable
from typing import NamedTuple

from vlagent.documents.asking.finding import core_of
from vlagent.documents.asking.result import Answer
from vlagent.documents.calculator import calculate
from vlagent.documents.extraction.numbers import numbers_in
from vlagent.documents.search.terms import terms
from vlagent.errors import UsageError

LookUp = Callable[[str, int | None], Answer]  # a question, and the only page to search

MAX_PARTS = 6
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_OPENING = r"(?:(?:what(?:'s| is| was| are| were)|calculate|compute|give|find) )?(?:the )?"
_LINK = r" (?:in|of|for|to|on|at|by|from|during) "
_PERCENT_CHANGE = "round(({1} - {0}) / abs({0}) * 100, 2)"


class Plan(NamedTuple):
    formula: str  # {0} is the first question's answer
    questions: list[str]
    certain: bool = True  # "the total of goods and services" may be one printed figure


def plan_of(question: str) -> Plan | None:
    text = core_of(question).rstrip("?. ")

    def fits(pattern: str) -> re.Match | None:
        return re.fullmatch(pattern, text, re.IGNORECASE)

    if m := fits(rf"{_OPENING}((?=.*(?:[+*/×÷^]| - |% of))(?:[-+*/×÷^()\d.,%$€£ ]| of )+)"):
        return Plan(m[1], [], certain=False)
    if m := fits(rf"{_OPENING}(\d+(?:\.\d+)?) ?(?:%|percent) of (.+)"):
        return Plan(f"{m[1]}% * {{0}}", [f"What is {m[2]}?"])
    if m := fits(r"how (many|much) (more|higher|larger|greater|fewer|less|lower|smaller) (.+) than (.+)"):
        formula = "{0} - {1}" if m[2].lower() in ("more", "higher", "larger", "greater") else "{1} - {0}"
        return Plan(formula, [f"How {m[1]} {part}?" for part in _spelt_out([m[3], m[4]])])
    if m := fits(rf"{_OPENING}(difference|ratio)(?: (?:in|of) (.+))? between (.+) and (.+)"):
        parts = [f"{m[2]} for {part}" for part in (m[3], m[4])] if m[2] else _spelt_out([m[3], m[4]])
        return Plan("abs({0} - {1})" if m[1].lower() == "difference" else "round({0} / {1}, 4)", _what(parts))
    if m := fits(rf"{_OPENING}ratio of (.+) to (.+)"):
        return Plan("round({0} / {1}, 4)", _what(_spelt_out([m[1], m[2]])), certain=False)
    if m := fits(rf"{_OPENING}(.+?) (plus|minus|times|multiplied by|divided by) (.+)"):
        sign = {"plus": "+", "minus": "-", "divided by": "/"}.get(m[2].lower(), "*")
        return Plan(f"{{0}} {sign} {{1}}", _what(_spelt_out([m[1], m[3]])), certain=False)
    period = r"(?:from|between) (?P<start>.+) (?:to|and) (?P<end>.+)"
    way = r"(?P<way>change|increase|growth|grow|rise|decrease|drop|fall|decline)"
    if m := fits(rf"{_OPENING}(?P<share>percent(?:age)? )?{way} (?:in|of) (?P<what>.+) {period}") or fits(
        rf"(?:by )?(?:how much|(?P<share>what percent(?:age)?)) did (?P<what>.+) {way} {period}"
    ):
        formula = _PERCENT_CHANGE if m["share"] else "({1} - {0})"
        sign = "-" * (m["way"].lower() in ("decrease", "drop", "fall", "decline"))
        return Plan(sign + formula, _what([f"{m['what']} in {m[when]}" for when in ("start", "end")]))
    if m := fits(rf"{_OPENING}(sum|total|combined|average|mean)(?: of)? (.+ and .+)"):
        function = "mean" if m[1].lower() in ("average", "mean") else "sum"
        return _over(function, _what(_spelt_out(_items(m[2]))), certain=m[1].lower() == "sum")
    if m := fits(r"(.+ and .+?),? (?:in total|combined|together|altogether)"):
        return _over("sum", [f"{part}?" for part in _spelt_out(_items(m[1]))], certain=True)
    return None


def work_out(plan: Plan, look_up: LookUp, page: int | None = None) -> Answer | None:
    """None where the question should be looked up as it stands after all."""
    facts = []
    for question in plan.questions:
        facts.append(fact := look_up(question, page))
        if not _is_a_figure(fact):
            reason = f"no number was found for {question!r}"
            return fact.model_copy(update={"answer": None, "reason": reason}) if plan.certain else None
    facts = _from_one_page(plan.questions, facts, look_up)
    repeated = len({(fact.answer, fact.evidence[0]) for fact in facts}) < len(facts)
    if repeated and not plan.certain:
        return None
    numbers = [next(numbers_in(fact.answer or "")) for fact in facts]
    operands = [f"{n.value:.15g}{_scale(fact)}" for n, fact in zip(numbers, facts, strict=True)]
    calculation = plan.formula.format(*(o if re.fullmatch(r"[\d.]+", o) else f"({o})" for o in operands))
    try:
        result = calculate(calculation)
    except UsageError as error:
        return Answer(answer=None, reason=str(error), calculation=calculation) if plan.certain else None
    doubts = [fact.reason for fact in facts] + [number.doubt for number in numbers]
    doubt = "the same figure was found twice" if repeated else next(filter(None, doubts), "")
    evidence = [fact.evidence[0] for fact in facts] + [
        cited for fact in facts[:1] for cited in fact.evidence[1:]
    ]
    return Answer(
        answer=result,
        evidence=list(dict.fromkeys(evidence)),
        review=bool(doubt),
        reason=doubt,
        calculation=calculation,
    )


def _from_one_page(questions: list[str], facts: list[Answer], look_up: LookUp) -> list[Answer]:
    """Figures that are compared mostly stand together; another page may use a label otherwise."""
    if len({fact.evidence[0].page for fact in facts}) < 2:
        return facts
    page = max(zip(questions, facts, strict=True), key=lambda pair: _fit(*pair))[1].evidence[0].page
    settled, figures = [], {fact.answer for fact in facts}
    for question, fact in zip(questions, facts, strict=True):
        near = fact if fact.evidence[0].page == page else look_up(question, page)
        if _is_a_figure(near) and near.answer not in figures:
            fact, other = (near, fact) if _fit(question, near) >= _fit(question, fact) else (fact, near)
            reason = f"page {other.evidence[0].page} has {other.answer} in place of {fact.answer}"
            fact = fact.model_copy(update={"reason": reason})
        settled.append(fact)
    return settled


def _fit(question: str, fact: Answer) -> float:
    """The share of the question's words that stand in the figure's line."""
    asked = set(terms(question))
    return len(asked.intersection(terms(fact.evidence[0].text))) / max(len(asked), 1)


def _is_a_figure(fact: Answer) -> bool:
    return len(list(numbers_in(fact.answer or ""))) == 1


def _scale(fact: Answer) -> str:
    return next((f" * {size}" for name, size in _SCALES.items() if name in (fact.answer or "").lower()), "")


def _over(function: str, questions: list[str], certain: bool) -> Plan | None:
    places = ", ".join(f"{{{number}}}" for number in range(len(questions)))
    return Plan(f"{function}({places})", questions, certain) if len(questions) <= MAX_PARTS else None


def _what(parts: list[str]) -> list[str]:
    return [f"What is {part}?" for part in parts]


def _items(text: str) -> list[str]:
    return re.split(r",? and |, ", text)


def _spelt_out(items: list[str]) -> list[str]:
    """Restores what a list says only once: "sales in 2018", "2019"; or "sales", "costs in 2019"."""
    head = found[0] if (found := re.match(rf".*{_LINK}", items[0])) else ""
    if head:
        bare = [re.sub(rf"^{_LINK.lstrip()}", "", item) for item in items[1:]]
        return [items[0], *(item if re.search(_LINK, item) else head + item for item in bare)]
    tail = found[0] if (found := re.search(rf"{_LINK}.*", items[-1])) else ""
    return [*(item + tail for item in items[:-1]), items[-1]]
