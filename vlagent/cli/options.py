"""The options that `run`, `replay` and `resume` share, and what they do with them."""

import inspect
import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from vlagent.cli.output import JsonOption, StepPrinter, print_result
from vlagent.errors import UsageError

Texts = list[str] | None
Command = Callable[..., None]


def _option(panel: str, metavar: str | None, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel=panel, show_default=False)


def _shared(
    url: Annotated[str | None, _option("Task", "URL", "The page to start on.", "--url")] = None,
    files: Annotated[
        list[Path] | None, _option("Task", "PATH", "A file that may be uploaded.", "--file")
    ] = None,
    until: Annotated[
        Texts, _option("Task", "COND", "What proves success: text=, no_text=, url=, selector= or file=.")
    ] = None,
    secret: Annotated[
        Texts, _option("Task", "NAME[@ORIGIN]", "An environment variable to type where the task says {NAME}.")
    ] = None,
    job_id: Annotated[
        str | None,
        _option("Task", "ID", "A stable job id: the same id never does the same work twice.", "--id"),
    ] = None,
    workspace: Annotated[
        Path | None, _option("Task", "DIR", "Where files are saved. Default: a new folder.")
    ] = None,
    tools: Annotated[
        Texts, _option("Task", "NAME", "Turn on files, search, python, memory or team, or load a FILE.py.")
    ] = None,
    save_flow: Annotated[
        Path | None, _option("Task", "FLOW.yaml", "If the run succeeds, write its steps as a flow.")
    ] = None,
    accept: Annotated[
        bool,
        _option("Guards", None, "Accept the hosts, reads and writes that the flow proposes.", "--accept"),
    ] = False,
    allow: Annotated[Texts, _option("Guards", "HOST[:PORT]", "Allow another host, or *.example.com.")] = None,
    allow_assets: Annotated[
        Texts, _option("Guards", "HOST", "Allow only its scripts, styles, fonts, images.")
    ] = None,
    approve: Annotated[Texts, _option("Guards", "PATTERN", "Approve writes ahead: 'POST /orders*'.")] = None,
    read: Annotated[
        Texts, _option("Guards", "PATTERN", "Requests that change nothing: 'POST /search'.")
    ] = None,
    grant: Annotated[
        Texts,
        _option("Guards", "read|write|publish", "What the run may do. With only read, it sends no write."),
    ] = None,
    dry_run: Annotated[
        bool, _option("Guards", None, "Sign in, show each write, and send none.", "--dry-run")
    ] = False,
    retries: Annotated[
        int | None, _option("Guards", "N", "Tries in all for a transient error. Default: 3.")
    ] = None,
    tool_limit: Annotated[
        Texts, _option("Guards", "NAME=CALLS", "The most calls of a tool; or NAME=30s for each call's time.")
    ] = None,
    max_cost: Annotated[float | None, _option("Guards", "C", "The most that a model may charge.")] = None,
    max_steps: Annotated[int | None, _option("Guards", "N", "Default: 30, or what a flow needs.")] = None,
    max_seconds: Annotated[float | None, _option("Guards", "S", "Default: 600.")] = None,
    headed: Annotated[bool, _option("Browser and model", None, "Show the browser.", "--headed")] = False,
    profile: Annotated[
        Path | None,
        _option("Browser and model", "DIR", "A browser profile, or a session from `vlagent login`."),
    ] = None,
    storage_state: Annotated[
        Path | None, _option("Browser and model", "FILE", "Cookies and storage saved by Playwright.")
    ] = None,
    http_auth: Annotated[
        str | None, _option("Browser and model", "USER:{NAME}", "HTTP authentication; NAME is a --secret.")
    ] = None,
    browser: Annotated[
        str | None, _option("Browser and model", "PATH", "The Chromium or Chrome to run.")
    ] = None,
    model: Annotated[
        str | None,
        _option("Browser and model", "NAME", "A folder, a Hugging Face name, or a model at --base-url."),
    ] = None,
    fallback_model: Annotated[
        str | None, _option("Browser and model", "NAME", "A larger model, for the steps that are in doubt.")
    ] = None,
    base_url: Annotated[
        str | None, _option("Browser and model", "URL", "The larger model's OpenAI-compatible server.")
    ] = None,
    price: Annotated[
        str | None, _option("Browser and model", "IN,OUT[,CACHED]", "Its price for a million tokens.")
    ] = None,
    context_tokens: Annotated[
        int | None, _option("Browser and model", "N", "The most tokens in its context. Default: 16384.")
    ] = None,
    device: Annotated[str | None, _option("Browser and model", "NAME", "cpu, cuda, cuda:1 or mps.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Only the signature is used."""


def with_run_options(without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Show typer the shared options in place of a command's `**options`."""

    def extend(command: Command) -> Command:
        own = [p for p in inspect.signature(command).parameters.values() if p.kind != p.VAR_KEYWORD]
        parameters = own + [
            p for p in inspect.signature(_shared).parameters.values() if p.name not in without
        ]
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return command

    return extend


def agent_keywords(options: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The shared options as keywords for `Agent`, and for its `run`, `replay` or `resume`."""
    as_json = options.pop("as_json")
    secrets = {key: secret_value(key) for key in options.pop("secret") or ()}
    for_run = {
        "url": options.pop("url", None),
        "id": options.pop("job_id", None),
        "on_step": StepPrinter(),
        "on_end": lambda result: print_result(result, as_json),  # also after Ctrl-C
    }
    given = {name: value for name, value in for_run.items() if value is not None}
    return options | {"secrets": secrets}, given


def secret_value(key: str) -> str:
    name = key.partition("@")[0]
    if "=" in name:  # what follows may be the secret, so it is not repeated
        raise UsageError("--secret takes the name of an environment variable, not NAME=VALUE")
    if not os.environ.get(name):
        raise UsageError(f"--secret {name}: the environment variable {name} is not set")
    return os.environ[name]
