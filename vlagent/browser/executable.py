"""Finds a Chromium, Chrome or Edge, or installs Playwright's."""

import asyncio
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs
import psutil

from vlagent.errors import UsageError

_COMMANDS = (
    "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
    "microsoft-edge", "microsoft-edge-stable", "msedge",
)  # fmt: skip
_LINUX = (
    "/usr/bin/chromium",
    "/opt/google/chrome/chrome",
    "/opt/microsoft/msedge/msedge",
    "/snap/bin/chromium",
)
_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
_WINDOWS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_PLAYWRIGHT = ("chrome-linux*/chrome", "chrome-mac*/*.app/Contents/MacOS/*", "chrome-win*/chrome.exe")


def find_chromium(given: str | Path | None = None) -> Path | None:
    """The browser that was named, in `given` or VLAGENT_BROWSER; else the first one on this machine."""
    if named := given or os.environ.get("VLAGENT_BROWSER"):
        if found := shutil.which(Path(named).expanduser().absolute()) or shutil.which(named):
            return Path(found)
        raise UsageError(
            f"{'browser' if given else 'VLAGENT_BROWSER'}: {named} is not a program that can run"
        )
    places: list[str | Path] = [*_COMMANDS, *_usual_places(), *_playwright_builds()]
    return next((Path(found) for place in places if (found := shutil.which(place))), None)


async def ensure_chromium(given: str | Path | None = None) -> Path:
    if found := find_chromium(given):
        return found
    print("No Chromium, Chrome or Edge found; installing Playwright's Chromium.", file=sys.stderr, flush=True)
    await _install()
    if found := find_chromium():
        return found
    raise UsageError(
        "no browser, and Playwright's could not be installed: install Chrome or Chromium "
        "(on Debian, apt install chromium), or set VLAGENT_BROWSER to the path of one"
    )


async def _install() -> None:
    # Its progress goes to stderr (descriptor 2), because stdout may be carrying JSON.
    command = (sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    installer = await asyncio.create_subprocess_exec(*command, stdin=asyncio.subprocess.DEVNULL, stdout=2)
    try:
        await installer.wait()
    finally:
        if installer.returncode is None:
            for child in psutil.Process(installer.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            installer.kill()
            await installer.wait()


def _usual_places() -> list[Path]:
    if sys.platform == "darwin":
        folders = (Path("/Applications"), Path.home() / "Applications")
        return [folder / f"{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS for folder in folders]
    if sys.platform == "win32":
        roots = [os.environ.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")]
        return [Path(root, program) for program in _WINDOWS for root in roots if root]
    return [Path(place) for place in _LINUX]


def _playwright_builds() -> Iterator[Path]:
    """Newest first."""
    default = platformdirs.user_cache_path("ms-playwright", appauthor=False, opinion=False)
    folder = Path(os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or default)
    for build in sorted(folder.glob("chromium-*"), reverse=True):
        for pattern in _PLAYWRIGHT:
            yield from build.glob(pattern)
