"""A flow as a policy. Each plan starts with its step's number, which is all the state that it needs."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote, urljoin

from vlagent.agent.flows import labels
from vlagent.agent.flows.file import PLACEHOLDER, Flow, FlowStep
from vlagent.agent.flows.tools import FLOW_TOOLS
from vlagent.agent.options import DEFAULT_STEPS, RunOptions
from vlagent.core import Call, Decision, Element, Observation, Policy, Step, ToolSpec
from vlagent.errors import Stop, UsageError

_NUMBER = re.compile(r"(\d+)\. ")
_VALUE_NAMES = {"type": "text", "select": "option", "upload": "path"}


class FlowPolicy:
    """Needs a session with `FLOW_TOOLS`. `model` is the policy that takes the `do` steps."""

    def __init__(self, flow: Flow, model: Policy | None = None) -> None:
        self._flow, self._model = flow, model

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        read = self._read_so_far(steps)
        names = {step.value: value for step, value in read}
        answer = read[-1][1] if read else ""
        position = self._position(steps)
        if steps and _index(steps[-1]) < position:
            done = _filled(self._flow.steps[position - 1], names)
            if miss := _miss(done, steps[-1], observation):
                raise self._stop(done, miss)
        for index in range(position, len(self._flow.steps)):
            wanted = _filled(self._flow.steps[index], names)
            tries = [step for step in steps if _index(step) == index]
            if wanted.kind == "do":
                decision = await self._ask_model(wanted, observation, tries, tools)
                if decision.call.tool != "finish":
                    return decision.model_copy(update={"plan": f"{index + 1}. {decision.plan or wanted}"})
                answer = decision.call.arguments.get("answer") or answer
            elif tries and tries[-1].error:
                raise self._stop(wanted, tries[-1].error)
            elif call := self._call(wanted, observation, waited=bool(tries)):
                return Decision(call=call, plan=f"{index + 1}. {wanted}")
        finish = Call(tool="finish", arguments={"answer": answer} if answer else {})
        return Decision(call=finish, plan=f"{len(self._flow.steps) + 1}. the flow is over")

    def steps_left(self, steps: Sequence[Step]) -> list[str]:
        return [f"line {step.line}: {step}" for step in self._flow.steps[self._position(steps) :]]

    def may_end(self, steps: Sequence[Step]) -> bool:
        """Once the last step is done or with the model. An answer is handed over only by `finish`."""
        left = self._flow.steps[self._position(steps) :]
        if steps and steps[-1].decision.call.tool == "finish":
            return True
        if self._read_so_far(steps):
            return False
        return (
            not left or len(left) == 1 and left[0].kind == "do" and _index(steps[-1]) == self._position(steps)
        )

    def _position(self, steps: Sequence[Step]) -> int:
        """The index of the first flow step that is not over."""
        if not steps:
            return 0
        last, index = steps[-1], _index(steps[-1])
        if index == len(self._flow.steps):
            return index
        goes_on = self._flow.steps[index].kind == "do" or last.error or last.decision.call.tool == "wait_for"
        return index if goes_on else index + 1

    def _read_so_far(self, steps: Sequence[Step]) -> list[tuple[FlowStep, str]]:
        results = {_index(step): step.result for step in steps}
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
        if kind == "upload" and (beside := _file_beside(self._flow, value)):
            value = str(beside)
        arguments = {_VALUE_NAMES[kind]: value} if kind in _VALUE_NAMES else {}
        return Call(tool=kind, target=target, arguments=arguments)

    def _stop(self, wanted: FlowStep, cause: str) -> Stop:
        return Stop("failed", f"line {wanted.line}, {wanted}: {cause}")


def options_for(flow: Flow, options: RunOptions) -> RunOptions:
    """Add the flow's conditions and files to the options, and enough steps to get through it."""
    flow.check_names([key.partition("@")[0] for key in options.secrets])
    if flow.url is None and flow.steps[0].kind not in ("goto", "do"):
        raise UsageError(f"{flow.path} has no `url`; add one, or give --url")
    files, has_downloads = list(options.files), False
    for step in flow.steps:
        has_downloads |= step.kind in ("download", "do")
        if step.kind != "upload":
            continue
        given = any(step.value in (file.name, str(file)) for file in options.files)
        in_workspace = options.workspace and (options.workspace / step.value).is_file()
        if beside := _file_beside(flow, step.value):
            files.append(beside)
        elif not (given or in_workspace or has_downloads or "{" in step.value):
            raise UsageError(f"{flow.path}, line {step.line}: no such file: {step.value}")
    # An exact step takes at most a wait and a call; finishing takes two tries at most.
    enough = sum(DEFAULT_STEPS if step.kind == "do" else 2 for step in flow.steps) + 2
    return options.updated(
        until=(*flow.until, *options.until), files=files, max_steps=options.max_steps or enough
    )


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


def _file_beside(flow: Flow, name: str) -> Path | None:
    """The file that an `upload` step names, relative to the flow, if it is there."""
    path = (flow.path.parent / name).absolute()
    return path if path.is_file() else None


def _index(step: Step) -> int:
    return int(step.decision.plan.partition(".")[0]) - 1


def _unnumbered(decision: Decision) -> Decision:
    return decision.model_copy(update={"plan": _NUMBER.sub("", decision.plan, count=1)})


def _filled(step: FlowStep, names: dict[str, str]) -> FlowStep:
    """Put in what earlier steps read. A secret stays {NAME}, for the tool to fill."""

    def value(match: re.Match[str]) -> str:
        if match[2] not in names:
            return f"{{{match[1]}}}" if match[1] else match[0]
        is_part_of_url = step.kind == "goto" and match.start() > 0
        return quote(names[match[2]], safe="") if is_part_of_url else names[match[2]]

    fill = partial(PLACEHOLDER.sub, value)
    return replace(step, subject=fill(step.subject), value=fill(step.value), within=fill(step.within))
