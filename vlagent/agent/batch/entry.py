"""Starts or resumes a batch, or one of its rows."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from vlagent.agent.batch.job import BatchJob, Settings, find_batch
from vlagent.agent.batch.result import BatchResult
from vlagent.agent.batch.rows import Source
from vlagent.agent.batch.runner import Batch, OnRow
from vlagent.agent.batch.work import Work
from vlagent.agent.flows.file import Flow, read_flow
from vlagent.agent.job import Answer, Job
from vlagent.agent.options import RunOptions
from vlagent.agent.recording.accepting import seek_acceptance
from vlagent.agent.result import Result
from vlagent.agent.session import Session
from vlagent.errors import UsageError
from vlagent.guard.journal import Journal, StoredRun
from vlagent.guard.ownership import own

if TYPE_CHECKING:
    from vlagent.agent.agent import Agent, OnEnd, OnStep


async def replay_rows(
    agent: "Agent",
    flow: Flow | str | Path,
    url: str | None = None,
    *,
    rows: Source,
    id: str | None = None,
    key: str | Sequence[str] = (),
    workers: int | None = None,
    rate: float | None = None,
    results: str | Path | None = None,
    on_row: OnRow = None,
    on_step: "OnStep" = None,
    on_end: Callable[[BatchResult], None] | None = None,
    **options: Any,
) -> BatchResult:
    """Follow a flow once for each row that earlier runs have not done."""
    flow = flow if isinstance(flow, Flow) else read_flow(Path(flow))
    file = rows if isinstance(rows, str | Path) else None
    settings = Settings().updated(rows=file, key=key, workers=workers, rate=rate, results=results)
    flow, job, given = await _prepared(agent, flow, url or flow.url, agent.options.updated(**options))
    work = Work.of(flow, given.secrets_for(None).mask)
    with Journal.open() as journal, own(batch_id := find_batch(journal, job, work, id)):
        if (stored := journal.get(batch_id)) and not settings.key:
            settings.key = BatchJob.model_validate(stored.job).batch.key
        batch = Batch(agent, journal, batch_id, flow, given, job, settings, rows)
        return await batch.run(on_row, on_step, on_end)


async def resume_rows(
    agent: "Agent", id: str, *, on_step: "OnStep" = None, on_end: "OnEnd" = None, **options: Any
) -> Result | None:
    """None if the id is neither a batch's nor a row's. The rows are read from their file again."""
    with Journal.open() as journal:
        row = journal.row(id)
        if not (stored := journal.find(row.batch if row else id)).is_batch:
            return None
        if row and row.replaced_by:
            raise UsageError(f"job {id} has been replaced by {row.replaced_by}; resume that, or its batch")
        answers: list[Answer] = [name for name in get_args(Answer) if options.pop(name, False)]
        if len(answers) > 1:
            raise UsageError(f"{' and '.join(answers)} cannot go together".replace("_", "-"))
        if not row and answers in (["was_sent"], ["was_not_sent"]):
            raise UsageError(f"--{answers[0].replace('_', '-')} speaks of one row; give that row's id")
        answer, on_row = next(iter(answers), None), options.pop("on_row", None)
        with own(stored.id):
            batch = await _restored(agent, journal, stored, answer, options)
            if row and batch and (item := batch.item(row.id)):
                return await batch.run_one(item, answer, on_step, on_end)
            if row:  # the file has it no more, but its job has its values
                given = {name: value for name, value in options.items() if name not in Settings.model_fields}
                given |= dict.fromkeys(answers, True) | {"on_step": on_step, "on_end": on_end}
                return await agent.aresume(id, open_session=Session.open, **given)
            if not batch:
                raise UsageError(
                    f"the rows of batch {stored.id} are gone; replay them with --id {shlex.quote(stored.id)}"
                )
            batch.answer_held(answer)
            return await batch.run(on_row, on_step, on_end)


async def _restored(
    agent: "Agent", journal: Journal, stored: StoredRun, answer: Answer | None, options: dict[str, Any]
) -> Batch | None:
    earlier, options = BatchJob.model_validate(stored.job), dict(options)
    settings = earlier.batch.updated(**{name: options.pop(name, None) for name in Settings.model_fields})
    if not (settings.rows and settings.rows.is_file() and earlier.job.flow):
        return None
    agent = agent.for_job(earlier.job, stored.id)
    url, given = earlier.job.restored(agent.options.updated(**options), answer != "deny_pending")
    flow, job, given = await _prepared(agent, read_flow(earlier.job.flow), url, given)
    return Batch(agent, journal, stored.id, flow, given, job, settings, settings.rows)


async def _prepared(
    agent: "Agent", flow: Flow, url: str | None, options: RunOptions
) -> tuple[Flow, Job, RunOptions]:
    if options.save_flow or options.save_state:
        raise UsageError("a batch saves no flow and no storage state; do that in a single run")
    if url is not None and "@" in url:
        url, options = options.without_password(url)
    flow = replace(flow, url=url)
    await seek_acceptance(flow, options.accept)  # before a progress bar is in the way
    return flow, agent.new_job(f"Replay {flow.path.name}", url).described(options, flow), options
