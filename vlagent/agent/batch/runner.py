"""Hands the rows that are left to the workers, and keeps the batch's own record."""

import asyncio
import shlex
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from vlagent.agent.batch import plan
from vlagent.agent.batch.forgetting import forget, without
from vlagent.agent.batch.items import read_items, shares_login
from vlagent.agent.batch.job import BatchJob, Settings
from vlagent.agent.batch.login import Login
from vlagent.agent.batch.pace import LIKE_FAILURES, Pace
from vlagent.agent.batch.plan import Item
from vlagent.agent.batch.questions import Questions
from vlagent.agent.batch.rejection import note_rejection
from vlagent.agent.batch.result import BatchResult, RowResult, summed_up, write_results
from vlagent.agent.batch.rows import Row, Source
from vlagent.agent.batch.work import Work
from vlagent.agent.batch.worker import Worker
from vlagent.agent.flows import passwords
from vlagent.agent.flows.file import Flow
from vlagent.agent.job import Answer, Job
from vlagent.agent.options import RunOptions
from vlagent.agent.rehearsal import DRY_RUN
from vlagent.agent.result import Result
from vlagent.agent.run import Run
from vlagent.agent.script import HEAL
from vlagent.core import Observation
from vlagent.errors import UsageError
from vlagent.guard.journal import Journal, StoredRow

if TYPE_CHECKING:
    from vlagent.agent.agent import Agent, OnEnd, OnStep

OnRow = Callable[[RowResult, int, int], None] | None  # a row's result, rows tried so far, and rows to try
_SAVE_SHARE = 0.01  # of the time, at most, goes to rewriting the results file


class Batch:
    def __init__(
        self,
        agent: "Agent",
        journal: Journal,
        id: str,
        flow: Flow,
        options: RunOptions,
        job: Job,
        settings: Settings,
        rows: Source,
    ) -> None:
        self._agent, self._journal, self._id, self._options = agent, journal, id, options
        self._items, key = read_items(rows, flow, options, settings.key)
        self._key, self._results = key, settings.results_file(options.dry_run)
        self._job = BatchJob(task=f"{job.task} with {len(self._items)} rows", job=job, batch=settings)
        self._job.work = Work.of(flow, options.secrets_for(None).mask)
        if stored := journal.get(id):
            earlier = BatchJob.model_validate(stored.job)
            self._job.heals, self._job.passwords = earlier.heals, earlier.passwords
        self._flow = replace(flow, columns=frozenset(name for item in self._items for name in item.values))
        self._job.passwords |= set(passwords.plain_passwords(flow, self._flow.columns))
        self._refuse_passwords()
        self._login = Login() if shares_login(flow, options, self._items) else None
        self._pace, self._questions = Pace(settings.rate), Questions()
        self._notes = plan.plan(self._items, journal, id, key, job, options.dry_run)
        self._errors: list[UsageError] = []
        self._tried = 0
        self._next_save = 0.0

    def item(self, run_id: str) -> Item | None:
        return next((item for item in self._items if item.record and item.id == run_id), None)

    def answer_held(self, answer: Answer | None) -> None:
        """Say yes or no to every write that the rows have held so far."""
        held = [item for item in self._items if answer and item.todo == "go on" and item.is_held]
        if answer == "deny_pending" and not held:
            raise UsageError(f"batch {self._id} has no write that waits for approval")
        for item in held:
            item.answer = answer

    async def run_one(self, item: Item, answer: Answer | None, on_step: "OnStep", on_end: "OnEnd") -> Result:
        plan.take_answer(item, answer, self._journal)
        try:
            await self._run([item], None, on_step, None)
        finally:
            if on_end and item.result and not self._errors:
                on_end(self._with_steps(item.result))
        assert item.result
        return self._with_steps(item.result)

    async def run(
        self, on_row: OnRow, on_step: "OnStep", on_end: Callable[[BatchResult], None] | None
    ) -> BatchResult:
        return await self._run(self._items, on_row, on_step, on_end)

    async def _run(
        self,
        items: Sequence[Item],
        on_row: OnRow,
        on_step: "OnStep",
        on_end: Callable[[BatchResult], None] | None,
    ) -> BatchResult:
        started, left = time.monotonic(), [item for item in items if item.todo != "nothing"]
        if not self._options.dry_run:
            self._journal.begin(self._id, self._job.task, self._job.job.url or "", self._stored_job())

        def tried(row: RowResult) -> None:
            self._tried += 1
            self._save_now_and_then()
            if on_row:
                on_row(row, self._tried, len(left))

        queue, count = iter(left), min(self._job.batch.workers, len(left))
        workers = [asyncio.create_task(self._work(queue, tried, on_step)) for _ in range(count)]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                if not worker.cancelling():
                    worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)
            result = self._end(time.monotonic() - started)
            self._refuse_passwords()
            # The same error for every row is not about the rows.
            is_alike = len(self._errors) == self._tried and len(set(map(str, self._errors))) == 1
            if is_alike and all(item.outcome.exit_code for item in items):
                raise self._errors[0]
            if on_end:
                on_end(result)
        return result

    async def _work(
        self, queue: Iterator[Item], tried: Callable[[RowResult], None], on_step: "OnStep"
    ) -> None:
        worker = Worker(self._login, self._questions)
        try:
            for item in queue:
                await self._pace.wait()
                if self._pace.stopped_by or self._passwords_in_use:
                    return
                row = await self._do(item, worker, on_step)
                is_shown = self._options.dry_run and row.reason.startswith(DRY_RUN)
                # A row that fails as it did before must not keep the later ones from their turn for ever.
                if not (item.last and row.reason == item.last.reason or item.answer == "deny_pending"):
                    self._pace.note(None if is_shown or not row.exit_code else row, item.cells.values())
                tried(row)
                if self._pace.stopped_by:
                    return
        finally:
            await worker.close()

    async def _do(self, item: Item, worker: Worker, on_step: "OnStep") -> RowResult:
        def keep(result: Result) -> None:  # also when it is interrupted
            item.result = RowResult(**result.model_dump(exclude={"steps"}), line=item.row.line)
            if result.to_check:  # as any write is that was not verified
                note_rejection(item.result, Run(self._journal, result.id))
            self._keep_heals(result)
            self._job.passwords |= {name for name in item.values if passwords.refusal(name) in result.reason}

        keywords: dict[str, Any] = {
            name: getattr(self._options, name) for name in self._options.model_fields_set
        }
        keywords |= {"open_session": worker.open_session, "on_step": on_step, "on_end": keep}
        if item.answer:
            keywords[item.answer] = True
        if item.todo == "start" and not self._options.dry_run:
            self._enrol(item)
        try:
            if item.todo == "go on" and (item.answer or item.is_mended):
                await self._agent.aresume(item.id, **keywords)
            else:
                run_id = None if self._options.dry_run else item.id
                await self._agent.areplay(self._flow, values=item.values, id=run_id, **keywords)
        except UsageError as error:
            if item.answer:  # the row is as it was
                raise
            self._errors.append(error)
            item.end("failed", str(error))
        assert item.result
        return item.result

    def _keep_heals(self, result: Result) -> None:
        """So that later rows skip the wait and the model, and the flow with its diff is still this batch."""
        heals = [step.decision for step in result.steps if step.decision.call.tool == HEAL]
        found = {(h.stage or 0, h.call.arguments["label"]): h.call.arguments["now"] for h in heals}
        if result.diff:
            self._job.heals |= {(label, now) for (_, label), now in found.items()}
        if not result.exit_code:
            self._flow = replace(self._flow, healed={**self._flow.healed, **found})

    @property
    def _passwords_in_use(self) -> set[str]:
        return self._job.passwords & self._flow.columns

    def _refuse_passwords(self) -> None:
        if self._passwords_in_use:
            raise UsageError(passwords.refusal(min(self._passwords_in_use)))

    def _enrol(self, item: Item) -> None:
        """Before its job begins, so that no kill leaves a job that the batch does not know."""
        old = item.record.id if item.record else None
        if not old or self._journal.get(old):
            item.id = plan.free_id(plan.first_id(self._id, item.cells, self._key), self._journal)
        item.record = StoredRow(id=item.id, batch=self._id, cells=item.cells)
        self._journal.keep_row(item.record, replaces=old if old != item.id else None)

    def _rows(self) -> list[RowResult]:
        return [item.outcome for item in self._items]

    def _table(self) -> list[Row]:
        return [replace(item.row, cells=without(self._job.passwords, item.row.cells)) for item in self._items]

    def _save_now_and_then(self) -> None:
        if self._results and (began := time.monotonic()) >= self._next_save:
            with suppress(UsageError):  # it may be open in a spreadsheet; the end says so
                write_results(self._results, self._table(), self._rows())
            self._next_save = began + (time.monotonic() - began) / _SAVE_SHARE

    def _end(self, seconds: float) -> BatchResult:
        result = summed_up(self._id, self._rows(), self._options.dry_run)
        result.seconds, result.results = seconds, self._results
        result.to_check += self._notes
        again = f"run this again, or: vlagent resume {shlex.quote(self._id)}"
        if last := self._pace.stopped_by:
            result.status = last.status
            result.reason = f"stopped after {LIKE_FAILURES} rows in a row ended alike: {last.reason}"
        if result.exit_code and not self._options.dry_run:
            result.next = f"Each row that is not done says what it needs. To do only what is left, {again}"
        try:
            if self._results:
                write_results(self._results, self._table(), result.brief)
        except UsageError as error:
            result.to_check.append(str(error))
        if not self._options.dry_run:
            self._journal.end(
                self._id, result.status, result.for_journal(), Observation(), self._stored_job()
            )
            if self._passwords_in_use:
                forget(self._passwords_in_use, self._journal, self._id)
        return result

    def _stored_job(self) -> dict[str, Any]:
        return self._job.model_dump(mode="json")

    def _with_steps(self, row: RowResult) -> RowResult:
        return row.model_copy(update={"steps": [] if row.earlier else Run(self._journal, row.id).steps})
