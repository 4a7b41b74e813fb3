"""The policy that lets one model play each member in turn, with that member's own task, steps and tools."""

from collections.abc import Sequence
from dataclasses import dataclass

from vlagent.agent.options import RunOptions
from vlagent.agent.team.output import output_of
from vlagent.agent.team.tools import AGREES, REVIEWERS_TOOLS, TEAM_TOOLS, compare
from vlagent.agent.team.turns import (
    COORDINATOR,
    HAND_OVER,
    REPORT,
    RESEARCHER,
    REVIEW,
    REVIEWER,
    VERDICT,
    WRITER,
    Turn,
    current,
    turns_of,
)
from vlagent.core import Call, Decision, Observation, Policy, Step, ToolSpec
from vlagent.errors import Stop, UsageError
from vlagent.toolbox import TOOLS
from vlagent.toolbox.families import TEAM
from vlagent.toolbox.tool import Tool

_BRIEFS = {
    COORDINATOR: "You coordinate a team. Hand over each part of this task, and finish when all is done.",
    RESEARCHER: "You are the team's researcher, and change nothing. Finish with what you found. Your part:",
    WRITER: "You are the team's writer. Finish when your part is done. Your part:",
    REVIEWER: "You are the team's reviewer. Do not carry out this task: it is your criteria. Check the "
    "values that were handed to you against it and against the sources, then give your verdict.",
}
_TEAMS = {tool.spec.name for tool in TEAM_TOOLS}
_BROWSERS = {tool.spec.name for tool in TOOLS}
_ENDINGS = {"finish", "give_up"}
_OF_SOURCES = {"extract", "ask", "read_page", "read_file", "list_files"}  # `compare` reads those by itself


def team_tools(options: RunOptions, is_flow: bool) -> tuple[Tool, ...]:
    if TEAM in options.toolbox and (is_flow or options.save_flow):
        raise UsageError("a team works on a task; it cannot replay or save a flow")
    return TEAM_TOOLS if TEAM in options.toolbox else ()


@dataclass
class TeamPolicy:
    """A model that `plans` also coordinates and reviews. For one that only acts, code does those two."""

    model: Policy
    plans: bool = False

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        turns = turns_of(steps)
        turn = current(turns)
        offered = _tools_of(turn.member, tools)
        if self.plans:
            brief = f"{task}\n\n{_BRIEFS[turn.member]} {turn.work}".strip()
            decision = await self.model.decide(brief, observation, _seen_by(turns, steps), offered)
        else:
            decision = await self._in_fixed_order(task, observation, turns, steps, offered)
        call = decision.call
        if call.tool not in {tool.name for tool in offered}:
            raise Stop("denied", f"the {turn.member} may not call {call.tool}")
        if call.tool == "finish" and turn.member != COORDINATOR:
            text = str(call.arguments.get("answer") or "")
            call = Call(tool=REPORT, arguments={"member": turn.member, "text": text})
        elif turn.member in (WRITER, COORDINATOR):
            call = _reviewed(call, observation, turns, steps, tools)
        changes = {"call": call, "plan": f"{turn.member}: {decision.plan}".removesuffix(": ")}
        return decision.model_copy(update=changes | ({"only_sends": []} if turn.member == RESEARCHER else {}))

    async def _in_fixed_order(
        self, task: str, page: Observation, turns: list[Turn], steps: Sequence[Step], tools: list[ToolSpec]
    ) -> Decision:
        """The researcher reads until the model would act, and the writer does the rest."""
        turn, looks = current(turns), {tool.name for tool in tools if _only_looks(tool)}
        if turn.member == COORDINATOR:
            return Decision(call=_next_in_order(task, turns))
        if turn.member == REVIEWER:
            return Decision(call=_next_check(turn, turns, looks - _OF_SOURCES))
        seen = [step for step in _seen_by(turns, steps) if step.decision.call.tool != REPORT]
        try:
            decision = await self.model.decide(task, page, seen, tools)
        except Stop as stop:
            if turn.member == WRITER or stop.status != "unsure":
                raise
            return Decision(call=Call(tool="finish"))
        if turn.member == WRITER or decision.call.tool in looks:
            return decision
        return decision.model_copy(update={"call": Call(tool="finish"), "plan": "", "expected": ""})


def _only_looks(tool: ToolSpec) -> bool:
    """Whether it leaves the page, and all else, as it is."""
    if tool.name in _BROWSERS | _TEAMS:
        return tool.name in ("read_page", "read_chart")
    return tool.permission == "read"


def _tools_of(member: str, tools: Sequence[ToolSpec]) -> list[ToolSpec]:
    if member == COORDINATOR:
        return [tool for tool in tools if tool.name in (HAND_OVER, *_ENDINGS)]
    if member == REVIEWER:
        return [*filter(_only_looks, tools), *(tool.spec for tool in REVIEWERS_TOOLS)]
    usual = [tool for tool in tools if tool.name not in _TEAMS]
    if member == WRITER:
        return usual
    # A search takes typing and clicks; the gate refuses whatever those would send.
    return [t for t in usual if t.permission == "read" or t.name in _BROWSERS - {"upload", "drag"}]


def _seen_by(turns: list[Turn], steps: Sequence[Step]) -> list[Step]:
    """What others found comes as steps and never as the task, so that it stays untrusted."""
    turn = current(turns)
    if turn.member == REVIEWER:
        handed = next(step for step in reversed(steps) if step.decision.call.tool == REVIEW)
        return [Step(observation=Observation(), decision=Decision(call=handed.decision.call)), *turn.steps]
    if turn.member != WRITER:
        return turn.steps
    earlier = (each for each in turns if each.member in (RESEARCHER, WRITER))
    return [step for each in earlier for step in (*each.steps, each.end) if step]


def _reviewed(
    call: Call, page: Observation, turns: list[Turn], steps: Sequence[Step], tools: Sequence[ToolSpec]
) -> Call:
    """The call itself once its values have passed, and until then the one that has them checked."""
    values, reviews = output_of(call, page, steps, tools), [t for t in turns if t.member == REVIEWER]
    standing = [review for review in reviews if review.values == values]
    if values and not standing:
        return Call(tool=REVIEW, arguments={"values": values})
    if call.tool == "finish":  # work that was objected to, and then dropped, is not done
        standing += {review.author: review for review in reviews}.values()
    if objections := next((review.objections for review in standing if review.objections), ""):
        raise Stop("unsure", f"the reviewer objects: {'; '.join(objections.splitlines())}")
    return call


def _next_in_order(task: str, turns: list[Turn]) -> Call:
    done = {turn.member: turn.end for turn in turns}
    for member in (RESEARCHER, WRITER):
        if member not in done:
            return Call(tool=HAND_OVER, arguments={"to": member, "work": task})
    report = done[WRITER]
    return Call(tool="finish", arguments={"answer": report.decision.call.arguments["text"] if report else ""})


def _next_check(review: Turn, turns: list[Turn], lookups: set[str]) -> Call:
    """Make the others' lookups again, such as a sum or a user's tool, and then compare."""
    made = [step.decision.call for step in review.steps]
    for step in (step for turn in turns if turn.member != REVIEWER for step in turn.steps if not step.error):
        if step.decision.call.tool in lookups and step.decision.call not in made:
            return step.decision.call
    if not made or made[-1].tool != compare.spec.name:
        return Call(tool=compare.spec.name)
    found = review.steps[-1].error or review.steps[-1].result
    return Call(tool=VERDICT, arguments={"objections": "" if found == AGREES else found})
