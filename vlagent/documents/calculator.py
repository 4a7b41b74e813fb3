"""Exact arithmetic on decimal numbers. An expression is parsed, never run."""

import ast
import decimal
import operator
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from vlagent.errors import UsageError

MAX_LENGTH = 2000
MAX_DIGITS = 1000
PLACES = 12  # significant digits after the point, for a result that never ends

_SIGNS = str.maketrans(
    {"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "^": "**"} | dict.fromkeys("$€£₩¥", "")
)
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")
_NUMBER = re.compile(r"(?<![\w.])(\d+\.?\d*|\.\d+)(?:[eE]([-+]?\d{1,3}))?(?![\w.])( ?%)?")


def calculate(expression: str) -> str:
    """`+ - * / ^`, brackets, `15%`, and sum, mean, min, max, abs and round. `1,200` is one number."""
    if len(expression) > MAX_LENGTH:
        raise UsageError(f"the expression is too long: the limit is {MAX_LENGTH} characters")
    text = " ".join(expression.translate(_SIGNS).lower().split()).strip("= ")
    text = re.sub(r"(?<=%) ?of\b|(?<=[\d)%]) ?x(?= ?[\d(])", " * ", text)
    text = _GROUPED.sub(lambda found: found[0].replace(",", ""), text)
    if re.search(r"\d,\d", text):
        raise UsageError("a comma between digits is unclear: write 1.5 for a decimal, and 1, 5 for a list")
    numbers: dict[str, Fraction] = {}

    def named(found: re.Match) -> str:  # Python would read 0.1 inexactly, and refuse 007
        name = f"N{len(numbers)}"
        numbers[name] = Fraction(Decimal(f"{found[1]}e{found[2] or 0}")) / (100 if found[3] else 1)
        return f" {name} "

    try:
        return _written(_value(ast.parse(_NUMBER.sub(named, text).strip(), mode="eval").body, numbers))
    except (ZeroDivisionError, decimal.DivisionByZero):
        raise UsageError("the expression divides by zero") from None
    except (OverflowError, decimal.Overflow, RecursionError, MemoryError):
        raise UsageError(f"the expression is too large: the limit is {MAX_DIGITS} digits") from None
    except (SyntaxError, TypeError, ValueError, decimal.InvalidOperation):
        raise UsageError(
            f"cannot calculate {expression[:60]!r}: use numbers, + - * / ^ %, brackets, "
            f"{', '.join(_FUNCTIONS)}"
        ) from None


def _value(node: ast.expr, numbers: dict[str, Fraction]) -> Fraction:
    match node:
        case ast.Name(name) if name in numbers:
            value = numbers[name]
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            value = _OPERATORS[type(sign)](_value(operand, numbers))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            value = _OPERATORS[type(sign)](_value(left, numbers), _value(right, numbers))
        case ast.Call(ast.Name(name), arguments, []) if name in _FUNCTIONS and arguments:
            value = _FUNCTIONS[name](*(_value(argument, numbers) for argument in arguments))
        case _:
            raise ValueError
    if _digits(value) > MAX_DIGITS:
        raise OverflowError
    return value


def _digits(value: Fraction) -> float:
    return 0.3 * (max(abs(value.numerator), value.denominator).bit_length() - 1)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator == 1 and _digits(base) * abs(exponent) <= MAX_DIGITS:
        return base ** int(exponent)
    # Roots and long compound interest are exact only to the digits that are shown.
    context = decimal.Context(prec=60, Emax=MAX_DIGITS, Emin=-MAX_DIGITS)
    power = context.power(*(context.divide(n.numerator, n.denominator) for n in (base, exponent)))
    return Fraction(power)


def _round(value: Fraction, places: Fraction = Fraction(0)) -> Fraction:
    """Halves go away from zero, as on an invoice."""
    if places.denominator != 1 or abs(places) > MAX_DIGITS:
        raise ValueError
    unit = Fraction(10) ** -int(places)
    return (1 if value > 0 else -1) * int(abs(value) / unit + Fraction(1, 2)) * unit


def _written(value: Fraction) -> str:
    whole = len(str(abs(int(value))))
    context = decimal.Context(prec=whole + 3 * PLACES)
    number = context.divide(value.numerator, value.denominator)
    if context.flags[decimal.Inexact]:
        context.prec = whole + PLACES if int(value) else PLACES
    return f"{context.normalize(number):f}"


_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: _power,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sum": lambda *values: sum(values),
    "mean": lambda *values: sum(values) / len(values),
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "abs": abs,
    "round": _round,
}
