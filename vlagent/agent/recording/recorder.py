"""`vlagent record`: puts what a person does in the journal as steps, and ends with their flow."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from vlagent.agent.captcha import is_widget
from vlagent.agent.cause import control_of_call, wording_of
from vlagent.agent.cleaning import clean_texts, well_formed
from vlagent.agent.effect import describe_effect
from vlagent.agent.options import RunOptions
from vlagent.agent.recording.drafting import Surroundings
from vlagent.agent.recording.ending import ended
from vlagent.agent.recording.opening import persons_browser
from vlagent.agent.recording.saving import check_free, save_flow
from vlagent.agent.recording.transcript import Move, Transcript
from vlagent.agent.result import Result
from vlagent.agent.run import Run
from vlagent.agent.session import workspace_of
from vlagent.browser.watching.browser import Heard, PersonsBrowser
from vlagent.core import Decision, Observation, Step
from vlagent.guard.actions import Action
from vlagent.guard.journal import Journal, StoredRun, new_id
from vlagent.guard.ownership import own
from vlagent.guard.secrets import Secrets
from vlagent.guard.witness import Witness

PLAN = "a person did it"
_TASK = "Record "
_LAST_WAIT_SECONDS = 5.0


def is_recording(run: StoredRun) -> bool:
    return run.task.startswith(_TASK) and not run.job


async def record(
    url: str,
    out: Path,
    options: RunOptions,
    stop: threading.Event,
    on_ready: Callable[[PersonsBrowser], None],
    on_step: Callable[[Step], None] = lambda step: None,
) -> tuple[Result, Path | None]:
    """Until the window closes or `stop` is set. Gives the run, and the flow's file if anything was done."""
    check_free(out)
    url, options = options.without_password(url)
    secrets, run_id, started = options.secrets_for(url), new_id(), time.monotonic()
    witness = Witness(url, secrets)
    with Journal.open() as journal, own(run_id), workspace_of(options.workspace, run_id) as workspace:
        run = Run(journal, run_id)
        witness.writes.ledger = run.ledger
        async with persons_browser(url, options, witness, secrets, workspace) as browser:
            await browser.listen()
            journal.begin(run_id, f"{_TASK}{out.name}", secrets.mask(url))
            run.begun = True
            recorder = _Recorder(browser, witness, run, secrets, on_step)
            on_ready(browser)
            try:
                await recorder.follow(stop)
            finally:  # whatever has ended it, what was done until then is kept
                result = Result(id=run_id, status="finished", steps=run.steps, to_check=recorder.notes)
                hosts = {name: witness.hosts_seen(name != "allow") for name in ("allow", "allow_assets")}
                around = Surroundings(
                    url, recorder.page, secrets, options.until, hosts, list(run.ledger), workspace
                )
                path = save_flow(out, result, around)
                result.evidence += [f"saved {workspace / name}" for name in recorder.downloads]
                result.seconds = time.monotonic() - started
                outcome = result.model_dump(mode="json", exclude={"steps"})
                journal.end(run_id, result.status, outcome, recorder.page, {})
    return result, path


class _Recorder:
    def __init__(
        self,
        browser: PersonsBrowser,
        witness: Witness,
        run: Run,
        secrets: Secrets,
        on_step: Callable[[Step], None],
    ) -> None:
        self._browser, self._witness, self._run, self._secrets = browser, witness, run, secrets
        self._on_step, self._transcript = on_step, Transcript(browser, secrets)
        self._open: Move | None = None  # a step ends when the next begins
        self._times: list[float] = []  # when each step began
        self.page = Observation()  # after the last step
        self.notes: list[str] = []
        self.downloads: list[str] = []

    async def follow(self, stop: threading.Event) -> None:
        browser = self._browser
        ending = asyncio.create_task(ended(stop, browser.closed))
        try:
            while not ending.done():
                with suppress(TimeoutError):
                    await self._take(await asyncio.wait_for(browser.heard.get(), 0.1))
            with suppress(TimeoutError):
                await asyncio.wait_for(browser.settler.settle(browser.page), _LAST_WAIT_SECONDS)
            while not browser.heard.empty():
                await self._take(browser.heard.get_nowait())
        finally:
            ending.cancel()
            self._transcript.hide_secret()
            await browser.glance()
            await self._close(self._transcript.now(browser.page, time.time()), time.time())
            await self._name_downloads()
            for number, step in enumerate(self._run.steps, 1):  # a secret may have shown before it was typed
                self._run.store(number, clean_texts(step, self._clean))

    async def _take(self, heard: Heard) -> None:
        if heard.completion:
            await heard.completion
        try:
            moves = self._transcript.take(heard)
        except (ValueError, LookupError, TypeError):  # a page's scripts can spoil its own description
            self.notes.append(
                f"a {heard.deed.kind} on {heard.deed.origin} was not recorded: the page cannot be read"
            )
            return
        for move in moves:
            await self._close(move.sight.observation, move.began)
            self._open = move

    async def _close(self, after: Observation, until: float) -> None:
        move, self._open = self._open, None
        self.page = clean_texts(after.model_copy(deep=True), self._clean)
        if move is None:
            await self._witness.judge(Action(), until)  # what the first page sent as it loaded
            return
        decision = Decision(call=move.call, plan=PLAN)
        step = Step(observation=move.sight.observation, decision=decision, seconds=until - move.began)
        step = clean_texts(step.model_copy(deep=True), self._clean)
        step.effect = step.decision.expected = describe_effect(step.observation, self.page)
        if move.deed.count > 1:
            self.notes.append(f"{move.deed.count} files were chosen at once; the flow uploads only the first")
        with self._run.taking(step) as number:
            self._times.append(move.began)
            control = control_of_call(step.decision.call, step.observation)
            action = Action(number, label=wording_of(control) if control else "")
            step.writes = await self._witness.judge(action, until)
            is_captcha = move.sight.view and is_widget(move.sight.view.frame)
            step.counts = not (is_captcha or _is_slip(step, move))
        self._on_step(step)

    async def _name_downloads(self) -> None:
        """A file may come long after the click that asked for it."""
        for url, came, saving in self._browser.fetched:
            asked = self._witness.asked_at(url) or came
            earlier = [
                step for step, began in zip(self._run.steps, self._times, strict=True) if began <= asked
            ]
            await asyncio.wait([saving], timeout=_LAST_WAIT_SECONDS)
            name = saving.result() if saving.done() else ""
            self.downloads += filter(None, [name])
            if earlier and (step := earlier[-1]).decision.call.tool == "click":
                step.decision.call.tool, step.decision.call.arguments, step.counts = "download", {}, True
                step.result = f"saved {name}" if name else ""
                step.effect = step.decision.expected = f"downloaded {name or 'a file'}"

    def _clean(self, text: str) -> str:
        return self._secrets.mask(well_formed(text))


def _is_slip(step: Step, move: Move) -> bool:
    """It was taken back, or was a click on nothing that did nothing, or on a list that was left as it was."""
    if step.writes or step.decision.call.tool != "click":
        return move.is_withdrawn and not step.writes
    if control := move.sight.control:
        return move.is_withdrawn or control.role in ("select", "file")
    return move.is_withdrawn or step.effect in ("nothing changed", "the view moved")
