"""The calls of a session. Each `act` is one run in the journal, inside the usual guards."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from playwright.async_api import Page

from vlagent.agent.background import run_blocking
from vlagent.agent.conditions import Goal
from vlagent.agent.flows.mending import LoadModel
from vlagent.agent.flows.policy import FlowPolicy, for_a_model
from vlagent.agent.flows.preparing import options_for
from vlagent.agent.flows.values import as_texts, fill
from vlagent.agent.interactive import looking, remembering
from vlagent.agent.interactive.cache import ActCache, Steps
from vlagent.agent.interactive.failures import ActFailed, CheckFailed
from vlagent.agent.loop import run_loop
from vlagent.agent.options import RunOptions
from vlagent.agent.result import Result
from vlagent.agent.session import Session
from vlagent.core import Decision, Element, Observation, Policy, Step, ToolSpec
from vlagent.errors import Stop, ToolError, UsageError
from vlagent.guard.actions import Action
from vlagent.toolbox.context import Context

_STALE = (
    "These steps came from {path}. If the page has changed, allow healing (--vlagent-heal), or delete them."
)


class AsyncSession:
    def __init__(self, session: Session, model: LoadModel, cache: ActCache | None) -> None:
        self._session, self._model, self._cache = session, model, cache

    @property
    def page(self) -> Page:
        """Playwright's page of the active tab. What it sends passes the same guards."""
        return self._session.browser.page

    async def act(
        self,
        task: str,
        *,
        values: Mapping[str, Any] | None = None,
        until: str | Sequence[str] = (),
        max_steps: int | None = None,
    ) -> Result:
        """Do `task` from the present page, or raise ActFailed. `values` fills in its `{names}`."""
        __tracebackhide__ = True
        if not task.strip():
            raise UsageError("the task is empty")
        session, cache, given = self._session, self._cache, as_texts(values or {})
        options = session.options.updated(until=until, max_steps=max_steps)
        worded = session.clean(fill(task, given))
        # Steps that cannot be told in names hold for these very values.
        keys = [cache.key(key) for key in dict.fromkeys([session.clean(task), worded])] if cache else []
        for key in keys:
            if cache and (steps := cache.get(key)):
                return await self._replay(cache, key, steps, worded, given, options)
        if cache and cache.mode == "frozen":
            raise CheckFailed(f"{cache.path} has no steps for {keys[0]!r}, and the cache is frozen")
        result = await self._run(_Unaided(await self._model()), worded, options)
        if cache and cache.mode != "off" and not options.dry_run:
            if obstacle := remembering.obstacle(result, session):
                warnings.warn(f"an act is not cached, because {obstacle}", stacklevel=2)
            elif steps := remembering.steps_of(result, session):
                named = remembering.with_names(steps, task, given)
                cache.put(keys[0] if named else keys[-1], named or steps)
        return result

    async def read(self, what: str, within: str = "") -> str:
        """The value of the field with this label, or the text printed after it."""
        __tracebackhide__ = True
        with self._failing(f"cannot read {what!r}"):
            return await looking.read(self._session, what, within, self._model)

    async def locate(self, what: str, within: str = "") -> Element:
        """The one control with this label or description: its role, name, value, state and box."""
        __tracebackhide__ = True
        with self._failing(f"cannot locate {what!r}"):
            return await looking.locate(self._session, what, within, self._model)

    async def check(self, condition: str, *more: str) -> bool:
        """True once conditions such as text=Saved all hold; CheckFailed if they do not within 5 seconds."""
        __tracebackhide__ = True

        async def look() -> Context:
            await self._session.observe()
            return self._session.context

        with self._failing("the check failed"):
            await Goal([condition, *more]).wait(look)
        return True

    async def goto(self, url: str) -> None:
        __tracebackhide__ = True
        with self._failing(f"cannot open {url}"):
            await self._session.browser.goto(url)
            await self._session.browser.settle()

    async def _replay(
        self, cache: ActCache, key: str, steps: Steps, task: str, values: dict[str, Any], options: RunOptions
    ) -> Result:
        __tracebackhide__ = True
        flow = replace(cache.flow(key, steps).bound(values, options.secrets), url=self._session.url)
        options = options_for(flow, options)
        model = self._model if cache.heal or flow.needs_model else None
        stale = "" if cache.heal else _STALE.format(path=cache.path)
        result = await self._run(FlowPolicy(flow, self._session.run.id, model, options), task, options, stale)
        if heals := remembering.heals_in(result):
            changes = ", ".join(f'"{old}" is now "{new}"' for old, new in heals.items())
            if not cache.heal:
                raise CheckFailed(f"{task!r} had to be healed: {changes}. {stale}")
            warnings.warn(f"{task!r} was healed: {changes}", stacklevel=3)
            cache.put(key, remembering.healed(steps, heals))
        return result

    async def _run(self, policy: Policy, task: str, options: RunOptions, stale: str = "") -> Result:
        __tracebackhide__ = True
        self._new_run()
        try:
            result = await run_loop(
                self._session, policy, task, until=options.until, max_steps=options.max_steps
            )
        finally:
            self._new_run()  # so that approved writes of the caller's own can leave
        if result.exit_code:
            raise ActFailed(task, result, stale if result.status == "failed" else "")
        return result

    def _new_run(self) -> None:
        session = self._session
        session.gate.writes.closed, session.gate.actions.last = True, Action()
        session.open_run()
        session.gate.take_writes()

    @contextmanager
    def _failing(self, what: str) -> Iterator[None]:
        __tracebackhide__ = True
        try:
            yield
        except (Stop, ToolError) as error:
            raise CheckFailed(self._session.clean(f"{what}: {error} (at {self.page.url})")) from None


class BlockingSession:
    """`AsyncSession`, for code that is not async. It has no `page`, since that lives on another thread."""

    def __init__(self, session: AsyncSession) -> None:
        self._session = session

    def act(self, task: str, **options: Any) -> Result:
        __tracebackhide__ = True
        return run_blocking(self._session.act(task, **options))

    def read(self, what: str, within: str = "") -> str:
        __tracebackhide__ = True
        return run_blocking(self._session.read(what, within))

    def locate(self, what: str, within: str = "") -> Element:
        __tracebackhide__ = True
        return run_blocking(self._session.locate(what, within))

    def check(self, condition: str, *more: str) -> bool:
        __tracebackhide__ = True
        return run_blocking(self._session.check(condition, *more))

    def goto(self, url: str) -> None:
        __tracebackhide__ = True
        run_blocking(self._session.goto(url))


class _Unaided:
    """A model is not shown the tools that the session has for cached steps."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        return await self._policy.decide(task, observation, steps, for_a_model(tools))
