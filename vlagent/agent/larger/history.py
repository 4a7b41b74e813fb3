"""A run's steps in bounded room: the last in full, earlier ones in a line, the oldest in sum."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from vlagent.agent.effect import shorten
from vlagent.agent.larger.page import quoted
from vlagent.agent.larger.texts import READ_MORE, first_that_fit, size, trimmed
from vlagent.core import Step

IN_FULL = 4
Numbered = Sequence[tuple[int, Step]]


def history(steps: Sequence[Step], tokens: int) -> str:
    """What the model noted and what was sent to the site outlast the steps that they came from."""
    numbered = list(enumerate(steps, 1))
    noted = _latest("Your notes:", notes(steps), tokens // 4, "notes")
    kept = [part for part in (noted, _writes(steps, tokens // 10)) if part]
    recent: list[str] = []
    for age, (number, step) in enumerate(reversed(numbered[-IN_FULL:])):
        text = in_full(number, step, tokens // 20 if age else tokens // 3)
        if recent and sum(map(size, [*recent, text])) > tokens // 2:
            break
        recent.insert(0, text)
    earlier, left = numbered[: len(numbered) - len(recent)], tokens - sum(map(size, kept + recent))
    lines = first_that_fit((in_a_line(*each) for each in reversed(earlier)), left * 2 // 3)[::-1]
    oldest = _summary(earlier[: len(earlier) - len(lines)], left - sum(map(size, lines)))
    return "\n".join([*oldest, *lines, *recent, *kept])


def in_full(number: int, step: Step, result_tokens: int) -> str:
    decision = step.decision
    parts = {
        "plan": decision.plan,
        "expected": decision.expected,
        "error": step.error,
        "effect": step.effect,
        "writes": "; ".join(f"{write} {write.outcome} {write.status or ''}" for write in step.writes),
    }
    lines = [f"{number}. {shorten(str(decision.call), 300)}"]
    lines += [f"   {name}: {shorten(text, 300)}" for name, text in parts.items() if text]
    if step.result:
        lines.append(f"   result: {trimmed(step.result, result_tokens, f'step {number}')}")
    return "\n".join(lines)


def in_a_line(number: int, step: Step) -> str:
    outcome = f"error: {step.error}" if step.error else step.result or step.effect
    sent = "".join(f" [{shorten(str(write), 60)} {write.outcome}]" for write in step.writes[:2])
    rest = f' (handle "step {number}")' * (len(step.result) > 80)
    return f"{number}. {shorten(str(step.decision.call), 90)} -> {shorten(outcome, 80)}{rest}{sent}"


def notes(steps: Sequence[Step]) -> list[str]:
    noted = {step.decision.note: number for number, step in enumerate(steps, 1)}
    return [f"- {note} (step {number})" for note, number in noted.items() if note]


def _summary(steps: Numbered, tokens: int) -> list[str]:
    """A line for each stay on a page, and one for all that came before those."""
    if not steps:
        return []
    stays = [list(stay) for _, stay in groupby(steps, lambda each: each[1].observation.url)]
    pointer = f'(each of these steps: {READ_MORE} handle="steps", or handle="step NUMBER" for its result)'
    described = (f"{_sum(stay)}, on {quoted(stay[0][1].observation.url, 80)}" for stay in reversed(stays))
    lines = first_that_fit(described, tokens - size(_sum(steps)) - size(pointer))[::-1]
    before = [each for stay in stays[: len(stays) - len(lines)] for each in stay]
    return [*([_sum(before)] if before else []), *lines, pointer]


def _sum(steps: Numbered) -> str:
    tools = Counter(step.decision.call.tool for _, step in steps)
    failed = sum(bool(step.error) for _, step in steps)
    counts = [f"{count} {tool}" for tool, count in tools.most_common(5)] + [f"{failed} failed"] * bool(failed)
    return f"{steps[0][0]}-{steps[-1][0]}. {', '.join(counts)}"


def _writes(steps: Sequence[Step], tokens: int) -> str:
    sent = Counter(str(write) for step in steps for write in step.writes if write.outcome == "sent")
    lines = [f"- {shorten(write, 100)}" + f" ({count} times)" * (count > 1) for write, count in sent.items()]
    return _latest("Already sent:", lines, tokens, "steps")


def _latest(heading: str, lines: list[str], tokens: int, handle: str) -> str:
    kept = first_that_fit(reversed(lines), tokens)[::-1]
    if more := len(lines) - len(kept):
        kept.insert(0, f'({more} earlier: {READ_MORE} handle="{handle}")')
    return "\n".join([heading, *kept]) if lines else ""
