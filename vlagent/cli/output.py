"""What commands print: progress on stderr, results on stdout. Text from a page is never read as markup."""

import json
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

if TYPE_CHECKING:
    from vlagent.agent.result import Result
    from vlagent.core import Step

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object on stdout.")]


def say(text: str, *, colour: str | None = None, err: bool = False) -> None:
    from vlagent.agent.terminal import printable

    typer.secho(printable(text), fg=colour, err=err)


def note(text: str) -> None:
    say(text, err=True)


def print_json(value: dict[str, Any]) -> None:
    typer.echo(json.dumps(value))


class StepPrinter:
    """Pass one as `on_step` for a live line a step."""

    def __init__(self) -> None:
        self._count = 0

    def __call__(self, step: "Step") -> None:
        from vlagent.agent.effect import shorten

        self._count += 1
        call = step.decision.call
        outcome = f"error: {step.error}" if step.error else step.result or step.effect
        line = f"{self._count:>3}  {shorten(str(call), 90)}"
        if step.error or call.tool != "finish":
            line += f" -> {shorten(outcome, 140)}"
        line += "".join(f" [{write.method} {write.outcome}]" for write in step.writes)
        line += f" [by {step.decision.model}]" * bool(step.decision.escalation)
        say(f"{line}  ({step.seconds:.1f} s)", colour="yellow" if step.error else None, err=True)


def print_result(result: "Result", as_json: bool = False, **extra: Any) -> None:
    """`extra` adds fields, such as the path of a report."""
    if as_json:
        print_json(result.as_json() | extra)
        return
    from vlagent.agent.larger.usage import usage_lines

    colour = {0: "green", 3: "yellow"}.get(result.exit_code, "red")
    say(": ".join(filter(None, [result.status, result.reason])), colour=colour)
    count = len(result.steps)
    rows = {
        "answer": (result.answer or "").splitlines(),
        "evidence": result.evidence,
        "to check": result.to_check,
        "unfinished": result.unfinished,
        "next": result.next.splitlines(),
        "model": usage_lines(result.steps),
        "run": [f"{result.id}, {count} step{'s' * (count != 1)} in {result.seconds:.1f} s"],
    } | {name: [str(value)] for name, value in extra.items()}
    for label, lines in rows.items():
        for index, line in enumerate(lines):
            say(f"  {'' if index else label:<11} {line}")
    for line in result.diff.splitlines():
        say(line, colour={"+": "green", "-": "red"}.get(line[:1]))


def exit_with(result: "Result", as_json: bool = False, **extra: Any) -> NoReturn:
    """Print the result and exit with its code."""
    print_result(result, as_json, **extra)
    raise typer.Exit(result.exit_code)
