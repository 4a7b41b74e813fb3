"""Gets a browser back to where a run had got to, by opening pages and filling fields. It repeats no write."""

from collections.abc import Awaitable, Callable, Sequence

from vlagent.agent import refill
from vlagent.agent.anchors import Anchor
from vlagent.agent.options import DEFAULT_STEPS
from vlagent.agent.run import WAY_BACK
from vlagent.agent.session import Session
from vlagent.agent.signin import is_sign_in_page, sign_in_steps
from vlagent.agent.stops import asks_for_password, request_stop, write_stop
from vlagent.browser import state
from vlagent.browser.answers import DENIALS
from vlagent.core import Call, Decision, Policy, Step
from vlagent.errors import Stop

# The tools that change what a page shows. What the others read or saved is already in hand.
_MADE_AGAIN = (
    "click", "click_at", "drag", "type", "select", "press", "upload", "hover", "scroll", "wait", "wait_for",
    "goto",
)  # fmt: skip


class WayBack:
    def __init__(
        self, session: Session, on_step: Callable[[Step], None], setup: Policy | None = None
    ) -> None:
        self._session, self._run, self._on_step = session, session.run, on_step
        self._setup, self._first_write = setup, 0

    def begin(self) -> None:
        """Writes from here on are met on the way back, and stop it unless they go through."""
        self._first_write = len(list(self._run.ledger))

    async def aside(self, call: Call) -> Step:
        """A step that no policy is shown. Its writes meet the gate like any other."""
        if call.tool == "goto":  # a secret may also be a word of an address, as "admin" is
            call = Call(tool="goto", arguments={"url": self._session.secrets.unmask(call.arguments["url"])})
        return await self._take(Decision(call=call))

    async def _take(self, decision: Decision) -> Step:
        aside = decision.model_copy(update={"plan": WAY_BACK, "stage": None})
        step = await self._session.step(aside, counts=False)
        self._on_step(step)
        if stop := write_stop(list(self._run.ledger)[self._first_write :]):
            raise stop
        return step

    async def to_anchor(self, anchor: Anchor) -> None:
        if anchor.page.html is not None:
            await self._show(anchor.page.url, anchor.page.html)
        elif anchor.page.url and not await self.open(anchor.page.url, anchor.has_password):
            raise Stop("failed", f"cannot get back to {anchor.page.url}, where the run had got to")
        await self.refill(anchor.values, until=anchor.step)
        await self.redo_after(anchor.step)

    async def to_one_of(self, urls: Sequence[str], fits: Callable[[], Awaitable[bool]]) -> bool:
        """Stop at the first that fits. If none does, the first is left on show."""
        writes = {entry.target for entry in self._run.ledger if entry.method == "GET"}
        signs_in = {step.observation.url.rstrip("/") for step in sign_in_steps(self._run)}
        safe = list(dict.fromkeys(url for url in urls if url.startswith("http") and url not in writes))
        for tried, url in enumerate(safe):
            # After the first, a sign-in that had lapsed has been made again.
            opened = await self.open(url, has_password=tried > 0 and url.rstrip("/") in signs_in)
            if opened and not is_sign_in_page(self._run, self._session.observation) and await fits():
                return True
        if len(safe) > 1:
            await self.open(safe[0])
        return False

    async def open(self, url: str, has_password: bool = False) -> bool:
        """Whether the page opened, after signing in again if the site asked for that."""
        step, session = await self._goto(url), self._session
        page = session.observation
        moved = page.url.rstrip("/") != session.clean(url).rstrip("/")
        turned_away = session.failure and session.failure.status in DENIALS
        asked = asks_for_password(page) and (moved or not has_password)
        if (turned_away or asked or moved and is_sign_in_page(self._run, page)) and await self.sign_in():
            step = await self._goto(url)
        if stop := request_stop(session.failure, session.observation):
            raise stop
        return not (step.error or step.result)

    async def sign_in(self) -> bool:
        """Make the steps of the last sign-in again; False if the run never signed in."""
        if self._setup:
            await self._set_up(self._setup)
            return True
        steps = sign_in_steps(self._run)
        if steps:
            await self._goto(steps[0].observation.url)
            await self._redo(steps, strict=False)  # a cookie banner may not come twice
        return bool(steps)

    async def _set_up(self, setup: Policy) -> None:
        session, history = self._session, list[Step]()
        if session.url:
            await self._goto(session.url)
        for _ in range(session.options.max_steps or DEFAULT_STEPS):
            decision = await setup.decide("Sign in", session.observation, history, session.tools)
            if decision.call.tool == "finish":
                break
            history.append((await self._take(decision)).model_copy(update={"decision": decision}))
        page = session.observation
        if history and asks_for_password(page) and refill.call_again(history[-1], page):
            raise Stop("denied", "the site still asks to sign in after `setup`")  # more tries may lock it

    async def refill(self, values: dict[str, str], until: int) -> None:
        """Give the page's fields the `values` that steps up to `until` had put there."""
        steps = refill.last_visit([step for number, step in self._run.numbered() if number <= until])
        untouched = refill.form_values(steps[0].observation) if steps else {}
        for field, step in {refill.field_of(step): step for step in steps}.items():
            if field and self._differs(field, values):
                await self._redo([step])
        # A widget may have set a field that no step named.
        if any(self._differs(field, values) for field in untouched if untouched[field] != values.get(field)):
            raise Stop("failed", f"cannot fill the form at {self._session.observation.url} as it was")

    async def redo_after(self, number: int) -> None:
        await self._redo([step for at, step in self._run.numbered(number) if not self._run.wrote_in(at)])

    def _differs(self, field: str, values: dict[str, str]) -> bool:
        now = refill.form_values(self._session.observation).get(field)
        return bool(values.get(field)) and now not in (None, values[field])

    async def _redo(self, steps: Sequence[Step], strict: bool = True) -> None:
        for step in steps:
            if step.error or step.decision.call.tool not in _MADE_AGAIN or self._is_already_so(step):
                continue
            call = refill.call_again(step, self._session.observation)
            problem = (await self.aside(call)).error if call else "its target is not on the page"
            if problem and strict and not self._only_dismissed(step):
                raise Stop("failed", f"cannot get back to where the run was: {step.decision.call}: {problem}")

    def _is_already_so(self, step: Step) -> bool:
        """A second click would clear a box that the site has remembered."""
        field = refill.field_of(step)
        if not field or step.decision.call.tool != "click":
            return False
        before = refill.form_values(step.observation)[field]
        return refill.form_values(self._session.observation).get(field, before) != before

    def _only_dismissed(self, step: Step) -> bool:
        """It closed a banner that has not come again: all else that the page offered then is still there."""
        later = [old for old in self._run.steps if old.counts]
        after = next((new for old, new in zip(later, later[1:], strict=False) if old is step), None)
        if after is None or refill.call_again(step, after.observation):
            return False
        then = {(element.role, element.name) for element in step.observation.elements}
        unchanged = refill.form_values(step.observation) == refill.form_values(after.observation)
        return unchanged and all((e.role, e.name) in then for e in after.observation.elements)

    async def _goto(self, url: str) -> Step:
        if "#" in url:  # from the same page it would only scroll
            await self._session.browser.page.goto("about:blank")
        return await self.aside(Call(tool="goto", arguments={"url": url}))

    async def _show(self, url: str, html: str) -> None:
        await state.show(self._session.browser.page, self._session.secrets.unmask(url), html)
        await self._session.browser.settle()
        await self._session.observe()
