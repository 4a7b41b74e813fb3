"""The `vlagent` command. A command's module imports what is slow only when the command runs."""

import io
import os
import signal
import sys
from importlib import import_module
from typing import Any, NoReturn

import typer
from typer.core import TyperGroup

from vlagent.cli.output import note
from vlagent.errors import Stop, UsageError

# Each is a function of the same name in its module, or else that module's typer `app`.
_COMMANDS = {
    "demo": "demo", "run": "run", "replay": "replay", "resume": "resume", "runs": "runs",
    "show": "show", "record": "record", "login": "login", "ask": "ask", "extract": "extract",
    "chart": "chart", "train": "train", "teach": "teach", "eval": "evals", "mcp": "mcp", "doctor": "doctor",
    "notes": "notes",
    "approve": "approve",
}  # fmt: skip


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: Any, name: str) -> Any:
        if name not in _COMMANDS:
            return None
        module = import_module(f"vlagent.cli.{_COMMANDS[name]}")
        holder = typer.Typer()
        if hasattr(module, "app"):
            holder.add_typer(module.app, name=name)
        else:
            holder.command(name)(getattr(module, name))
        return typer.main.get_group(holder).commands[name]


app = typer.Typer(
    cls=_Commands, add_completion=False, context_settings={"help_option_names": ["-h", "--help"]}
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"vlagent {version('vlagent')}")
        raise typer.Exit


@app.callback()
def _root(
    version: bool = typer.Option(False, "--version", callback=_print_version, help="Print the version."),
) -> None:
    """Work on web pages and read documents with a model that runs on this machine."""


def main() -> NoReturn:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as for Ctrl-C
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a page may hold what the locale cannot print
    try:
        code = typer.main.get_command(app).main(sys.argv[1:] or ["--help"], "vlagent", standalone_mode=False)
    except (UsageError, Stop, typer.TyperException) as error:
        message = error.format_message() if isinstance(error, typer.TyperException) else str(error)
        if message:  # a group called with no command has shown its help instead
            note(f"vlagent: {' '.join(message.splitlines())}")
        code = 2
    except typer.Abort:
        code = 130
    _exit(code if isinstance(code, int) else 0)


def _exit(code: int) -> NoReturn:
    background = sys.modules.get("vlagent.agent.background")
    if background and background.has_abandoned_work():
        # Python's shutdown can crash or hang under a thread that is still inside torch.
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(code)
    sys.exit(code)
