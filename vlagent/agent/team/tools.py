"""The tools by which a team's members pass work on, and those that only the reviewer has."""

import asyncio
from typing import Literal

from vlagent.agent.team.turns import HAND_OVER, REPORT, REVIEW, VERDICT, current, turns_of
from vlagent.toolbox.context import Context
from vlagent.toolbox.reading import LONGEST_TEXT
from vlagent.toolbox.tool import tool

AGREES = "the sources bear out every value"


@tool(name=HAND_OVER)
async def hand_over(to: Literal["researcher", "writer"], work: str) -> str:
    """Give a part of the task to the researcher, who can only read, or to the writer, who fills in, sends
    and saves. The next step holds their report."""
    return f"the {to} takes on: {work}"


@tool(name=REPORT)
async def report(member: str, text: str = "") -> str:
    """End a member's turn."""
    return f"the {member} reports: {text or 'done'}"


@tool(name=REVIEW)
async def hand_to_reviewer(values: list[tuple[str, str]]) -> str:
    """Have values checked before they are sent, saved or given as the answer."""
    return "the reviewer checks " + "; ".join(f"{name}: {value}".removeprefix(": ") for name, value in values)


@tool(name=VERDICT, browser=False)
async def verdict(context: Context, objections: str = "") -> str:
    """End the review. Give no objections if every value is right; else say what the source has instead."""
    if objections.strip():
        context.to_check.append(f"the reviewer objected: {objections}")
        return f"nothing was sent or saved, because the reviewer objects: {objections}"
    count = len(current(turns_of(context.steps)).values)
    context.evidence.append(f"the reviewer found no fault in {count} value{'s' * (count != 1)}")
    return "the reviewer has no objection"


@tool(browser=False)
async def compare(context: Context) -> str:
    """Look up each value under review in the sources, and list those that they do not bear out."""
    from vlagent.agent.team.checking import objections
    from vlagent.agent.team.sources import sources_of

    turn = current(turns_of(context.steps))
    given = [context.task, *(step.result for step in turn.steps if step.decision.call.tool not in _OWN)]
    found = await asyncio.to_thread(objections, turn.values, await sources_of(context), given)
    return "\n".join(filter(None, found)) or AGREES


@tool(browser=False)
async def read_sources(context: Context) -> str:
    """Read afresh the text of the run's documents, files and pages."""
    from vlagent.agent.team.sources import sources_of

    sources = await sources_of(context)
    texts = (f"# {source.name}\n{source.text[: LONGEST_TEXT // len(sources)]}" for source in sources)
    return "\n\n".join(texts) or "(there are no sources)"


REVIEWERS_TOOLS = (compare, read_sources, verdict)
TEAM_TOOLS = (hand_over, report, hand_to_reviewer, *REVIEWERS_TOOLS)
_OWN = [each.spec.name for each in REVIEWERS_TOOLS]
