"""Relate calls to a case's selectors: judge a policy's call, or make the right one."""

from collections.abc import Sequence
from dataclasses import dataclass

from playwright.async_api import Page

from vlagent.browser.frames import API
from vlagent.core import Call, Decision, Element, Observation, Step, Target, ToolSpec, find
from vlagent.errors import Stop, ToolError
from vlagent.evals.pages.suite import Action, Wait

# A control's label stands for the control.
_IS_WANTED = "(nodes, node) => nodes.some(wanted => wanted.contains(node) || wanted === node?.control)"
_WANTED_REFS = f"nodes => {API}.nodes.flatMap((node, ref) => ({_IS_WANTED})(nodes, node) ? [ref] : [])"
_NODE_AT = "([x, y]) => document.elementFromPoint(x, y)"


async def wanted_elements(page: Page, observation: Observation, selector: str) -> list[Element]:
    """The elements of the page's last observation that a selector accepts. No case is inside a frame."""
    return [observation.elements[ref] for ref in await page.locator(selector).evaluate_all(_WANTED_REFS)]


async def is_right(page: Page, observation: Observation, call: Call, wanted: Action) -> bool:
    """Whether the call has the wanted tool, text and element. It is not made."""
    arguments = {
        name: str(value) for name, value in call.arguments.items() if (name, value) != ("how", "left")
    }
    is_alike = call.tool == wanted.tool and arguments == wanted.arguments
    return is_alike and await is_on_target(page, observation, call.target, wanted.selector)


async def is_on_target(page: Page, observation: Observation, target: Target | None, selector: str) -> bool:
    if target is None:
        return False
    if target.ref is None and target.point:
        node = await page.evaluate_handle(_NODE_AT, list(target.point))
        return await page.locator(selector).evaluate_all(_IS_WANTED, node)
    try:
        return find(target, observation) in await wanted_elements(page, observation, selector)
    except ToolError:
        return False


@dataclass
class Oracle:
    """Makes a case's own calls, on elements that the observation offers. It shows that the case can pass."""

    page: Page
    solution: Sequence[Action | Wait]
    answer: str = ""

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        if len(steps) == len(self.solution):
            if self.answer and not _shows(observation, self.answer):
                raise Stop("failed", f"the observation does not show the answer, {self.answer}")
            return Decision(call=Call(tool="finish", arguments={"answer": self.answer}))
        action = self.solution[len(steps)]
        if isinstance(action, Wait):
            return Decision(call=Call(tool="wait", arguments={"text": action.wait}))
        roles = next(tool.roles for tool in tools if tool.name == action.tool)
        for element in await wanted_elements(self.page, observation, action.selector):
            if not roles or element.role in roles:
                call = Call(tool=action.tool, target=element.target(), arguments=action.arguments)
                return Decision(call=call)
        raise Stop("failed", f"the observation has no element for: {action}")


@dataclass
class AbsenceOracle:
    """Stops as unsure, unless the page has the thing that an impossible task should lack."""

    missing: str

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        if _shows(observation, self.missing):
            raise Stop("failed", f"the page has {self.missing}")
        raise Stop("unsure", f"the page has no {self.missing}")


def _shows(observation: Observation, words: str) -> bool:
    controls = (text for e in observation.elements for text in (e.name, e.value, *e.options))
    return any(words.casefold() in text.casefold() for text in (observation.text, *controls))
