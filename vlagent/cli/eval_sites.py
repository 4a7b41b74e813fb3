"""`vlagent eval sites` and `vlagent eval icons`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from vlagent.cli.output import JsonOption
from vlagent.errors import UsageError

if TYPE_CHECKING:
    from vlagent.core import Policy

BaselineName = Literal["overlap", "sentences"]
BaselineOption = Annotated[BaselineName | None, typer.Option(help="Run this in place of a model.")]
OracleOption = Annotated[bool, typer.Option("--oracle", help="Check the cases with their own answers.")]
ModelOption = Annotated[str | None, typer.Option(help="A checkpoint folder; by default the built-in model.")]


def sites(
    site: Annotated[
        list[str] | None, typer.Option(help="Repeatable; by default django_admin, datasette and python_docs.")
    ] = None,
    kind: Annotated[
        list[str] | None, typer.Option(help="Repeatable: quoted, reworded, tasks or impossible.")
    ] = None,
    baseline: BaselineOption = None,
    oracle: OracleOption = False,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Instructions, tasks and impossible tasks on Django's admin, Datasette and Python's docs."""
    from vlagent.cli.evals import _report
    from vlagent.evals.pages import runs, suite
    from vlagent.evals.pages.sites import require

    names = _chosen("--site", site, (*suite.SITES, *suite.DEV_SITES)) or suite.SITES
    kinds = _chosen("--kind", kind, suite.SITE_KINDS) or (
        suite.INSTRUCTIONS if baseline else suite.SITE_KINDS
    )
    if baseline and not set(kinds) <= set(suite.INSTRUCTIONS):
        raise UsageError("a baseline only picks one element; give it --kind quoted or reworded")
    for name in names:
        require(name)
    _report(runs.evaluate(_policy(model, baseline, oracle), names, kinds, more=True), as_json)


def icons(
    blank_pixels: Annotated[bool, typer.Option("--blank-pixels", help="Show the model only grey.")] = False,
    baseline: BaselineOption = None,
    oracle: OracleOption = False,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find one of eight unnamed icons, from a set that the model never trains on."""
    from vlagent.cli.evals import _report
    from vlagent.evals.demo import BlankPixels
    from vlagent.evals.icons.runs import evaluate

    if blank_pixels and (oracle or baseline):
        raise UsageError("--blank-pixels is for a model; neither the oracle nor a baseline looks at pixels")
    policy = _policy(model, baseline, oracle)
    _report(evaluate(BlankPixels(policy) if policy and blank_pixels else policy), as_json)


def _chosen(option: str, given: list[str] | None, known: tuple[str, ...]) -> tuple[str, ...]:
    for name in given or ():
        if name not in known:
            raise UsageError(f"{option} {name} is unknown; choose from {', '.join(known)}")
    return tuple(dict.fromkeys(given or ()))


def _policy(model: str | None, baseline: BaselineName | None, oracle: bool) -> "Policy | None":
    """None stands for the oracle."""
    from vlagent.evals.baselines import Baseline, sentence_likeness, word_overlap
    from vlagent.evals.shortlisting import ShortlistingPolicy
    from vlagent.model.hub import builtin_folder

    if sum(map(bool, (model, baseline, oracle))) > 1:
        raise UsageError("give only one of --model, --baseline and --oracle")
    if oracle:
        return None
    if baseline:
        return Baseline(word_overlap if baseline == "overlap" else sentence_likeness())
    return ShortlistingPolicy(Path(model).expanduser() if model else builtin_folder())
