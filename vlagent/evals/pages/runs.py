"""Run a policy on a site's cases, in one browser."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from vlagent.agent.loop import run_loop
from vlagent.agent.options import RunOptions
from vlagent.agent.session import Session
from vlagent.core import Policy
from vlagent.errors import Stop
from vlagent.evals.outcome import Outcome
from vlagent.evals.pages import sites
from vlagent.evals.pages.oracle import Oracle, is_right
from vlagent.evals.pages.suite import Case, Form, Instruction, SignIn, load_suite
from vlagent.evals.restart import restart_at

FORM_STEPS = 15


async def evaluate(
    policy: Policy | None, names: Iterable[str], kinds: Sequence[str]
) -> AsyncIterator[Outcome]:
    """With no policy, each case's oracle answers."""
    for name in names:
        async with open_site(name) as runner:
            for case in load_suite(name).cases(kinds):
                yield await runner.run(case, policy)


@asynccontextmanager
async def open_site(name: str) -> AsyncIterator["Runner"]:
    suite = load_suite(name)
    with sites.launch(name) as site:
        options = RunOptions().updated(approve=["POST /*", "DIALOG *"], max_steps=FORM_STEPS)
        async with Session.open(site.origin + suite.pages[0].path, options) as session:
            cookies = await _sign_in(session, site, suite.sign_in) if suite.sign_in else []
            site.save()
            yield Runner(name, site, session, cookies)


@dataclass
class Runner:
    name: str
    site: sites.Site
    session: Session
    signed_in_cookies: list[Any]

    async def run(self, case: Case, policy: Policy | None) -> Outcome:
        kind, page, labels = case
        self.site.reset()
        context = self.session.browser.page.context
        await context.clear_cookies()
        await context.add_cookies([] if page.signed_out else self.signed_in_cookies)
        await restart_at(self.session, self.site.origin + page.path)

        policy = policy or Oracle(self.session.browser.page, labels.solution)
        groups, place = [kind, f"{kind}/{self.name}"], f"{self.name} {page.path}"
        if isinstance(labels, Instruction):
            passed, call = await self._first_call(policy, labels)
            detail = f"wanted {labels}"
            return Outcome(
                groups=groups, case=place, task=labels.say, passed=passed, calls=[call], detail=detail
            )
        result = await run_loop(self.session, policy, labels.say)
        return Outcome.of_episode(result, groups, place, labels.say, await self._is_done(labels))

    async def _first_call(self, policy: Policy, instruction: Instruction) -> tuple[bool, str]:
        observation = await self.session.observe()
        try:
            call = (await policy.decide(instruction.say, observation, (), self.session.tools)).call
        except Stop as stop:
            return False, f"no call ({stop.status}: {stop.reason})"
        place = f" in {call.target.context!r}" if call.target and call.target.context else ""
        return await is_right(self.session.browser.page, observation, call, instruction), f"{call}{place}"

    async def _is_done(self, form: Form) -> bool:
        page = self.session.browser.page
        return (
            (not form.row or self.site.has_row(form.row))
            and all(fnmatchcase(page.url, glob) for glob in form.url)
            and (not form.shows or await page.locator(form.shows).count() > 0)
        )


async def _sign_in(session: Session, site: sites.Site, sign_in: SignIn) -> list[Any]:
    await restart_at(session, site.origin + sign_in.path)
    page = session.browser.page
    result = await run_loop(session, Oracle(page, sign_in.solution), "Sign in before the evaluation")
    if result.status != "finished":
        raise RuntimeError(f"could not sign in at {page.url}: {result.reason}")
    return await page.context.cookies()
