"""`vlagent login`: a person signs in, and the session is kept for runs."""

import asyncio
import threading
from collections.abc import Callable
from pathlib import Path

from vlagent.agent.background import run_blocking
from vlagent.agent.options import RunOptions
from vlagent.agent.recording.ending import ended
from vlagent.agent.recording.opening import persons_browser
from vlagent.agent.terminal import confirm
from vlagent.browser.logins import Keeper, Login, editing, read_login
from vlagent.browser.watching.browser import PersonsBrowser
from vlagent.guard.acceptance import in_words
from vlagent.guard.witness import Witness

SAVE_SECONDS = 0.5  # a browser that has been quit can no longer be asked


async def sign_in(
    url: str, options: RunOptions, stop: threading.Event, on_ready: Callable[[PersonsBrowser], None]
) -> Login:
    """Keep the session in `options.profile` until the person stops. Gives the hosts seen, not yet allowed."""
    profile = options.profile
    assert profile
    url, options = options.without_password(url)
    if not (
        profile / "Default"
    ).exists():  # else it starts as Chromium's own profile, whose cookies carry over
        with editing(profile):
            pass
    witness = Witness(url, keep=False)
    async with persons_browser(url, options, witness) as browser:
        keeper = Keeper(browser.context, profile, read_login(profile) or Login())
        on_ready(browser)
        ending = asyncio.create_task(ended(stop, browser.closed))
        while not ending.done():
            await keeper.save()
            await asyncio.wait([ending], timeout=SAVE_SECONDS)
        await keeper.save(thoroughly=True)
    return Login(allow=witness.hosts_seen(for_assets=False), allow_assets=witness.hosts_seen(for_assets=True))


def confirm_hosts(profile: Path, seen: Login, accept: bool) -> Login:
    """The saved login, with the hosts that were seen if the person agrees."""
    saved = read_login(profile) or Login()
    new = {
        "allow": [host for host in seen.allow if host not in saved.allow],
        "allow_assets": [host for host in seen.allow_assets if host not in saved.hosts],
    }
    lines = [f"Runs with --profile {profile} could be allowed to", *(f"    {wish}" for wish in in_words(new))]
    if any(new.values()) and (accept or run_blocking(confirm(lines, "Allow this?"))):
        with editing(profile) as saved:
            saved.allow += new["allow"]
            saved.allow_assets += new["allow_assets"]
    return saved
