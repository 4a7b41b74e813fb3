"""Lets a run go on after a stop or a write of unknown outcome: asks what was done, and undoes the rest."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

from vlagent.agent import refill
from vlagent.agent.anchors import Anchor, Anchors
from vlagent.agent.calling import ask_tool
from vlagent.agent.script import DONE, NOT_DONE, RETURN_TO, SIGNED_OUT, Script
from vlagent.agent.session import Session
from vlagent.agent.signin import is_sign_in_page
from vlagent.agent.stops import write_stop
from vlagent.agent.undo import first_disowned, undo
from vlagent.agent.wayback import WayBack
from vlagent.browser import state
from vlagent.core import Call, Decision, Policy, Step
from vlagent.errors import Stop
from vlagent.guard.ledger import Entry

UNAUTHORIZED = 401
_SIGNS_OUT = re.compile(r"(log|sign)[ _-]?(out|off)", re.IGNORECASE)


class Recovery:
    """`holds` says whether the run's conditions hold on the page that is on show."""

    def __init__(
        self,
        session: Session,
        policy: Policy,
        task: str,
        anchors: Anchors,
        holds: Callable[[], Awaitable[bool]],
        on_step: Callable[[Step], None],
    ) -> None:
        self._session, self._policy, self._task = session, policy, task
        self._run, self._anchors, self._holds = session.run, anchors, holds
        self._script = policy if isinstance(policy, Script) else None
        self._way = WayBack(session, on_step, self._script and self._script.setup())
        self._saved_page: Anchor | None = None
        self._lapses: Counter[int | None] = Counter()  # by stage

    @property
    def can_ask(self) -> bool:
        """Whether writes are in doubt, and the site can be asked about all of them."""
        doubts = self._doubts()
        return bool(doubts) and all(map(self._lookup, doubts))

    async def resume(self) -> None:
        """In a new browser."""
        final = [e for e in self._run.ledger if e.answer == "no" or e.is_work and e.outcome == "sent"]
        if stop := write_stop(final):
            raise stop
        anchor = self._anchors.rewind(first_disowned(self._run))
        await state.restore(self._session.browser.page, anchor.page, self._anchors.is_outdated)
        await self.go_on()

    async def go_on(self) -> None:
        self._way.begin()
        for entry in self._doubts():
            await self._resolve(entry)
        anchor = self._anchors.rewind(first_disowned(self._run))
        undo(self._run, anchor.step)
        await self._confirm_last()
        on_pages = (e for e in reversed(list(self._run.ledger)) if e.is_work and e.method != "TOOL")
        last = next((entry for entry in on_pages if not entry.is_rejected), None)
        if last and (last.step > anchor.step or not anchor.page.url):
            await self._past(last, anchor)
        else:
            await self._way.to_anchor(anchor)
            self._anchors.pass_over()
            self._saved_page = anchor if anchor.page.html is not None else None
        await self._account_for_dropped()

    async def renew(self, step: Step) -> bool:
        """Sign in again and undo the step, if it left a saved page and was turned away.

        A saved page is shown without asking the site, so only then can a lapsed session come to light.
        A flow with a `setup` signs in again after any step.
        """
        if self._has_lapsed(step):
            return await self._set_up_again(step)
        anchor, page = self._saved_page, self._session.observation
        if anchor is None or page.url == step.observation.url:
            return False
        self._saved_page, call = None, step.decision.call
        meant_to = _SIGNS_OUT.search(str(call)) or call.arguments.get("url") == page.url
        if meant_to or step.writes or not is_sign_in_page(self._run, page):
            return False
        step.counts = False
        self._run.store(len(self._run.steps))
        self._way.begin()
        await self._way.sign_in()
        await self._way.to_anchor(anchor)
        self._anchors.pass_over()
        return True

    async def skip(self, asked: Step) -> None:
        """The site already shows a step's work, so the page that would have followed never comes."""
        self._way.begin()
        urls = [asked.observation.url, asked.decision.call.arguments["url"], self._session.url or ""]
        await self._way.to_one_of(urls, lambda: self._fits(None))
        await self._anchors.note(always=True)

    def _has_lapsed(self, step: Step) -> bool:
        page, failure = self._session.observation, self._session.failure
        is_on_form = self._script.is_signed_out(page, self._run.history) if self._script else None
        if is_on_form is None or _SIGNS_OUT.search(str(step.decision.call)):
            return False
        if write_stop(entry for entry in self._run.ledger if entry.status != UNAUTHORIZED):
            return False
        moved = page.url != step.observation.url or is_on_form and page.text != step.observation.text
        asks = is_on_form or is_sign_in_page(self._run, page)
        return bool(moved and asks or failure and failure.status == UNAUTHORIZED)

    async def _set_up_again(self, step: Step) -> bool:
        """A write that was answered with the sign-in page may still have been done; a 401 says it was not."""
        number, ledger = len(self._run.steps), self._run.ledger
        writes = [entry for entry in ledger if entry.step == number and entry.is_work]
        for entry in writes:
            outcome = "unsent" if entry.status == UNAUTHORIZED else "unknown"
            ledger.update(entry, outcome=outcome, reason="the site asked to sign in again")
        if self._doubts() and not self.can_ask:
            return False
        self._lapses[step.decision.stage] += 1
        if self._lapses[step.decision.stage] >= max(self._session.options.retries, 2):
            raise Stop("denied", "the site still asks to sign in after `setup`")
        if not writes:
            step.counts = False
            self._run.store(number)
        self._way.begin()
        await self._way.sign_in()
        await self.go_on()
        return True

    def _doubts(self) -> list[Entry]:
        return [entry for entry in self._run.ledger if entry.outcome == "unknown" and entry.is_work]

    def _lookup(self, entry: Entry) -> Call | None:
        if self._script is None or entry.stage is None:
            return None
        return self._script.lookup(entry.stage, self._run.history)

    async def _ask_site(self, entry: Entry) -> str:
        if answer := await ask_tool(self._session, entry):
            return answer
        if not (call := self._lookup(entry)):
            return ""
        answer = (await self._way.aside(call)).result
        if answer == SIGNED_OUT and await self._way.sign_in():
            answer = (await self._way.aside(call)).result
        return answer

    async def _resolve(self, entry: Entry) -> None:
        answer, ledger = await self._ask_site(entry), self._run.ledger
        if answer == DONE:
            ledger.update(entry, outcome="sent", confirmed=True, reason="the site shows it")
        elif answer == NOT_DONE:
            ledger.update(entry, outcome="unsent", reason="the site does not show it")
            tries = [old for old in ledger if old.stage == entry.stage and old.step > self._run.earlier]
            if sum(old.outcome == "unsent" for old in tries) >= self._session.options.retries:
                raise Stop("failed", f"{entry} failed each time, and the site does not show it")
        else:
            ledger.update(entry, reason="the site could not tell" if answer else "")
            raise Stop("needs_review", "")  # the ledger gives the reason

    async def _confirm_last(self) -> None:
        """An answer says only that a write arrived. The page that said more may be gone."""
        last, history = self._run.last_work, self._run.numbered()
        if not (last and history and history[-1][0] == last.step) or last.confirmed or last.is_rejected:
            return
        if self._run.was_judged:
            return
        answer = await self._ask_site(last)
        if answer == DONE:
            self._run.ledger.update(last, confirmed=True, reason="the site shows it")
        elif answer == NOT_DONE:
            raise Stop("needs_review", f"the server answered {last}, but the site does not show it")

    async def _past(self, write: Entry, anchor: Anchor) -> None:
        """The page that followed a write was not kept, so look for one on which the run can go on."""
        step, lookup = self._run.steps[max(write.step, 1) - 1], self._lookup(write)
        urls = [write.location, "" if anchor.page.html else step.observation.url]
        urls += [lookup.arguments["url"] if lookup and write.confirmed else "", self._session.url or ""]
        found = await self._way.to_one_of(urls, lambda: self._fits(step))
        if not found and not await self._is_over():
            raise Stop("failed", f"{write} was sent, but the page that followed it cannot be opened again")
        if found and not write.navigates and not await self._starts_anew(write):
            await self._way.refill(refill.form_values(step.observation), until=write.step)
        await self._way.redo_after(write.step)
        await self._anchors.note(always=True)

    async def _fits(self, wrote: Step | None) -> bool:
        if self._script and not self._script.can_go_on(self._session.observation, self._run.history):
            return False
        if await self._holds() and not (self._script and self._script.steps_left(self._run.history)):
            return True
        call = await self._next_call()
        if call is None or call.tool == "finish":
            return False
        # On the form that has just been sent, its button would send it again, empty.
        return not (wrote and call.target and call == refill.call_again(wrote, self._session.observation))

    async def _is_over(self) -> bool:
        call = await self._next_call()
        return call is not None and call.tool == "finish"

    async def _starts_anew(self, write: Entry) -> bool:
        """Whether the fields set before the write are done with: the next call leaves, or sets one again."""
        call = await self._next_call()
        if call is None or call.tool in ("goto", RETURN_TO):
            return True
        field = refill.field_of(Step(observation=self._session.observation, decision=Decision(call=call)))
        visit = refill.last_visit([step for number, step in self._run.numbered() if number <= write.step])
        return field is not None and field in map(refill.field_of, visit)

    async def _next_call(self) -> Call | None:
        session = self._session
        with suppress(Stop):
            call = (
                await self._policy.decide(self._task, session.observation, self._run.history, session.tools)
            ).call
            return None if call.tool == "give_up" else call
        return None

    async def _account_for_dropped(self) -> None:
        """A write that came with one that was sent comes again only if its page sends it by itself."""
        gate, ledger = self._session.gate, self._run.ledger
        if not write_stop(ledger):
            return
        await gate.idle()
        entries = list(ledger)
        for at, entry in enumerate(entries):
            if entry.has_left or entry.superseded:
                continue
            if gate.is_read(entry) or any(later.is_like(entry) for later in entries[at + 1 :]):
                ledger.update(entry, superseded=True)
            elif entry.outcome == "held" and entry.answer:
                reason = "it cannot come again without an earlier write; do it by hand, then give --was-sent"
                ledger.update(entry, outcome="unsent", reason=reason)
        if stop := write_stop(ledger):
            raise stop
