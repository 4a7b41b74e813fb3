"""The policy that asks a larger model."""

import json
from collections.abc import Sequence

from vlagent.agent.larger import calls
from vlagent.agent.larger.calls import BadReply, Menu
from vlagent.agent.larger.page import marked_screenshot
from vlagent.agent.larger.prompt import INSTRUCTIONS, READ_MORE_SPEC, Prompt, refs_in, tool_list
from vlagent.agent.larger.texts import READ_MORE, fenced, size
from vlagent.core import Decision, Observation, Step, ToolSpec
from vlagent.errors import Stop
from vlagent.model.talker import ModelError, NoFunctions, Reply, Request, Talker, TooLong

DEFAULT_CONTEXT = 16_384
PICTURE_TOKENS = 1_400
LEAST_ROOM = 400  # tokens for the steps and the page
TRIES = 3
LOOKUPS = 6  # in one turn
NATIVE_MISSES = 2  # turns in a row, after which the model's own tool calls are given up


class LargerPolicy:
    """It keeps nothing of a run; only what it has learnt of the model's context and tool calls."""

    def __init__(self, talker: Talker, name: str, context_tokens: int | None = None) -> None:
        self._talker, self._name, self._native_misses = talker, name, 0
        wanted = context_tokens or DEFAULT_CONTEXT
        self._context = min(wanted, talker.context_tokens or wanted)

    async def decide(
        self, task: str, observation: Observation, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Decision:
        prompt, replies = Prompt(task, observation, steps), list[Reply]()
        try:
            while True:
                offered = [*tools, *[READ_MORE_SPEC] * (len(prompt.lookups) < LOOKUPS)]
                decision = await self._valid_call(prompt, offered, replies)
                prompt.notes += [decision.note] * bool(decision.note)
                if decision.call.tool != READ_MORE:
                    break
                prompt.lookups.append(decision.call.arguments)
        except ModelError as error:
            raise Stop("failed", str(error)) from None
        decision.model, decision.note = self._name, "; ".join(dict.fromkeys(prompt.notes))
        decision.tokens = sum(each.tokens[0] for each in replies), sum(each.tokens[1] for each in replies)
        decision.cost = sum(each.cost for each in replies)
        return decision

    async def _valid_call(self, prompt: Prompt, tools: list[ToolSpec], replies: list[Reply]) -> Decision:
        """A native call that is not valid is asked for again under the schema. `replies` gets each reply."""
        native, patience, prompt.complaint = self._native_misses < NATIVE_MISSES, 1, ""
        for _ in range(TRIES):
            reply, menu = await self._ask(prompt, tools, native, patience)
            replies.append(reply)
            try:
                decision = menu.decision(reply)
            except BadReply as error:
                problem = str(error)
            else:
                if reply.function:
                    self._native_misses = 0
                return decision
            # It may quote the page, such as a drop-down's options.
            prompt.complaint = f"Your last reply was not used:\n{fenced('fault', problem)}"
            self._native_misses += native
            native, patience = False, patience * 2 if reply.cut_off else patience
        raise Stop("failed", f"{self._name} gave no usable call in {TRIES} replies; of the last, {problem}")

    async def _ask(
        self, prompt: Prompt, tools: list[ToolSpec], native: bool, patience: int
    ) -> tuple[Reply, Menu]:
        while True:
            reply_tokens = min(self._talker.reply_tokens, self._context // 8) * patience
            functions = calls.functions(tools) if native else []
            instructions = INSTRUCTIONS if native else f"{INSTRUCTIONS}\n\n{tool_list(tools)}"
            picture = PICTURE_TOKENS if prompt.page.screenshot else 0
            fixed = size(instructions + prompt.task + json.dumps(functions)) + picture + reply_tokens
            room = self._context - fixed
            if native and room < self._context // 4:  # functions take several times the tokens of a list
                native = False
                continue
            text = prompt.text(max(room, LEAST_ROOM))
            refs = refs_in(text)
            image = marked_screenshot(prompt.page, refs)
            menu = Menu(
                tools, [e for e in prompt.page.elements if e.ref in refs], image.size if image else None
            )
            schema = None if native else menu.schema()
            try:
                request = Request(instructions, text, image, reply_tokens, functions=functions, schema=schema)
                return await self._talker.reply(request), menu
            except NoFunctions:
                native, self._native_misses = False, NATIVE_MISSES
            except TooLong as error:
                if room <= LEAST_ROOM:
                    raise ModelError(f"the task and the tools alone overflow the context: {error}") from None
                if patience > 1:
                    patience = 1
                else:
                    self._context = min(self._context, fixed + size(text)) * 3 // 4
