from pathlib import Path
from typing import Annotated

import typer

from vlagent.cli.output import JsonOption, note, print_json, say
from vlagent.cli.record import Executable, StartUrl


def login(
    url: StartUrl,
    profile: Annotated[Path, typer.Option(metavar="DIR", help="The folder to keep the session in.")],
    accept: Annotated[
        bool, typer.Option("--accept", help="Allow the hosts seen in later runs, without being asked.")
    ] = False,
    browser: Executable = None,
    as_json: JsonOption = False,
) -> None:
    """Sign in once yourself, and keep the session for runs with --profile."""
    from vlagent.agent.options import RunOptions
    from vlagent.agent.recording.ending import until_interrupted
    from vlagent.agent.recording.login import confirm_hosts, sign_in

    options = RunOptions().updated(profile=profile, browser=browser, headed=True)

    def ready(browser: object) -> None:
        note("Sign in in the browser. Then close its window, or press Ctrl-C here.")

    seen = until_interrupted(lambda stop: sign_in(url, options, stop, ready))
    saved = confirm_hosts(profile, seen, accept)
    left_out = [host for host in (*seen.allow, *seen.allow_assets) if host not in saved.hosts]
    if as_json:
        hosts = {"allow": saved.allow, "allow_assets": saved.allow_assets, "not_allowed": left_out}
        print_json({"profile": str(profile), "cookies": len(saved.cookies)} | hosts)
        return
    say(f"saved the session in {profile}, with {len(saved.cookies)} cookies", colour="green")
    if saved.hosts:
        say(f"  runs with --profile {profile} may reach {', '.join(saved.hosts)}")
    if left_out:
        say(f"  seen but not allowed: {', '.join(left_out)}; give --accept here, or --allow to each run")
