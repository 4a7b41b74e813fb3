"""Reuse one browser for many cases."""

from vlagent.agent.session import Session
from vlagent.guard.actions import Action


async def restart_at(session: Session, url: str) -> None:
    """Load `url` afresh, with none of the last case's tabs or notices."""
    browser = session.browser
    for tab in browser.page.context.pages[1:]:
        await tab.close()
    # As an action of its own, or it would count as the late write of the last case's Delete button.
    with session.gate.acting(Action(deliberate=False)):
        await browser.goto(url)
        await browser.settle()
    browser.take_notices()
