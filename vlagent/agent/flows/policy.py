"""A flow as a policy. Each decision carries its stage, which is all the state that it needs."""

import hashlib
import re
import string
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote, urljoin

from vlagent.agent.flows import calls, mending, passwords
from vlagent.agent.flows.calls import failure
from vlagent.agent.flows.course import Course, Route, stage_of
from vlagent.agent.flows.flow import Flow, secret_names
from vlagent.agent.flows.memory import Memory
from vlagent.agent.flows.mending import LoadModel
from vlagent.agent.flows.overlooking import check_nothing_is_left
from vlagent.agent.flows.review import review
from vlagent.agent.flows.setup import is_its_form
from vlagent.agent.flows.step import DOUBTS, FlowStep
from vlagent.agent.flows.tools import FLOW_TOOLS
from vlagent.agent.options import RunOptions
from vlagent.agent.script import ASK_SITE, LIST_ROWS, Review, says_done
from vlagent.core import Call, Decision, Observation, Step, ToolSpec
from vlagent.toolbox import TOOLS

_NUMBER = re.compile(r"(\d+)\. ")


class FlowPolicy:
    """Needs a session with `FLOW_TOOLS`. `model` is called only for a `do` step or a changed target."""

    def __init__(
        self, flow: Flow, job_id: str, model: LoadModel | None = None, options: RunOptions | None = None
    ) -> None:
        self._flow, self._job_id, self._model = flow, job_id, model
        self._options, self._route = options or RunOptions(), Route(flow)
        self._memory = Memory(flow)

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        course = self._course(steps)
        self._check_last(course, observation, steps)
        answer = course.read[-1][1] if course.read else ""
        for stage in range(course.position, len(course.steps)):
            wanted, tries = course.wanted(stage), course.tries(stage)
            if not tries and (due := course.lookups.due(stage, steps)) is not None:
                plan = f"{stage + 1}. ask whether line {course.steps[due].line} has been done"
                return Decision(call=self._lookup(course, due, steps, settle=0), plan=plan, stage=stage)
            staged = {"stage": stage, "idempotency_key": self._idempotency_key(wanted)}
            if wanted.kind == "do":
                decision = await self._ask_model(wanted, observation, tries, tools)
                if decision.call.tool != "finish":
                    plan = f"{stage + 1}. {decision.plan or wanted}"
                    return decision.model_copy(update=staged | {"plan": plan})
                answer = decision.call.arguments.get("answer") or answer
            elif tries and tries[-1].error:
                raise failure(wanted, tries[-1].error)
            elif call := await self._call(course, stage, observation):
                only = mending.may_send(course, stage, has_goal=bool(self._options.until))
                decision = Decision(call=call, plan=f"{stage + 1}. {wanted}", only_sends=only)
                return decision.model_copy(update=staged)
        finish = Call(tool="finish", arguments={"answer": answer} if answer else {})
        return Decision(
            call=finish, plan=f"{len(course.steps) + 1}. the flow is over", stage=len(course.steps)
        )

    def steps_left(self, steps: Sequence[Step]) -> list[str]:
        course = self._course(steps)
        return [
            f"line {step.line}: {step}" for step in course.steps[course.position :] if step.kind != "effect"
        ]

    def may_end(self, steps: Sequence[Step]) -> bool:
        """Once the last step is done or with the model. An answer is handed over only by `finish`."""
        if steps and steps[-1].decision.call.tool == "finish":
            return True
        course = self._course(steps)
        left = course.steps[course.position :]
        with_model = len(left) == 1 and left[0].kind == "do" and bool(course.tries(course.position))
        return not course.read and (not left or with_model)

    def can_go_on(self, page: Observation, steps: Sequence[Step]) -> bool:
        course = self._course(steps)
        return course.position == len(course.steps) or not calls.missing_part(
            course.wanted(course.position), page
        )

    def lookup(self, stage: int, steps: Sequence[Step]) -> Call | None:
        course = self._course(steps)
        asked = stage < len(course.steps) and course.steps[stage].already_done
        call = self._lookup(course, stage, steps, asked.settle) if asked else None
        if call and course.steps[stage].kind == "do":
            call.arguments["absent"] = ""  # it may have sent many writes, and this speaks only of the last
        return call

    def setup(self) -> "FlowPolicy | None":
        alone = replace(self._flow, steps=self._flow.setup, is_only_setup=True)
        return FlowPolicy(alone, self._job_id, self._model, self._options) if alone.steps else None

    def is_signed_out(self, page: Observation, steps: Sequence[Step]) -> bool | None:
        setup = self._flow.setup
        if not (setup and steps) or (course := self._course(steps)).at(steps[-1]).index <= len(setup):
            return None
        return is_its_form(list(map(course.filled, setup)), page)

    def review(self, steps: Sequence[Step], succeeded: bool) -> Review:
        return review(self._course(steps), succeeded)

    def _course(self, steps: Sequence[Step]) -> Course:
        return Course(self._route, steps, secret_names(self._options.secrets))

    def _check_last(self, course: Course, page: Observation, steps: Sequence[Step]) -> None:
        if steps and steps[-1].decision.call.tool == ASK_SITE and steps[-1].error:
            raise failure(course.steps[steps[-1].decision.call.arguments["stage"]], steps[-1].error)
        if course.taken and (stage := stage_of(last := course.taken[-1])) < course.position:
            done = course.wanted(stage)
            miss = (
                calls.shortfall(done, last, page) or course.heals_of(stage) and mending.shortfall(done, last)
            )
            if miss and not says_done(steps[-1]):
                raise failure(done, miss)

    async def _call(self, course: Course, stage: int, page: Observation) -> Call | None:
        """None when there is nothing to do."""
        wanted = course.wanted(stage)
        if course.is_idle(stage):
            return None
        if wanted.kind in DOUBTS:
            check_nothing_is_left(wanted, page, self._memory)
            return None
        if not wanted.has_label:
            return calls.untargeted(
                wanted, self._flow, page, wanted.kind == "rows" and _wrote(course, wanted)
            )
        if part := calls.missing_part(wanted, page):
            has_goal = bool(self._options.until)
            return await mending.mend(course, stage, part, page, self._model, self._memory, has_goal)
        passwords.check_field(wanted, self._flow, page, self._job_id)
        return calls.targeted(wanted, self._flow, page)

    def _lookup(self, course: Course, stage: int, steps: Sequence[Step], settle: float) -> Call:
        asked = course.wanted(stage).already_done
        assert asked
        base = self._flow.url or next((step.observation.url for step in reversed(steps)), "")
        arguments = {"url": urljoin(base, asked.goto), "done": list(asked.done), "absent": asked.absent}
        return Call(tool=ASK_SITE, arguments=arguments | {"settle": settle, "stage": stage})

    def _idempotency_key(self, wanted: FlowStep) -> str:
        if wanted.idempotency_key != "true":
            return quote(wanted.idempotency_key, safe=string.punctuation)
        # A stage depends on what the page showed, and a label on healing; a key must not.
        written = self._flow.steps[wanted.index].subject
        subject = wanted.subject if "{" in written else written
        job = (self._job_id, self._flow.url, wanted.index, subject, *([wanted.scope] if wanted.scope else []))
        return hashlib.sha256(repr(job).encode()).hexdigest()[:32]

    async def _ask_model(
        self, wanted: FlowStep, observation: Observation, tries: list[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        """The model sees this part as a whole task of its own."""
        if self._model is None:
            raise failure(wanted, "there is no model to do it")
        history = [step.model_copy(update={"decision": _unnumbered(step.decision)}) for step in tries]
        return await (await self._model()).decide(wanted.subject, observation, history, for_a_model(tools))


def for_a_model(tools: Sequence[ToolSpec]) -> list[ToolSpec]:
    """Without those that only flows call."""
    usual, own = ({tool.spec.name: tool.spec for tool in group} for group in (TOOLS, FLOW_TOOLS))
    return [usual.get(t.name, t) for t in tools if t.name in usual or t.name not in own]


def _wrote(course: Course, each: FlowStep) -> bool:
    """Whether anything was sent since this `each` last listed its rows."""
    for step in reversed(course.taken):
        if step.writes or step.decision.call.tool == LIST_ROWS and course.at(step).index == each.index:
            return bool(step.writes)
    return False


def _unnumbered(decision: Decision) -> Decision:
    return decision.model_copy(update={"plan": _NUMBER.sub("", decision.plan, count=1)})
