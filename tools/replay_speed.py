"""Times an unchanged flow beside a plain Playwright script that does the same on the same sites.

    python tools/replay_speed.py [--sites 4] [--rounds 3]

Each run starts its own Chromium. `whole` is all of it; `steps` leaves out starting and the first page.
"""

import argparse
import asyncio
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from playwright.async_api import async_playwright

from vlagent import Agent
from vlagent.browser.start import find_chromium, is_root
from vlagent.evals.healing.cases import Site, load_sites
from vlagent.evals.healing.server import Pages, serving


async def with_playwright(site: Site, url: str, folder: Path) -> float:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(), chromium_sandbox=not is_root()
        )
        page = await browser.new_page(viewport={"width": 1280, "height": 800})
        await page.goto(url)
        started = time.monotonic()
        for control in (control for control in site.controls if control.is_used):
            field = page.get_by_label(control.old, exact=True)
            if control.role == "textbox":
                await field.fill(control.value)
            elif control.role == "select":
                await field.select_option(control.value)
            elif control.role == "checkbox":
                await field.check()
            else:
                await page.get_by_text(control.old, exact=True).click()
        await page.wait_for_url("**/done")
        seconds = time.monotonic() - started
        await browser.close()
    return seconds


async def with_flow(site: Site, url: str, folder: Path) -> float:
    (folder / "flow.yaml").write_text(site.flow, encoding="utf-8")
    return (await Agent().areplay(folder / "flow.yaml", url, approve="POST /save")).seconds


async def measure(sites: list[Site], rounds: int, folder: Path) -> None:
    times = defaultdict(list)
    for site in sites * rounds:
        for way in (with_playwright, with_flow):
            with serving(Pages(site)) as (url, writes):
                started = time.monotonic()
                times["steps", way].append(await way(site, url, folder))
                times["whole", way].append(time.monotonic() - started)
            if writes != [site.right_write]:
                sys.exit(f"{way.__name__} sent {writes} to {site.name}")
    for part in ("whole", "steps"):
        script, flow = (statistics.median(times[part, way]) for way in (with_playwright, with_flow))
        print(f"{part}: Playwright {script:.2f} s, flow {flow:.2f} s, {flow / script:.2f} times")
    print("a model was loaded" if "torch" in sys.modules else "no model was loaded")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sites", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["VLAGENT_HOME"] = scratch
        asyncio.run(measure(load_sites()[: given.sites], given.rounds, Path(scratch)))
