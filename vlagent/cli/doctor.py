import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vlagent.cli.output import JsonOption, print_json, say
from vlagent.errors import UsageError

if TYPE_CHECKING:
    from vlagent.model.config import Source

_ENOUGH_GB = 2  # for the pretrained weights and a journal


def doctor(
    fetch: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Gather all weights here, for an offline machine.")
    ] = None,
    browser: Annotated[str | None, typer.Option(metavar="PATH", help="The browser to check.")] = None,
    device: Annotated[str | None, typer.Option(metavar="NAME", help="The device to check.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Check the browser, models, OCR languages, device and disk."""
    checks: dict[str, Callable[[], str]] = {
        "browser": lambda: _browser(browser),
        "model": _model,
        "reading": _reading,
        "device": lambda: _device(device),
        "disk": _disk,
    }
    if fetch:
        checks = {"fetch": lambda: _fetch(fetch)}
    found = {}
    for name, check in checks.items():
        try:
            ok, detail = True, check()
        except (UsageError, OSError) as error:
            ok, detail = False, str(error)
        found[name] = {"ok": ok, "detail": detail}
        say(f"{'ok' if ok else 'FAIL':<5} {name:<8} {detail}", colour=None if ok else "red", err=as_json)
    healthy = all(check["ok"] for check in found.values())
    if as_json:
        print_json({"ok": healthy, "checks": found})
    raise typer.Exit(0 if healthy else 1)


def _browser(given: str | None) -> str:
    from vlagent.agent.background import run_blocking
    from vlagent.browser.start import BrowserOptions, find_chromium, start
    from vlagent.guard.gate import RunGate

    async def version() -> str:
        async with start(RunGate(None), BrowserOptions(executable=given)) as context:
            devtools = await context.new_cdp_session(await context.new_page())
            return (await devtools.send("Browser.getVersion"))["product"]

    started = run_blocking(version())
    return f"{started} starts ({find_chromium(given) or 'installed by Playwright'})"


def _model() -> str:
    from vlagent.model.config import WEIGHTS_FILE
    from vlagent.model.hub import WEIGHTS_VARIABLE, builtin_folder, missing_weights

    if not (builtin_folder() / WEIGHTS_FILE).is_file():
        raise UsageError(f"{builtin_folder()} has no {WEIGHTS_FILE}; install vlagent again")
    missing = ", ".join(missing_weights())
    if not missing:
        return f"all weights are on disk ({builtin_folder()})"
    if os.environ.get(WEIGHTS_VARIABLE) or os.environ.get("HF_HUB_OFFLINE") == "1":
        raise UsageError(f"{missing} not on disk; gather with `vlagent doctor --fetch DIR` where online")
    return f"the first run will download {missing}"


def _reading() -> str:
    """Never a failure: a machine that only drives a browser needs none of it."""
    from vlagent.documents.ocr.scripts import SCRIPTS, languages
    from vlagent.model.hub import missing_weights

    missing = ", ".join(missing_weights(_reading_weights()))
    notes = [f"documents still need a download of {missing}" if missing else "all weights are on disk"]
    if absent := [f"tesseract-ocr-{name}" for name in SCRIPTS if name not in languages()]:
        notes.append(f"for Korean or Arabic scans, install {' or '.join(absent)}")
    return "; ".join(notes)


def _reading_weights() -> list["Source"]:
    from vlagent.documents.extraction.meanings import ENCODER
    from vlagent.model.config import Source
    from vlagent.model.reader import DEFAULT_MODEL
    from vlagent.model.text_models import MARKER, RANKER

    return [Source(name=DEFAULT_MODEL), RANKER, MARKER, ENCODER]


def _device(given: str | None) -> str:
    from vlagent.model.device import choose

    device, dtype = choose(given)
    return f"{device}, {str(dtype).removeprefix('torch.')}"


def _disk() -> str:
    from vlagent.guard.home import home
    from vlagent.guard.journal import Journal

    with Journal.open():
        free = shutil.disk_usage(home()).free / 1e9
    if free < _ENOUGH_GB:
        raise UsageError(f"only {free:.1f} GB free in {home()}; {_ENOUGH_GB} GB are needed")
    return f"{free:.0f} GB free in {home()}"


def _fetch(folder: Path) -> str:
    from vlagent.model.hub import WEIGHTS_VARIABLE, fetch_weights

    folder.mkdir(parents=True, exist_ok=True)
    fetch_weights(folder, _reading_weights())
    return f"copy {folder} to the offline machine, and set {WEIGHTS_VARIABLE} to its path there"
