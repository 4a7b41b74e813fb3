"""Calls a tool. One that acts outside the browser gets here what the proxy gives a page's requests."""

import asyncio
import time
import uuid
from typing import TYPE_CHECKING

from vlagent.agent.script import CANNOT_TELL, DONE, NOT_DONE
from vlagent.core import Call, Write
from vlagent.errors import Stop, ToolError, UsageError
from vlagent.guard.ledger import Entry
from vlagent.toolbox import TOOLS
from vlagent.toolbox.context import Context
from vlagent.toolbox.documents import tool_for
from vlagent.toolbox.faults import Fault, TryAgain, fault_of
from vlagent.toolbox.memory import remember
from vlagent.toolbox.tool import Tool

if TYPE_CHECKING:
    from vlagent.agent.session import Session

ALREADY_DONE = "already done"
FIRST_PAUSE = 0.5  # seconds; it doubles with each try
LONGEST_PAUSE = 60.0
_POLL_SECONDS = 1.0
_OK = 200


async def call_tool(session: "Session", call: Call, context: Context) -> str:
    tool = session.tool_named(call.tool)
    if tool is None:
        raise ToolError(f"there is no tool named {call.tool}")
    # The gate sees each write of a browser tool itself, and a note stays in vlagent's own folder.
    if tool in (*TOOLS, remember):
        return await tool_for(call, tool).run(call, context)
    if tool.spec.permission == "read":
        return await _read(tool, call, context, session.options.retries)
    return await _write(session, tool, call, context)


async def ask_tool(session: "Session", entry: Entry) -> str:
    """What its tool's `already_done` says of an earlier attempt's write; empty if there is none to ask."""
    tool = session.tool_named(entry.target) if entry.method == "TOOL" and entry.step else None
    if not (tool and tool.already_done):
        return ""
    call = session.run.steps[entry.step - 1].decision.call
    if session.secrets.unmask(str(call)) != str(call):  # the journal may not have the arguments as they were
        return CANNOT_TELL
    return await _look_patiently(tool, call, session.context)


async def _read(tool: Tool, call: Call, context: Context, tries: int) -> str:
    for tried in range(1, tries + 1):
        try:
            return await tool.run(call, context)
        except (Stop, UsageError):
            raise
        except Exception as error:  # a user's tool may raise anything
            fault = fault_of(error)
            if fault.is_denial:
                raise Stop("denied", f"{call.tool} was denied: {fault.text}") from None
            if not fault.is_passing:
                raise
        if not await _pause(fault, tried, tries):
            break
    raise Stop("failed", f"{call.tool} keeps failing: {fault.text}")


async def _write(session: "Session", tool: Tool, call: Call, context: Context) -> str:
    gate, ledger, tries = session.gate, session.run.ledger, session.options.retries
    if tool.spec.permission not in session.options.grant:
        raise Stop("denied", f"the tool {call.tool} needs --grant {tool.spec.permission}")
    fields = {name: str(value) for name, value in tool.check(call).items()}
    if tool.precheck:  # nobody is asked to approve a call that cannot run
        await tool.apply(tool.precheck, call, context)
    if await _look(tool, call, context) == DONE:
        context.evidence.append(f"{call} had already been done, so it was not done again")
        return ALREADY_DONE
    for tried in range(1, tries + 1):
        write = Write(key=uuid.uuid4().hex, method="TOOL", target=call.tool, fields=fields)
        if not await gate.admit(write):
            raise ToolError(f"{call.tool} was not approved")
        entry, status = next(entry for entry in ledger if entry.key == write.key), None
        try:
            result, status = await tool.run(call, context), _OK
            return result
        except (Stop, UsageError):
            raise
        except Exception as error:
            failure, fault = error, fault_of(error)
            status = fault.status
        finally:  # with no status, as when it is cancelled, nobody knows how far it got
            await gate.settle(write, status)
        if isinstance(failure, TryAgain):
            ledger.update(entry, outcome="unsent", reason=session.clean(fault.text))
        elif entry.outcome == "sent" or not tool.already_done:  # turned down, or unknowable
            raise failure
        elif (answer := await _look_patiently(tool, call, context)) == DONE:
            ledger.update(entry, outcome="sent", confirmed=True, reason="its lookup shows it")
            return DONE
        elif answer == NOT_DONE:
            ledger.update(entry, outcome="unsent", reason=session.clean(f"it failed with {fault.text}"))
        else:
            ledger.update(entry, reason="its lookup could not tell")
            raise failure
        if not (fault.is_passing and await _pause(fault, tried, tries)):
            break
        ledger.update(entry, superseded=True)
    raise failure


async def _pause(fault: Fault, tried: int, tries: int) -> bool:
    """Wait for the next try; False if there is to be none."""
    if tried == tries or fault.wait > LONGEST_PAUSE:
        return False
    await asyncio.sleep(max(fault.wait, min(FIRST_PAUSE * 2 ** (tried - 1), LONGEST_PAUSE)))
    return True


async def _look(tool: Tool, call: Call, context: Context) -> str:
    try:
        answer = await tool.apply(tool.already_done, call, context) if tool.already_done else None
    except Stop:
        raise
    except Exception:
        return CANNOT_TELL
    return CANNOT_TELL if answer is None else DONE if answer else NOT_DONE


async def _look_patiently(tool: Tool, call: Call, context: Context) -> str:
    """A server may commit late, so a write is not done only if a look after `settle` still says so."""
    deadline = time.monotonic() + tool.settle
    while True:
        looked, answer = time.monotonic(), await _look(tool, call, context)
        if answer == DONE or looked >= deadline:
            return answer
        await asyncio.sleep(min(_POLL_SECONDS, deadline - time.monotonic()))
