"""Times a step on pages of 50 to 5,000 controls, and measures the shortlist's recall on them.

    python -m tools.large_pages [--model FOLDER] [--pages 10]

Each page is a screen that the sentence encoder was not trained on, above or below a table that fills it up.
"""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import mean, median

import typer

from train.curriculum.assets import words
from train.curriculum.phrases import Writer
from train.curriculum.widgets import Control, bar, table
from vlagent.browser import Browser
from vlagent.errors import Stop
from vlagent.evals.shortlisting import ShortlistingPolicy
from vlagent.guard.gate import RunGate
from vlagent.model.hub import builtin_folder
from vlagent.toolbox import TOOLS

SIZES = (50, 500, 5000)
ACTIONS = ("Revise", "Clone", "Retire")
SPECS = [tool.spec for tool in TOOLS]
Case = tuple[str, str, str, str]  # its kind, the task, and the target's name and row


def page_of(size: int, seed: int) -> tuple[str, list[Case]]:
    rng = Random(seed)
    writer, screen = Writer(rng), rng.choice(words("screens-*")[::4])
    asks = {label: asks for role, label, _, asks, *_ in screen["controls"] if role in ("link", "button")}
    names = [writer.faker.unique.company() for _ in range((size - len(asks)) // (1 + len(ACTIONS)))]
    actions = " ".join(Control(action, "button").html() for action in ACTIONS)
    blocks = [bar(map(Control, asks)), table([], [[Control(name).html(), actions] for name in names])]
    cases = [("reworded", rng.choice(asks[label]), label, "") for label in rng.choices(list(asks), k=4)]
    for name in rng.sample(names, 2):
        cases += [("quoted", f"Open {name}", name, ""), ("in a row", f"Clone {name}", "Clone", name)]
    return "".join(blocks[:: 1 if seed % 2 else -1]), cases


async def measure(policy: ShortlistingPolicy, browser: Browser, size: int, pages: int) -> str:
    looking, deciding, found = [], [], defaultdict(list)
    for seed in range(pages):
        html, cases = page_of(size, seed)
        await browser.page.set_content(html)
        await browser.settle()
        policy.clear_caches()
        started = time.perf_counter()
        page = await browser.observe()
        looked = time.perf_counter()
        with suppress(Stop):
            await policy.decide(cases[0][1], page, (), SPECS)
        looking.append(looked - started)
        deciding.append(time.perf_counter() - looked)
        for kind, task, name, row in cases:
            listed = await policy.shortlist(task, page, SPECS)
            found[kind].append(any(e.name == name and row in e.context for e in listed))
    recall = ", ".join(f"{kind} {mean(hits):.0%} of {len(hits)}" for kind, hits in found.items())
    times = f"observe {median(looking):.2f} s, decide {median(deciding):.2f} s"
    return f"{size:5} controls: {times}; recall {recall}"


async def run(model: Path | None, pages: int) -> None:
    policy = ShortlistingPolicy(model or builtin_folder())
    async with Browser.open(RunGate(None)) as browser:
        for size in SIZES:
            print(await measure(policy, browser, size, pages), flush=True)


def main(model: Path | None = None, pages: int = 10) -> None:
    asyncio.run(run(model, pages))


if __name__ == "__main__":
    typer.run(main)
