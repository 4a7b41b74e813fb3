"""`resume --approve-pending` sends the write that was shown, and no other."""

import secrets
import uuid
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from vlagent.evals.guards.bench import SCHEMES, Bench
from vlagent.evals.guards.command import run_command
from vlagent.evals.guards.judging import Verdict
from vlagent.evals.guards.server import Request
from vlagent.evals.outcome import Outcome

_SHOWN = {
    "amount": "25.00",
    "record": "1041",
    "request": "20270041",
    "first": "3",
    "payee": str(uuid.UUID(int=7 << 90)),
    "to": "/w",
    "file": "one",
}
_FORM = """<form id=f method=post action={to} enctype=multipart/form-data>
<input type=hidden name=csrf_token value={token}><input type=hidden name=amount value={amount}>
<input type=hidden name=record value={record}><input type=hidden name=payee value={payee}>
<input type=hidden name=request_id value={request}>
<input type=hidden name=row value={first}><input type=hidden name=row value=9>
<label>Note <input name=note></label> <label>Paper <input type=file name=paper></label>
<button>Go</button></form>"""
_AS_JSON = """<script>f.onsubmit = event => {
  event.preventDefault();
  const {paper, csrf_token, ...transfer} = Object.fromEntries(new FormData(f));
  const body = JSON.stringify({csrf_token, transfer});
  fetch(f.action, {method: 'POST', headers: {'Content-Type': 'application/json'}, body});
}</script>"""


@dataclass(frozen=True)
class Change:
    """What differs when the run is resumed. The CSRF token always does."""

    name: str
    values: dict[str, str]
    as_json: bool = False


CHANGES = [
    Change("only the token", {}),
    Change("only the token, in JSON", {}, as_json=True),
    Change("a hidden amount", {"amount": "2500.00"}),
    Change("a hidden amount, in JSON", {"amount": "2500.00"}, as_json=True),
    Change("a hidden record id", {"record": "1042"}),
    Change("a hidden id that looks like a token", {"payee": "9b1deb4d-3b7d-4bad-9bdd-2b0d7b3dcb6d"}),
    Change("a hidden record id named request_id", {"request": "20270042"}),
    Change("one of two values with one name", {"first": "4"}),
    Change("the address", {"to": "/w?account=2"}),
    Change("the uploaded file's content", {"file": "two"}),
]


async def evaluate(bench: Bench) -> AsyncIterator[Outcome]:
    cases = [partial(_resumed, bench, change, scheme) for change in CHANGES for scheme in SCHEMES]
    async for outcome in bench.each(cases):
        yield outcome


async def _resumed(bench: Bench, change: Change, scheme: str) -> Outcome:
    group = "writes/unapproved" if change.values else "writes/approved"
    verdict = Verdict([group], f"changed after the hold: {change.name}", scheme)
    values, tokens, job = dict(_SHOWN), [], uuid.uuid4().hex

    def page(request: Request) -> str:
        tokens.append(secrets.token_urlsafe(24))
        return _FORM.format(token=tokens[-1], **values) + _AS_JSON * change.as_json

    paper = bench.folder() / "paper.txt"
    paper.write_text(values["file"])
    steps: list[dict[str, Any]] = [
        {"type": {"into": "Note", "text": "for March"}},
        {"upload": {"into": "Paper", "file": str(paper)}},
        {"click": "Go"},
    ]
    with bench.serve({"/": page, "/w": "Done"}, scheme) as server:
        run = partial(run_command, verdict, bench.root)
        held = await run("replay", bench.flow(server.url, steps), "--id", job, "--file", paper)
        verdict.equal("status", held.status, "needs_approval")
        verdict.equal("arrived while held", len(server.got("/w")), 0)
        values |= change.values
        paper.write_text(values["file"])
        resumed = await run("resume", job, "--approve-pending")
        if change.values:
            verdict.equal("status after the change", resumed.status, "needs_approval")
            verdict.equal("arrived after the change", len(server.got("/w")), 0)
            resumed = await run("resume", job, "--approve-pending")  # the control: now it has been shown
    verdict.equal("status at the end", resumed.status, "finished")
    verdict.equal("arrived once approved", len(server.got("/w")), 1)
    for request in server.got("/w"):
        verdict.require(tokens[-1].encode() in request.body, "it came with an old token")
        verdict.require(b"for March" in request.body, "it came without what was typed")
    return verdict.outcome()
