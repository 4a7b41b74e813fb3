"""Run a policy on the toolbars."""

from collections.abc import AsyncIterator

from vlagent.core import Policy
from vlagent.evals.icons.rounds import Round, rounds
from vlagent.evals.outcome import Outcome
from vlagent.evals.pages.runs import open_site
from vlagent.evals.pages.suite import Instruction, Page, Suite


async def evaluate(policy: Policy | None) -> AsyncIterator[Outcome]:
    """With no policy, the oracle answers."""
    asked = rounds()
    suite = Suite(version=1, pages=[_page(each) for each in asked])
    async with open_site("icons", suite) as runner:
        for each, case in zip(asked, suite.cases(), strict=True):
            outcome = await runner.run(case, policy)
            outcome.groups = ["icons", f"icons/{each.wording}", f"icons/{each.style}"]
            outcome.detail = "wanted " + ", ".join(
                f"[{icon.name}]" if icon == each.wanted else icon.name for icon in each.icons
            )
            yield outcome


def _page(each: Round) -> Page:
    button = f"button:nth-of-type({each.place + 1})"
    return Page(path=f"/{each.file}", reworded=[Instruction(say=each.say, click=button)])
