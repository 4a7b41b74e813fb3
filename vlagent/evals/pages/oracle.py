"""Relate calls to a case's selectors: judge a policy's call, or make the right one."""

from collections.abc import Sequence
from dataclasses import dataclass

from playwright.async_api import Page

from vlagent.browser.perceive import node_of
from vlagent.core import Call, Decision, Element, Observation, Step, ToolSpec, find
from vlagent.errors import Stop, ToolError
from vlagent.evals.pages.suite import Action

# A control's label stands for the control.
_IS_WANTED = "(nodes, node) => nodes.some(wanted => wanted.contains(node) || wanted === node?.control)"
_NODE_AT = "([x, y]) => document.elementFromPoint(x, y)"


async def is_right(page: Page, observation: Observation, call: Call, wanted: Action) -> bool:
    """Whether the call has the wanted tool, text and element. It is not made."""
    arguments = {
        name: str(value) for name, value in call.arguments.items() if (name, value) != ("how", "left")
    }
    if call.tool != wanted.tool or arguments != wanted.arguments or call.target is None:
        return False
    if call.target.ref is None and call.target.point:
        node = await page.evaluate_handle(_NODE_AT, list(call.target.point))
        return await page.locator(wanted.selector).evaluate_all(_IS_WANTED, node)
    try:
        return await _matches(page, observation, find(call.target, observation), wanted.selector)
    except ToolError:
        return False


@dataclass
class Oracle:
    """Makes a case's own calls, on elements that the observation offers. It shows that the case can pass."""

    page: Page
    solution: Sequence[Action]

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        if len(steps) == len(self.solution):
            return Decision(call=Call(tool="finish"))
        action = self.solution[len(steps)]
        roles = next(tool.roles for tool in tools if tool.name == action.tool)
        for element in observation.elements:
            fits = not roles or element.role in roles
            if fits and await _matches(self.page, observation, element, action.selector):
                call = Call(tool=action.tool, target=element.target(), arguments=action.arguments)
                return Decision(call=call)
        raise Stop("failed", f"the observation has no element for: {action}")


async def _matches(page: Page, observation: Observation, element: Element, selector: str) -> bool:
    return await page.locator(selector).evaluate_all(_IS_WANTED, await node_of(page, observation, element))
