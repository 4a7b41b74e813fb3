"""`Agent`: the Python face of `vlagent run`, `replay` and `resume`."""

import asyncio
import copy
import json
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, get_args

from vlagent.agent import job as jobs
from vlagent.agent.background import run_blocking
from vlagent.agent.flows.file import Flow, read_flow
from vlagent.agent.flows.policy import FlowPolicy
from vlagent.agent.flows.preparing import options_for
from vlagent.agent.flows.tools import FLOW_TOOLS
from vlagent.agent.interactive.opening import Opening
from vlagent.agent.job import Answer, Job
from vlagent.agent.loop import run_loop
from vlagent.agent.options import RunOptions
from vlagent.agent.recording.accepting import with_accepted
from vlagent.agent.recording.saving import saving_flow
from vlagent.agent.result import Result
from vlagent.agent.run import Run
from vlagent.agent.session import Session
from vlagent.agent.team.policy import TeamPolicy, team_tools
from vlagent.agent.terminal import Terminal, has_terminal
from vlagent.core import Policy, Step
from vlagent.errors import UsageError
from vlagent.guard.home import write_privately
from vlagent.guard.journal import Journal, check_id, new_id
from vlagent.guard.ownership import own
from vlagent.guard.person import Ask
from vlagent.model.choice import LargerModel, choose_models
from vlagent.toolbox.families import TEAM, parted
from vlagent.toolbox.tool import Tool

OnStep = Callable[[Step], None] | None
OnEnd = Callable[[Result], None] | None
OpenSession = Callable[..., Any]  # `Session.open`, or a batch worker's stand-in
_loading = threading.Lock()  # runs that start together share one model


@dataclass
class _Attempt:
    id: str
    job: Job
    url: str | None  # the job's, with no secret masked
    options: RunOptions
    flow: Flow | None
    on_step: OnStep
    on_end: OnEnd
    open_session: OpenSession


class Agent:
    """Runs tasks, each in a fresh browser. The model loads once, during the first run that needs it.

    `options` are the fields of `RunOptions`, and each run may replace any of them. `ask` is asked about
    writes that `approve` does not cover; by default that is the person at the terminal, if there is one.
    `tools` are functions under `@tool`, Python files that hold some, or families such as "files".
    """

    def __init__(
        self,
        model: str | Path | None = None,
        policy: Policy | None = None,
        tools: Sequence[Tool | str | Path] | str | None = None,
        *,
        base_url: str | None = None,
        fallback_model: str | Path | None = None,
        price: str | None = None,
        context_tokens: int | None = None,
        device: str | None = None,
        ask: Ask | None = None,
        **options: Any,
    ) -> None:
        if model and policy:
            raise UsageError("give a model or a policy, not both")
        self._model, self._larger = choose_models(model, base_url, fallback_model, price, context_tokens)
        own, named = parted(tools)
        self.options = RunOptions().updated(**options).updated(toolbox=named or None)
        self._device, self._policy, self._tools, self._ask = device, policy, tuple(own), ask
        self._own_parts = [f"the tool {tool.spec.name}" for tool in own] + ["a policy"] * bool(policy)

    def run(self, task: str, url: str | None = None, **options: Any) -> Result:
        """`arun`, for code that is not async. It works in Jupyter too."""
        return run_blocking(self.arun(task, url, **options))

    async def arun(self, task: str, url: str | None = None, **options: Any) -> Result:
        """Do `task`, starting at `url`. Bad input raises UsageError; every other ending is a `Result`.

        With an `id` that has run before, it does only what is left.
        """
        if not task.strip():
            raise UsageError("the task is empty")
        return await self._start(task, url, None, **options)

    def replay(self, flow: str | Path | Flow, url: str | None = None, **options: Any) -> Result:
        """`areplay`, for code that is not async."""
        return run_blocking(self.areplay(flow, url, **options))

    async def areplay(self, flow: str | Path | Flow, url: str | None = None, **options: Any) -> Result:
        """Follow a flow file, from `url` if given. `values` fills in its `{names}`.

        The model loads only for a `do` step, or a target that has changed.
        """
        script = flow if isinstance(flow, Flow) else read_flow(Path(flow))
        if options.get("rows") is not None:
            from vlagent.agent.batch import replay_rows

            return await replay_rows(self, script, url, **options)
        secrets = self.options.updated(secrets=options.get("secrets")).secrets
        script = replace(script, url=None if url else script.url).bound(options.pop("values", None), secrets)
        return await self._start(f"Replay {script.path.name}", url or script.address, script, **options)

    def resume(self, id: str, **options: Any) -> Result:
        """`aresume`, for code that is not async."""
        return run_blocking(self.aresume(id, **options))

    async def aresume(
        self, id: str, *, on_step: OnStep = None, on_end: OnEnd = None, **options: Any
    ) -> Result:
        """Go on with a stopped run. One of the keywords in `Answer` may be true."""
        if self.options.updated(dry_run=options.get("dry_run")).dry_run:
            raise UsageError("a job cannot be resumed as a dry run")
        if not (open_session := options.pop("open_session", None)):
            from vlagent.agent.batch import resume_rows

            if result := await resume_rows(self, id, on_step=on_step, on_end=on_end, **options):
                return result  # the id is a batch's or a row's
        answers: list[Answer] = [name for name in get_args(Answer) if options.pop(name, False)]
        if len(answers) > 1:
            raise UsageError(f"{' and '.join(answers)} cannot go together".replace("_", "-"))
        with Journal.open() as journal, own(run_id := journal.find(id).id):
            stored = journal.find(run_id)
            if stored.is_over:
                return _told_again(journal, run_id, on_end)
            if not stored.job:
                raise UsageError(f"run {run_id} cannot be resumed; only a real run or replay can")
            earlier, run = Job.model_validate(stored.job), Run(journal, run_id)
            agent = self.for_job(earlier, run_id)
            url, given = earlier.restored(self.options.updated(**options), answers != ["deny_pending"])
            flow = earlier.flow_again(url, given)
            job = earlier.with_models(agent._model, agent._larger).described(given, flow)
            jobs.check_edits(earlier, job, flow, run)
            if answers:
                jobs.apply(answers[0], run, stored.status)
            attempt = _Attempt(run_id, job, url, given, flow, on_step, on_end, open_session or Session.open)
            return await self._work(attempt)

    def session(self, url: str, **options: Any) -> Opening:
        """A browser at `url` to `act`, `read`, `check` and `locate` in, for `with` or `async with`."""
        return Opening(self, self._tools, self._ask, url, None, **options)

    def attach(self, page: Any, **options: Any) -> Opening:
        """`session`, for `async with`, on the caller's Playwright page. Fewer guards hold there."""
        return Opening(self, self._tools, self._ask, page.url, page, **options)

    def new_job(self, task: str, url: str | None) -> Job:
        return Job(task=task, url=url, model=self._model, larger=self._larger, own_parts=self._own_parts)

    def for_job(self, earlier: Job, run_id: str) -> "Agent":
        """This agent, with the job's model unless it has its own."""
        if missing := [part for part in earlier.own_parts if part not in self._own_parts]:
            raise UsageError(f"job {run_id} had {missing[0]} of its own; use Agent(...).resume with it")
        agent = copy.copy(self)
        merged = earlier.with_models(self._model, self._larger)
        agent._model, agent._larger = merged.model, merged.larger
        return agent

    async def _start(
        self,
        task: str,
        url: str | None,
        flow: Flow | None,
        *,
        id: str | None = None,
        on_step: OnStep = None,
        on_end: OnEnd = None,
        open_session: OpenSession = Session.open,
        **options: Any,
    ) -> Result:
        run_id, given = new_id() if id is None else check_id(id), self.options.updated(**options)
        if url is not None:
            url, given = given.without_password(url)
        flow = flow and replace(flow, url=url)
        job = self.new_job(task, url).described(given, flow)
        with Journal.open() as journal, own(run_id):
            if stored := journal.get(run_id):
                earlier = Job.model_validate(stored.job or {"task": stored.task})
                if part := earlier.difference(job, stored.is_over):
                    raise UsageError(f"the id {run_id} belongs to a job with {part}; choose another id")
                if stored.is_over:
                    return _told_again(journal, run_id, on_end)
            run_id = new_id() if given.dry_run else run_id  # the job itself is still to be done
            return await self._work(_Attempt(run_id, job, url, given, flow, on_step, on_end, open_session))

    async def _work(self, attempt: _Attempt) -> Result:
        flow, job = attempt.flow, attempt.job
        options = await with_accepted(flow, options_for(flow, attempt.options)) if flow else attempt.options
        tools = (*self._tools, *(FLOW_TOOLS if flow else ()), *team_tools(options, is_flow=bool(flow)))
        if job.larger:
            job.larger.check_cost_limit(options.max_cost)
        terminal = Terminal() if has_terminal() and not self._ask else None
        ask, ask_host = (terminal.ask_write, terminal.ask_host) if terminal else (self._ask, None)
        loading = asyncio.ensure_future(self._policy_for(attempt, options))  # while the browser starts
        try:
            opening = attempt.open_session(attempt.url, options, tools, ask, ask_host, attempt.id)
            async with opening as session:
                # What reading a document costs is not counted, so under a limit it stays local.
                session.reader = job.acting_model if options.max_cost is None else None
                callbacks: dict[str, Any] = {
                    "on_step": attempt.on_step,
                    "on_end": saving_flow(session, attempt.on_end),
                }
                kept = None if options.dry_run else job
                result = await run_loop(session, await loading, job.task, job=kept, **callbacks)
                if options.save_state and result.exit_code == 0:
                    state = await session.browser.context.storage_state()
                    write_privately(options.save_state, json.dumps(state))
                return result
        finally:
            loading.cancel()
            await asyncio.gather(loading, return_exceptions=True)

    async def _policy_for(self, attempt: _Attempt, options: RunOptions) -> Policy:
        if not attempt.flow:
            policy = await self.model_policy(attempt.job)
            return TeamPolicy(policy, bool(attempt.job.acting_model)) if TEAM in options.toolbox else policy
        model = cache(lambda: asyncio.ensure_future(self.model_policy(attempt.job)))
        if attempt.flow.needs_model:
            await model()
        return FlowPolicy(attempt.flow, attempt.id, model, options)

    async def model_policy(self, job: Job) -> Policy:
        """The model that acts for a job, loaded off the event loop."""
        if job.larger and not job.larger.is_fallback:
            return await asyncio.to_thread(_load_larger, job.larger, self._device, None)
        first = self._policy or await asyncio.to_thread(_load_model, job.model, self._device)
        return await asyncio.to_thread(_load_larger, job.larger, self._device, first) if job.larger else first


def _told_again(journal: Journal, run_id: str, on_end: OnEnd) -> Result:
    """A job that is over gives its result again, and opens no browser."""
    stored = journal.find(run_id)
    result = Result.model_validate(stored.outcome)
    result.evidence.append(f"this job, begun {stored.started:%Y-%m-%d %H:%M} UTC, was not run again")
    if on_end:
        on_end(result)
    return result


def _load_larger(model: LargerModel, device: str | None, first: Policy | None) -> Policy:
    from vlagent.agent.larger.loading import larger_policy

    with _loading:
        return larger_policy(model, device, first)


def _load_model(model: str | None, device: str | None) -> Policy:
    from vlagent.agent.builtin import load_policy  # imports torch

    with _loading:
        return load_policy(model, device)
