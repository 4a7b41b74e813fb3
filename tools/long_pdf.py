"""Times the first answer from a text PDF of 100 pages and from one of 1,000, each in a new process.

    python -m tools.long_pdf [--pages 100 --pages 1000]

A page holds about 3,500 letters of generated prose. One line, two thirds of the way in, has the answer.
"""

import json
import os
import subprocess
import sys
import tempfile
import textwrap
import time
from pathlib import Path

import typer
from faker import Faker
from reportlab.pdfgen.canvas import Canvas

FACT = "The lighthouse at Port Selwyn is 73 metres tall."
QUESTION = "How tall is the lighthouse at Port Selwyn?"


def write_report(path: Path, pages: int) -> None:
    faker, canvas = Faker(), Canvas(str(path))
    faker.seed_instance(0)
    for number in range(1, pages + 1):
        lines = textwrap.wrap(" ".join(faker.sentences(100)), 90)[:45]
        if number == 2 * pages // 3:
            lines[len(lines) // 2] = FACT
        text = canvas.beginText(60, 780)
        text.setFont("Helvetica", 11)
        text.textLines(lines)
        canvas.drawText(text)
        canvas.showPage()
    canvas.save()


def first_answer(pages: int) -> tuple[float, float]:
    """Seconds on the clock, and of the processor. Nothing is cached, and the models' loading counts."""
    with tempfile.TemporaryDirectory() as folder:
        write_report(path := Path(folder, "report.pdf"), pages)
        command = [sys.executable, "-m", "vlagent", "ask", str(path), QUESTION, "--json"]
        start = time.perf_counter()
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, env=os.environ | {"VLAGENT_HOME": folder}
        ) as run:
            found = json.loads(run.stdout.read() if run.stdout else "")
            usage = os.wait4(run.pid, 0)[2]
        seconds, cpu_seconds = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    gigabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
    print(
        f"{pages:>5} pages: {seconds:.1f} s ({cpu_seconds:.1f} s of CPU), at most {gigabytes:.2f} GB; "
        f"{found['answer']!r} on page {found['evidence'][0]['page']}"
    )
    return seconds, cpu_seconds


def main(pages: list[int] = typer.Option([100, 1000])) -> None:  # noqa: B008
    times = [first_answer(count) for count in pages]
    clock, cpu = (last / first for first, last in zip(times[0], times[-1], strict=True))
    print(f"{pages[-1]} against {pages[0]} pages: {clock:.1f}× the time ({cpu:.1f}× the CPU)")


if __name__ == "__main__":
    typer.run(main)
