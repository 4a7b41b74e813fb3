"""Memory and time over a long batch: `python tools/batch_memory.py [--rows 1000] [--workers 1]`.

It runs the real command on a loopback form with a sign-in. As each row's write arrives, it reads the
memory of the Python process, and of Chromium and Playwright's driver (as PSS, where the system has it).
"""

import argparse
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from vlagent.evals.guards.command import Command
from vlagent.evals.guards.server import Request, Response, Server

SIGN_IN = """<form method=post action=/login><label>Password <input type=password name=password></label>
<button>Log in</button></form>"""
FORM = """<h1>New order</h1><form method=post action=/orders><label>Name <input name=name></label>
<label>Amount <input name=amount></label><button>Order</button></form>"""
FLOW = """setup:
  - type: {into: Password, text: "{PW}"}
  - click: Log in
steps:
  - type: {into: Name, text: "{name}"}
  - type: {into: Amount, text: "{amount}"}
  - click: Order
until: ["text=Thank you"]
"""
PARTS = 10


def megabytes(processes: list[psutil.Process]) -> float:
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1000)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    samples: list[tuple[float, float]] = []

    def order(request: Request) -> str:
        if len(server.got("/orders")) % 5 == 0:  # reading PSS takes a while
            python = psutil.Process(command.process.pid)
            samples.append((python.memory_info().rss / 2**20, megabytes(python.children(recursive=True))))
        return f"Thank you, {request.form['name']}"

    server = Server(
        {
            "/": lambda request: FORM if "Cookie" in request.headers else SIGN_IN,
            "/login": Response(status=303, headers={"Location": "/"}, cookies=["session=1"]),
            "/orders": order,
        }
    )
    with server, tempfile.TemporaryDirectory() as scratch:
        flow, rows, started = Path(scratch, "flow.yaml"), Path(scratch, "rows.csv"), time.monotonic()
        flow.write_text(f"url: {server.url}/\n{FLOW}")
        rows.write_text("name,amount\n" + "".join(f"Customer {n},{n}.50\n" for n in range(arguments.rows)))
        options = [
            "--secret=PW",
            "--approve=POST /login",
            "--approve=POST /orders",
            f"--workers={arguments.workers}",
        ]
        with Command(
            Path(scratch), "replay", flow, "--with", rows, *options, VLAGENT_HOME=scratch
        ) as command:
            code = command.process.wait()
        seconds, journal = time.monotonic() - started, Path(scratch, "journal.sqlite").stat().st_size
    names = [request.form["name"] for request in server.got("/orders")]
    print(
        f"exit {code}; {len(names)} writes, {len(set(names))} distinct; {len(server.got('/login'))} sign-ins"
    )
    print(f"{seconds / arguments.rows:.2f} s and {journal / arguments.rows / 1024:.0f} KB of journal a row")
    print("up to row  Python MB  browser MB (medians)")
    size = max(len(samples) // PARTS, 1)
    for at in range(0, len(samples), size):
        python, browser = map(statistics.median, zip(*samples[at : at + size], strict=True))
        print(f"{min(at + size, len(samples)) * 5:>9}  {python:>9.1f}  {browser:>10.0f}")


if __name__ == "__main__":
    main()
