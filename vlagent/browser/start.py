"""Starts Chromium behind the proxy, and leaves no process behind."""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playwright.async_api import BrowserContext, BrowserType, Error, async_playwright

from vlagent.browser.executable import ensure_chromium, find_chromium
from vlagent.browser.logins import Login, keeping_fresh, read_login
from vlagent.browser.pdfs import Pdfs
from vlagent.browser.proxy import Proxy, run_proxy
from vlagent.browser.proxy.pages import finish_timers, watch_pages
from vlagent.errors import UsageError
from vlagent.guard.gate import RunGate

__all__ = ["BrowserOptions", "find_chromium", "start"]

# Chromium keeps only the last --disable-features, so the first group repeats what Playwright turns off.
QUIET_FEATURES = (
    "AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect", "AimEnabled",
    "DestroyProfileOnBrowserClose", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay",
    "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch",
    "ThirdPartyStoragePartitioning", "msForceBrowserSignIn",

    "AutofillServerCommunication", "PasswordLeakDetection", "Translate",
)  # fmt: skip
QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--component-updater=url-source=about:blank",  # on-demand components ignore the flag above
    "--disable-domain-reliability",
    "--disable-client-side-phishing-detection",
    "--disable-sync",
)
_FLAGS = (
    *QUIET_FLAGS,
    f"--disable-features={','.join(QUIET_FEATURES)},Reporting,NetworkErrorLogging",
    "--disable-auto-reload",  # of an error page, whose GET may have been a write
    "--disable-back-forward-cache",
    "--no-pings",
    "--disable-quic",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # only the proxy looks up names
)


@dataclass(frozen=True)
class BrowserOptions:
    executable: str | Path | None = None
    headed: bool = False
    profile: str | Path | None = None  # a folder that keeps cookies between runs; None for a fresh one
    storage_state: str | Path | None = None  # Playwright's JSON file of cookies and local storage
    viewport: tuple[int, int] = (1280, 800)
    pixel_ratio: float = 1.0
    tries: int = 3  # in all, for a read that meets a transient error
    http_auth: tuple[str, str, str] | None = field(default=None, repr=False)  # user, password, origin
    net_log: Path | None = None  # where Chromium records its own network events


@asynccontextmanager
async def start(
    gate: RunGate, options: BrowserOptions, pdfs: Pdfs | None = None
) -> AsyncIterator[BrowserContext]:
    """A browser with no way out but the gate. With a profile it already has one blank page."""
    _check(options)
    executable = await ensure_chromium(options.executable)
    stack = AsyncExitStack()
    try:
        # Interrupting either half could lose track of a process.
        yield await _uninterrupted(_open(stack, gate, executable, options, pdfs))
    finally:
        await _uninterrupted(stack.aclose())


def _check(options: BrowserOptions) -> None:
    if min(options.viewport) < 1 or options.pixel_ratio <= 0:
        raise UsageError("the viewport's size and the pixel ratio must be positive")
    if options.tries < 1:
        raise UsageError("a read needs at least one try")
    if options.profile and options.storage_state:
        raise UsageError("give either --profile or --storage-state, not both")
    try:
        if options.profile:
            Path(options.profile).mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"--profile {options.profile}: {error.strerror}") from None
    try:
        if options.storage_state and not isinstance(
            json.loads(Path(options.storage_state).read_bytes()), dict
        ):
            raise ValueError
    except OSError as error:
        raise UsageError(f"--storage-state {options.storage_state}: {error.strerror}") from None
    except ValueError:
        raise UsageError(f"--storage-state {options.storage_state}: not a JSON object") from None


async def _open(
    stack: AsyncExitStack, gate: RunGate, executable: Path, options: BrowserOptions, pdfs: Pdfs | None
) -> BrowserContext:
    login = read_login(options.profile)
    # Stopping Playwright closes its browsers. The proxy outlives them, to see their last requests.
    proxy = await stack.enter_async_context(run_proxy(gate, options.tries, options.http_auth, pdfs))
    playwright = await stack.enter_async_context(async_playwright())
    try:
        context = await _launch(playwright.chromium, executable, proxy, options, login)
    except Error as error:
        raise UsageError(f"{executable} did not start: {_launch_failure(error.message)}") from None
    stack.push_async_callback(_close, context)
    await watch_pages(context, proxy.receipts)
    gate.late_work = lambda: finish_timers(context)
    if login and options.profile:
        await stack.enter_async_context(keeping_fresh(context, Path(options.profile), login))
    return context


async def _launch(
    chromium: BrowserType, executable: Path, proxy: Proxy, options: BrowserOptions, login: Login | None
) -> BrowserContext:
    process: dict[str, Any] = {
        "executable_path": executable,
        "headless": not options.headed,
        "chromium_sandbox": not is_root(),  # as root, Chromium refuses to start with it
        "proxy": {"server": proxy.url, "bypass": "<-loopback>"},
        "args": [*_FLAGS, f"--ignore-certificate-errors-spki-list={proxy.spki_hash}"],
        "handle_sigint": False,  # Ctrl-C is for the run to handle
    }
    if options.net_log:
        process["args"].append(f"--log-net-log={options.net_log}")
    pages: dict[str, Any] = {
        "viewport": {"width": options.viewport[0], "height": options.viewport[1]},
        "device_scale_factor": options.pixel_ratio,
        "service_workers": "block",
    }
    if options.profile and not login:
        return await chromium.launch_persistent_context(options.profile, **process, **pages)
    browser = await chromium.launch(**process)
    state: Any = login.storage_state if login else options.storage_state
    return await browser.new_context(storage_state=state, **pages)


async def _close(context: BrowserContext) -> None:
    with suppress(Error):  # it may have crashed, or a person may have closed it
        await (context.browser or context).close()


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _launch_failure(log: str) -> str:
    causes = {
        "XServer": "a browser that a person can see needs a display",
        "Missing X server": "a browser that a person can see needs a display",
        "ProcessSingleton": "another browser is using the --profile folder",
        "already in use": "another browser is using the --profile folder",
        "sandboxing failed": "its sandbox cannot start; allow user namespaces, or install Google Chrome",
        "shared libraries": "system libraries are missing; run `playwright install-deps chromium`",
        "storageState": "the --storage-state file is not in Playwright's format",
        "has been closed": "it exited at once; is it Chromium, Chrome or Edge?",
    }
    return next((cause for sign, cause in causes.items() if sign in log), log.splitlines()[0])


async def _uninterrupted(work: Coroutine[Any, Any, Any]) -> Any:
    """Let `work` end before a cancellation takes effect."""
    task = asyncio.create_task(work)
    cancelled = None
    while not task.done():
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError as error:
            cancelled = error
    if cancelled:
        raise cancelled from task.exception()
    return task.result()
