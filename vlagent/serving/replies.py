"""What a client is told. Whatever a page or document could have worded is fenced as untrusted."""

import base64

from mcp import types

from vlagent.agent.larger.page import element_line, element_lines, marked_screenshot, quoted
from vlagent.agent.larger.texts import fenced, lines_with, trimmed
from vlagent.agent.rehearsal import DRY_RUN
from vlagent.agent.result import Result
from vlagent.agent.session import Session
from vlagent.browser.crops import to_png
from vlagent.core import Observation, Step

RESULT = "vlagent/result"  # the key in `_meta` of what `vlagent run --json` would print
ELEMENT_TOKENS, TEXT_TOKENS, MORE_TOKENS = 2500, 800, 4000


def reply(
    texts: list[str], *, png: bytes | None = None, result: Result | None = None, failed: bool = False
) -> types.CallToolResult:
    content: list[types.ContentBlock] = [types.TextContent(text="\n".join(filter(None, texts)))]
    if png:
        content.append(types.ImageContent(data=base64.b64encode(png).decode(), mime_type="image/png"))
    return types.CallToolResult(
        content=content,
        is_error=failed or bool(result and result.exit_code),
        _meta={RESULT: result.as_json()} if result else None,
    )


def of_page(page: Observation) -> str:
    if not page.url:
        return ""
    place = [f"{page.url} {quoted(page.title)}"]
    if len(page.tabs) > 1:
        place += [f"tab {number}: {tab.url} {quoted(tab.title)}" for number, tab in enumerate(page.tabs, 1)]
    parts = {
        "page": "\n".join(place),
        "elements": element_lines(page.elements, "", ELEMENT_TOKENS),
        "text": trimmed(page.text, TEXT_TOKENS, "text"),
    }
    return "\n".join(fenced(kind, text) for kind, text in parts.items())


def of_files(session: Session) -> str:
    saved = sorted(file.name for file in session.workspace.iterdir() if file.is_file())
    names = session.clean("\n".join([*session.observation.files, *saved]))
    return fenced("files", "\n".join(names.splitlines()[:200])) if names else ""


def of_step(step: Step) -> str:
    lines = [f"error: {step.error}" if step.error else step.result, step.effect]
    lines += [f"{write.outcome}: {write} {write.status or ''}".strip() for write in step.writes]
    lines += [f"evidence: {line}" for line in step.evidence]
    lines += [f"to check: {line}" for line in step.to_check]
    return fenced("result", "\n".join(filter(None, lines)) or "done")


def of_result(result: Result) -> str:
    rows = {
        "reason": [result.reason],
        "answer": [result.answer or ""],
        "evidence": result.evidence,
        "to check": result.to_check,
        "unfinished": result.unfinished,
        "for the person who started the server": [result.next],
    }
    details = "\n".join(f"{label}: {line}" for label, lines in rows.items() for line in lines if line)
    lines = [f"Run {result.id} ended as {result.status}.", details and fenced("ending", details)]
    holds_a_write = any(line.startswith("not sent") for line in result.unfinished)
    if result.status == "needs_approval" and holds_a_write and not result.reason.startswith(DRY_RUN):
        lines.append(
            f"You cannot approve a write. Ask the person to run `vlagent approve {result.id}` in a terminal. "
            "Once they have, make the call that sends it again."
        )
    return "\n".join(filter(None, lines))


def more_of(page: Observation, handle: str, find: str = "", start: int = 0) -> str:
    text = page.text if handle == "text" else "\n".join(element_line(each, None) for each in page.elements)
    return fenced(
        handle, trimmed(lines_with(find, text) if find.strip() else text, MORE_TOKENS, handle, start)
    )


def marked(page: Observation) -> bytes | None:
    image = marked_screenshot(page, {element.ref for element in page.elements})
    return to_png(image) if image else None
