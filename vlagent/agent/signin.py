"""How a run signed in, so that it can do so again."""

from vlagent.agent import refill
from vlagent.agent.run import Run
from vlagent.core import Observation, Step


def sign_in_steps(run: Run) -> list[Step]:
    """The steps that sent the last sign-in, and those before them on the same pages."""
    signed = {entry.step for entry in run.ledger if entry.signs_in and entry.outcome == "sent"}
    steps: list[Step] = []
    for number, step in reversed(run.numbered()):
        on_its_page = steps and step.observation.url == steps[0].observation.url
        if (number in signed or on_its_page) and not run.wrote_in(number):
            steps.insert(0, step)
        elif steps:
            break
    return steps


def is_sign_in_page(run: Run, page: Observation) -> bool:
    """By its fields too, since one address may show the form or, once signed in, the site."""
    return any(
        step.observation.url.partition("?")[0] == page.url.partition("?")[0] and refill.call_again(step, page)
        for step in sign_in_steps(run)
        if refill.field_of(step)
    )
