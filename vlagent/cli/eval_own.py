"""`vlagent eval FILE.yaml`: a user's own suite."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from vlagent.cli.output import JsonOption, note, print_json, say
from vlagent.errors import UsageError


class OrSuiteFile(TyperGroup):
    """Takes a YAML file where a command's name is expected."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        is_file = args[0].lower().endswith((".yaml", ".yml"))
        return super().resolve_command(ctx, ["suite", *args] if is_file else args)


def own_suite(
    file: Annotated[Path, typer.Argument(metavar="FILE.yaml", help="The cases, and what to compare.")],
    case: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeatable; only these.")] = None,
    repeats: Annotated[int | None, typer.Option(min=1, help="Tries of each case.")] = None,
    model: Annotated[
        list[str] | None, typer.Option(help="Repeatable; compare these in place of the file's. Or builtin.")
    ] = None,
    base_url: Annotated[str | None, typer.Option(help="The OpenAI-compatible server of --model.")] = None,
    price: Annotated[str | None, typer.Option(metavar="IN,OUT", help="For a million tokens there.")] = None,
    device: Annotated[str | None, typer.Option(help="cpu, cuda or mps; by default the best here.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Your own cases, with models or tool sets side by side. The word `suite` may be left out."""
    from vlagent.agent.background import run_blocking
    from vlagent.cli.options import secret_value
    from vlagent.evals.own import table
    from vlagent.evals.own.runs import Try, evaluate
    from vlagent.evals.own.suite import Contender, read_suite

    if (base_url or price) and not model:
        raise UsageError("--base-url and --price go with --model")
    suite = read_suite(file).only(case or ())
    if model:
        named = [Contender.of_model(name, base_url, price) for name in dict.fromkeys(model)]
        suite = replace(suite, contenders=tuple(named))
    secrets = {key: secret_value(key) for each in suite.cases for key in each.secrets}
    tries: list[Try] = []

    async def collect() -> None:
        async for each in evaluate(suite, secrets, repeats, device):
            tries.append(each)
            note(f"{len(tries):>4}  {'pass' if each.success else 'FAIL'}  {each.contender}  {each.case}")

    try:
        run_blocking(collect())
    finally:  # also after Ctrl-C, since the tries so far may have cost money
        if tries and as_json:
            print_json(table.as_json(tries))
        elif tries:
            for line in table.as_lines(tries):
                say(line)
    raise typer.Exit(0 if all(each.success for each in tries) else 1)
