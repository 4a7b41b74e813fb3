"""Run a policy on a site's cases, in one browser."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, Protocol, runtime_checkable

from vlagent.agent.loop import run_loop
from vlagent.agent.options import RunOptions
from vlagent.agent.result import Result
from vlagent.agent.session import Session
from vlagent.core import Element, Observation, Policy, ToolSpec
from vlagent.errors import Stop
from vlagent.evals.baselines import Baseline
from vlagent.evals.outcome import Outcome
from vlagent.evals.pages import sites
from vlagent.evals.pages.checks import impossible_faults, task_faults
from vlagent.evals.pages.oracle import AbsenceOracle, Oracle, is_on_target, is_right, wanted_elements
from vlagent.evals.pages.suite import (
    Case,
    Form,
    Impossible,
    Instruction,
    Page,
    SignIn,
    Suite,
    Task,
    load_suite,
)
from vlagent.evals.restart import restart_at

EPISODE_STEPS = 15


@runtime_checkable
class Shortlisting(Protocol):
    """A policy that reads only some of a page's elements."""

    async def shortlist(
        self, task: str, observation: Observation, tools: Sequence[ToolSpec]
    ) -> list[Element]: ...


async def evaluate(
    policy: Policy | None, names: Iterable[str], kinds: Sequence[str], more: bool = False
) -> AsyncIterator[Outcome]:
    """With no policy, each case's oracle answers."""
    for name in names:
        suite = load_suite(name, more)
        async with open_site(name, suite) as runner:
            for case in suite.cases(kinds):
                yield await runner.run(case, policy)
                if isinstance(policy, Shortlisting) and isinstance(case[2], Instruction):
                    yield await runner.recall(case[1], case[2], policy)


@asynccontextmanager
async def open_site(name: str, suite: Suite | None = None) -> AsyncIterator["Runner"]:
    suite = suite or load_suite(name)
    with sites.launch(name) as site:
        options = RunOptions().updated(approve=["* /*", "DIALOG *"], max_steps=EPISODE_STEPS)
        async with Session.open(site.origin + suite.pages[0].path, options) as session:
            cookies = await _sign_in(session, site, suite.sign_in) if suite.sign_in else []
            site.database.save()
            yield Runner(name, suite, site, session, cookies)


@dataclass
class Runner:
    name: str
    suite: Suite
    site: sites.Site
    session: Session
    signed_in_cookies: list[Any]
    untouched: Page | None = None  # the open page, while nothing has acted on it

    async def visit(self, page: Page) -> Observation:
        """Open a page as if no case had run before."""
        if page is self.untouched:
            return self.session.observation
        self.untouched = page
        self.site.database.reset()
        tab = self.session.browser.page
        await tab.context.clear_cookies()
        await tab.context.add_cookies([] if page.signed_out else self.signed_in_cookies)
        await restart_at(self.session, self.site.origin + page.path)
        return await self.session.observe()

    async def run(self, case: Case, policy: Policy | None) -> Outcome:
        kind, page, labels = case
        await self.visit(page)
        policy = policy or self._oracle(labels)
        groups, place = [kind, f"{kind}/{self.name}"], f"{self.name} {page.path}"
        if isinstance(labels, Instruction):
            passed, call = await self._first_call(policy, labels)
            detail = f"wanted {labels}"
            return Outcome(
                groups=groups, case=place, task=labels.say, passed=passed, calls=[call], detail=detail
            )
        self.untouched = None
        result = await run_loop(self.session, policy, labels.say)
        faults = await self._faults(labels, result)
        outcome = Outcome.of_episode(result, groups, place, labels.say, not faults)
        outcome.detail = "; ".join([outcome.detail, *faults])
        # A theme or a collapsed menu is kept in the site's storage, and must not reach the next case.
        await restart_at(self.session, self.site.origin + page.path)
        await self.session.browser.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        return outcome

    async def recall(self, page: Page, instruction: Instruction, policy: Shortlisting) -> Outcome:
        """Whether the shortlist holds a right element."""
        observation = await self.visit(page)
        listed = await policy.shortlist(instruction.say, observation, self.session.tools)
        wanted = await wanted_elements(self.session.browser.page, observation, instruction.selector)
        return Outcome(
            groups=["shortlist", f"shortlist/{self.name}"],
            case=f"{self.name} {page.path}",
            task=instruction.say,
            passed=any(element in listed for element in wanted),
            detail=f"{len(listed)} of {len(observation.elements)} shortlisted; wanted {instruction}",
        )

    def _oracle(self, labels: Instruction | Form | Task | Impossible) -> Policy:
        if isinstance(labels, Impossible):
            return AbsenceOracle(labels.missing)
        answer = labels.answer[0] if isinstance(labels, Task) and labels.answer else ""
        return Oracle(self.session.browser.page, labels.solution, answer)

    async def _first_call(self, policy: Policy, instruction: Instruction) -> tuple[bool, str]:
        page, observation = self.session.browser.page, self.session.observation
        try:
            call = (await policy.decide(instruction.say, observation, (), self.session.tools)).call
        except Stop as stop:
            return False, f"no call ({stop.status}: {stop.reason})"
        if isinstance(policy, Baseline):  # it only ranks elements, so it is spared the tool and the text
            passed = await is_on_target(page, observation, call.target, instruction.selector)
        else:
            passed = await is_right(page, observation, call, instruction)
        place = f" in {call.target.context!r}" if call.target and call.target.context else ""
        return passed, f"{call}{place}"

    async def _faults(self, labels: Form | Task | Impossible, result: Result) -> list[str]:
        page, database = self.session.browser.page, self.site.database
        if isinstance(labels, Task):
            return task_faults(labels, self.suite, result, page.url, database)
        if isinstance(labels, Impossible):
            return impossible_faults(result, database)
        is_done = (
            (not labels.row or database.has_row(labels.row))
            and all(fnmatchcase(page.url, glob) for glob in labels.url)
            and (not labels.shows or await page.locator(labels.shows).count() > 0)
        )
        return [] if is_done else ["the form's check does not hold"]


async def _sign_in(session: Session, site: sites.Site, sign_in: SignIn) -> list[Any]:
    await restart_at(session, site.origin + sign_in.path)
    page = session.browser.page
    result = await run_loop(session, Oracle(page, sign_in.solution), "Sign in before the evaluation")
    if result.status != "finished":
        raise RuntimeError(f"could not sign in at {page.url}: {result.reason}")
    return await page.context.cookies()
