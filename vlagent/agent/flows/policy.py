"""A flow as a policy. Each decision carries its stage, which is all the state that it needs."""

import hashlib
import re
import string
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote, urljoin

from vlagent.agent.flows import labels
from vlagent.agent.flows.file import PLACEHOLDER, Flow, FlowStep
from vlagent.agent.flows.lookups import Lookups
from vlagent.agent.flows.preparing import file_beside
from vlagent.agent.flows.tools import FLOW_TOOLS
from vlagent.agent.script import ASK_SITE, says_done
from vlagent.core import Call, Decision, Element, Observation, Policy, Step, ToolSpec
from vlagent.errors import Stop

_NUMBER = re.compile(r"(\d+)\. ")
_PLAIN_TEXTS = ("value", "within", "idempotency_key")
_VALUE_NAMES = {"type": "text", "select": "option", "upload": "path"}


class FlowPolicy:
    """Needs a session with `FLOW_TOOLS`. `model` is the policy that takes the `do` steps."""

    def __init__(self, flow: Flow, job_id: str, model: Policy | None = None) -> None:
        self._flow, self._job_id, self._model = flow, job_id, model
        self._lookups = Lookups(flow)

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        read, names = self._read_so_far(steps), self._names(steps)
        answer = read[-1][1] if read else ""
        position = self._position(steps)
        if steps and steps[-1].decision.call.tool == ASK_SITE and steps[-1].error:
            raise self._stop(self._flow.steps[steps[-1].decision.call.arguments["stage"]], steps[-1].error)
        if (taken := _taken(steps)) and _index(taken[-1]) < position and not says_done(steps[-1]):
            done = _filled(self._flow.steps[_index(taken[-1])], names)
            if miss := _miss(done, taken[-1], observation):
                raise self._stop(done, miss)
        for index in range(position, len(self._flow.steps)):
            wanted = _filled(self._flow.steps[index], names)
            tries = [step for step in taken if _index(step) == index]
            if not tries and (due := self._lookups.due(index, steps)) is not None:
                plan = f"{index + 1}. ask whether line {self._flow.steps[due].line} has been done"
                return Decision(call=self._lookup(due, steps, settle=0), plan=plan, stage=index)
            staged = {"stage": index, "idempotency_key": self._idempotency_key(wanted, index)}
            if wanted.kind == "do":
                decision = await self._ask_model(wanted, observation, tries, tools)
                if decision.call.tool != "finish":
                    plan = f"{index + 1}. {decision.plan or wanted}"
                    return decision.model_copy(update=staged | {"plan": plan})
                answer = decision.call.arguments.get("answer") or answer
            elif tries and tries[-1].error:
                raise self._stop(wanted, tries[-1].error)
            elif call := self._call(wanted, observation, waited=bool(tries)):
                return Decision(call=call, plan=f"{index + 1}. {wanted}").model_copy(update=staged)
        finish = Call(tool="finish", arguments={"answer": answer} if answer else {})
        end = len(self._flow.steps)
        return Decision(call=finish, plan=f"{end + 1}. the flow is over", stage=end)

    def steps_left(self, steps: Sequence[Step]) -> list[str]:
        return [f"line {step.line}: {step}" for step in self._flow.steps[self._position(steps) :]]

    def may_end(self, steps: Sequence[Step]) -> bool:
        """Once the last step is done or with the model. An answer is handed over only by `finish`."""
        left = self._flow.steps[self._position(steps) :]
        if steps and steps[-1].decision.call.tool == "finish":
            return True
        if self._read_so_far(steps):
            return False
        begun = any(_index(step) == self._position(steps) for step in _taken(steps))
        return not left or len(left) == 1 and left[0].kind == "do" and begun

    def can_go_on(self, page: Observation, steps: Sequence[Step]) -> bool:
        for step in self._flow.steps[self._position(steps) :][:1]:
            wanted = _filled(step, self._names(steps))
            return not step.has_label or labels.is_there(page, wanted.kind, wanted.subject, wanted.within)
        return True

    def lookup(self, stage: int, steps: Sequence[Step]) -> Call | None:
        asked = stage < len(self._flow.steps) and self._flow.steps[stage].already_done
        call = self._lookup(stage, steps, asked.settle) if asked else None
        if call and self._flow.steps[stage].kind == "do":
            call.arguments["absent"] = ""  # it may have sent many writes, and this speaks only of the last
        return call

    def _lookup(self, stage: int, steps: Sequence[Step], settle: float) -> Call:
        asked, names = self._flow.steps[stage].already_done, self._names(steps)
        assert asked
        base = self._flow.url or next((step.observation.url for step in reversed(steps)), "")
        arguments = {
            "url": urljoin(base, _fill(asked.goto, names, "address")),
            "done": [_fill(each, names, each.partition("=")[0]) for each in asked.done],
            "absent": _fill(asked.absent, names, asked.absent.partition("=")[0]),
        }
        return Call(tool=ASK_SITE, arguments=arguments | {"settle": settle, "stage": stage})

    def _idempotency_key(self, wanted: FlowStep, stage: int) -> str:
        if wanted.idempotency_key != "true":
            return quote(wanted.idempotency_key, safe=string.punctuation)
        job = (self._job_id, self._flow.url, stage, wanted.subject)
        return hashlib.sha256(repr(job).encode()).hexdigest()[:32]

    def _position(self, steps: Sequence[Step]) -> int:
        """The index of the first flow step that is not over."""
        if not steps:
            return 0
        last, index = steps[-1], _index(steps[-1])
        if index == len(self._flow.steps):
            return index
        is_do, tool = self._flow.steps[index].kind == "do", last.decision.call.tool
        if tool != ASK_SITE and says_done(last) and (not is_do or self._flow.steps[index].already_done):
            index = self._lookups.after(index)
        elif not (is_do or last.error or tool in ("wait_for", ASK_SITE)):
            index += 1
        return self._lookups.skip(index, steps)

    def _names(self, steps: Sequence[Step]) -> dict[str, str]:
        return {step.value: value for step, value in self._read_so_far(steps)}

    def _read_so_far(self, steps: Sequence[Step]) -> list[tuple[FlowStep, str]]:
        results = {_index(step): step.result for step in _taken(steps)}
        done = self._flow.steps[: self._position(steps)]
        return [(step, results[index]) for index, step in enumerate(done) if step.kind == "read"]

    async def _ask_model(
        self, wanted: FlowStep, observation: Observation, tries: list[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        """The model sees this part as a whole task of its own."""
        if self._model is None:
            raise self._stop(wanted, "there is no model to do it")
        own = [tool.spec for tool in FLOW_TOOLS]
        history = [step.model_copy(update={"decision": _unnumbered(step.decision)}) for step in tries]
        return await self._model.decide(
            wanted.subject, observation, history, [t for t in tools if t not in own]
        )

    def _call(self, wanted: FlowStep, observation: Observation, waited: bool) -> Call | None:
        """None when there is nothing to do."""
        kind, label, within = wanted.kind, wanted.subject, wanted.within
        match kind:
            case "goto":
                return Call(tool="goto", arguments={"url": urljoin(self._flow.url or observation.url, label)})
            case "press":
                return Call(tool="press", arguments={"key": label})
            case "expect":
                return Call(tool="expect", arguments={"condition": label})
        where = {"label": label} | ({"within": within} if within else {})
        if not labels.is_there(observation, kind, label, within):
            if not waited:
                return Call(tool="wait_for", arguments={"kind": kind} | where)
            near = labels.listed(labels.near_matches(observation, kind, label))
            raise self._stop(wanted, "it is not on the page" + (f"; the nearest: {near}" if near else ""))
        found = labels.matches(observation, kind, label, within)
        if len(found) > 1:
            raise self._stop(
                wanted, f"{len(found)} match, so say which with `within`: {labels.listed(found)}"
            )
        if kind == "read" and not (found and found[0].role == "image"):
            return Call(tool="read_value", arguments=where)
        return self._call_on(found[0], wanted)

    def _call_on(self, element: Element, wanted: FlowStep) -> Call | None:
        kind, target = wanted.kind, element.target()
        if kind in ("check", "uncheck"):
            return None if _is_set(element, kind) else Call(tool="click", target=target)
        if kind == "read":
            return Call(tool="read_chart", target=target)
        value = wanted.value
        if kind == "upload" and (beside := file_beside(self._flow, value)):
            value = str(beside)
        arguments = {_VALUE_NAMES[kind]: value} if kind in _VALUE_NAMES else {}
        return Call(tool=kind, target=target, arguments=arguments)

    def _stop(self, wanted: FlowStep, cause: str) -> Stop:
        return Stop("failed", f"line {wanted.line}, {wanted}: {cause}")


def _is_set(element: Element, kind: str) -> bool:
    return ("checked" in element.state) == (kind == "check")


def _miss(wanted: FlowStep, step: Step, after: Observation) -> str:
    """How a step with no error still fell short, so that going on would send something else."""
    found = labels.matches(after, wanted.kind, wanted.subject, wanted.within)
    if len(found) != 1 or after.url != step.observation.url:
        return ""
    (element,) = found
    if wanted.kind in ("check", "uncheck") and not _is_set(element, wanted.kind):
        return f"it was clicked, but is still not {wanted.kind}ed"
    # A field may add marks, as for a phone number, but not lose letters or digits.
    if wanted.kind == "type" and step.result and element.role == "textbox":
        held, typed = (sum(map(str.isalnum, text)) for text in (element.value, wanted.value))
        if held < typed and not PLACEHOLDER.search(wanted.value):
            return step.result
    return ""


def _index(step: Step) -> int:
    return step.decision.stage or 0


def _taken(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.decision.call.tool != ASK_SITE]


def _unnumbered(decision: Decision) -> Decision:
    return decision.model_copy(update={"plan": _NUMBER.sub("", decision.plan, count=1)})


def _filled(step: FlowStep, names: dict[str, str]) -> FlowStep:
    texts: dict[str, Any] = {name: _fill(getattr(step, name), names) for name in _PLAIN_TEXTS}
    kind = {"goto": "address", "expect": step.subject.partition("=")[0]}.get(step.kind, "")
    return replace(step, subject=_fill(step.subject, names, kind), **texts)


def _fill(text: str, names: dict[str, str], kind: str = "") -> str:
    """Put in what earlier steps read, as one value of a URL or selector. A secret stays {NAME}."""

    def value(match: re.Match[str]) -> str:
        if match[2] not in names:
            return f"{{{match[1]}}}" if match[1] else match[0]
        if kind == "selector":
            return re.sub(r"""[\\"']""", r"\\\g<0>", names[match[2]])
        return quote(names[match[2]], safe="") if kind == "address" and match.start() else names[match[2]]

    return PLACEHOLDER.sub(value, text)
