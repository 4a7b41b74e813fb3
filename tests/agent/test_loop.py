"""Many runs share one browser here, as an evaluation's do."""

import asyncio
import shlex

import pytest

from tests.agent.shop import FORM, Scripted, call
from tests.servers import RESET, Response
from vlagent.agent.loop import run_loop
from vlagent.agent.options import RunOptions
from vlagent.agent.session import Session
from vlagent.errors import Stop, UsageError
from vlagent.guard.journal import Journal
from vlagent.toolbox.tool import tool

ORDER = (call("type", "Name:", text="Ada"), call("click", "Place order"))


async def run(url, policy, tools=(), ask=None, task="Order", **options):
    async with Session.open(url, RunOptions(**options), tools, ask) as session:
        return await run_loop(session, policy, task)


async def test_a_run_is_verified_as_soon_as_its_conditions_hold(shop):
    on_disk = []

    def count_stored(step):
        with Journal.open() as journal:
            on_disk.append(journal.runs()[0].step_count)

    until = ["text=Thank you", "url=*/orders/*", "selector=.done", "no_text=Error"]
    async with Session.open(shop.url, RunOptions(approve=["POST /orders"], until=until)) as session:
        result = await run_loop(
            session, Scripted(call("click", "Nope"), *ORDER), "Order", on_step=count_stored
        )
        outcomes = [write.outcome for write in session.journal.writes(result.id)]
    assert (result.status, result.exit_code, on_disk) == ("verified", 0, [1, 2, 3])
    assert [request.form["name"] for request in shop.writes] == ["Ada"]
    assert outcomes == ["sent"]
    missed, typed, clicked = result.steps
    assert "Nope" in missed.error
    assert 'is now "Ada"' in typed.effect and typed.decision.expected == ""
    assert clicked.effect.startswith(f"opened {shop.url}/orders/1")
    assert "no_text=Error holds, as it did from the start" in result.evidence


async def test_how_runs_end(shop, impatient):
    away, home = call("click", "Other page"), call("click", "Home")

    class Unsure:
        async def decide(self, *_):
            raise Stop("unsure", "no idea")

    class Hung:
        async def decide(self, *_):
            await asyncio.Event().wait()

    async with Session.open(shop.url) as session:

        async def ending(policy, **options):
            await session.browser.goto(shop.url)
            return await run_loop(session, policy, "Task", **options)

        result = await ending(Scripted(call("finish", answer="42")))
        assert (result.status, result.answer, result.unfinished) == ("finished", "42", [])

        result = await ending(Scripted(call("type", "Name:", text="Thank you")), until=["text=Thank you"])
        assert (result.status, result.unfinished) == ("failed", ["text=Thank you does not hold"])
        assert [bool(step.error) for step in result.steps] == [False, True, True]

        assert (await ending(Scripted(call("finish"), away), until=["text=Elsewhere"])).status == "verified"

        result = await ending(Scripted(), until=["text=New order"])
        assert result.status == "failed" and "before the first step" in result.reason
        assert (await ending(Scripted(away, home), until=["text=New order"])).status == "verified"

        assert (await ending(Scripted(*[away, home] * 9))).status == "no_progress"

        result = await ending(Scripted(away, home), max_steps=1)
        assert (result.status, len(result.steps), result.unfinished) == ("limit", 1, ["Task"])
        assert (await ending(Hung(), max_seconds=0.3)).status == "limit"
        assert (await ending(Unsure())).reason == "no idea"

        result = await ending(Scripted(away, home), done=lambda: asyncio.sleep(0, True))
        assert (result.status, len(result.steps)) == ("finished", 1)

        with pytest.raises(UsageError, match="not a valid selector"):
            await ending(Scripted(), until=["selector=div[["])
        assert len({run.id for run in session.journal.runs()}) == 11


async def test_a_start_page_that_does_not_exist_is_bad_input(shop):
    with pytest.raises(UsageError, match="404 Not Found"):
        await run(f"{shop.url}/nope", Scripted())


async def test_half_an_emoji_on_a_page_can_be_stored(serve):
    page = "<button id=b></button><script>b.textContent = 'Hi' + '😀'.slice(0, 1)</script>"
    result = await run(serve({"/": page}).url, Scripted(call("read_page"), call("click", "Hi?")))
    assert (result.status, result.steps[0].result, result.steps[1].error) == ("finished", "Hi?", "")


async def test_finish_waits_for_a_slow_page(serve):
    page = "<button onclick=\"setTimeout(() => document.body.append(' Ready'), 2000)\">Go</button>"
    result = await run(serve({"/": page}).url, Scripted(call("click", "Go")), until=["text=Ready"])
    assert result.status == "verified" and not any(step.error for step in result.steps)


async def test_a_held_write_is_never_verified_and_its_hint_allows_it(serve):
    script = "fetch(`/pay's;$x?a[]=1`, {method: 'POST'}); this.after(' Paid')"
    page = f'<button onclick="{script}">Pay</button>'
    server, policy = serve({"/": page}), Scripted(call("click", "Pay"))
    held = await run(server.url, policy, until=["text=Paid"])
    assert (held.status, held.exit_code, server.writes) == ("needs_approval", 3, [])
    _, pattern = shlex.split(held.next[held.next.index("--approve") :])
    await run(server.url, policy, until=["text=Paid"], approve=[pattern])
    assert len(server.writes) == 1


async def test_an_unknown_outcome_needs_review(serve):
    server = serve({"/": FORM, "POST /orders": RESET})
    result = await run(server.url, Scripted(*ORDER), approve=["POST /orders"], until=["no_text=New order"])
    assert (result.status, len(server.writes)) == ("needs_review", 1)
    assert "/orders" in result.to_check[0]


async def test_a_person_decides_and_their_time_is_not_counted(shop):
    answers = [False, True]

    async def ask(write):
        assert write.fields["name"] == "Ada"
        assert {timeout.when() for timeout in session.clock._timeouts} == {None}
        return answers.pop(0)

    async with Session.open(shop.url, ask=ask) as session:
        refused = await run_loop(session, Scripted(*ORDER), "Order")
        assert (refused.status, shop.writes) == ("denied", [])
        agreed = await run_loop(session, Scripted(*ORDER), "Order", until=["text=Thank you"])
    assert (agreed.status, len(shop.writes)) == ("verified", 1)


async def test_a_run_granted_only_read_sends_nothing(shop):
    result = await run(shop.url, Scripted(*ORDER), grant=["read"])
    assert (result.status, shop.writes) == ("denied", [])
    assert "--grant write" in result.next


async def test_a_blank_start_reaches_only_allowed_hosts(shop, serve):
    other = serve({"/": "Hi"})
    policy = Scripted(call("goto", url=other.url), call("goto", url=shop.url))
    result = await run(None, policy, allow=[shop.host], until=["text=New order"])
    assert (result.status, result.refused_hosts, other.connections) == ("verified", [other.host], 0)
    assert any(f"--allow {other.host}" in note for note in result.to_check)


async def test_a_secret_reaches_only_the_site(shop, vlagent_home):
    secret = "hunter2-swordfish"
    policy = Scripted(call("type", "Name:", text="{PW}"), call("click", "Place order"))
    result = await run(shop.url, policy, task=f"Type {secret}", secrets={"PW": secret}, approve=["POST /*"])
    assert shop.writes[0].form["name"] == secret
    assert policy.seen[0][0] == "Type {PW}"
    assert secret not in repr(policy.seen) + result.model_dump_json()
    assert not any(secret.encode() in file.read_bytes() for file in vlagent_home.glob("journal*"))


async def test_a_tool_that_writes_needs_a_grant_and_then_approval():
    sent = []

    @tool("write")
    def notify(text: str) -> None:
        """Tell the team."""
        sent.append(text)

    @tool()
    def broken() -> str:
        """Fail."""
        raise KeyError("sku")

    policy, tools = Scripted(call("broken"), call("notify", text="hi")), [notify, broken]
    denied = await run(None, policy, tools, approve=["TOOL notify"])
    assert (denied.status, denied.steps[0].error) == ("denied", "KeyError: 'sku'")
    held = await run(None, policy, tools, grant=["write"])
    assert (held.status, sent) == ("needs_approval", [])
    assert held.next.endswith("--approve 'TOOL notify'")
    done = await run(None, policy, tools, grant=["write"], approve=["TOOL notify"])
    assert (done.status, sent) == ("finished", ["hi"])
    unfit = await run(None, Scripted(call("notify")), tools, grant=["write"], approve=["TOOL notify"])
    assert (unfit.steps[0].error, unfit.steps[0].writes) == ("notify: text: Field required", [])


async def test_an_error_page_verifies_only_what_it_shows(serve, impatient):
    other = serve()
    page = f"Overdue <a href=/orders/1>Broken</a> <a href={other.url}/orders/2>Refused</a>"
    server = serve({"/": page, "/orders/1": Response("Oops", 404)})
    async with Session.open(server.url) as session:
        for link, until, status in [
            ("Broken", ["no_text=Overdue"], "failed"),
            ("Refused", ["url=*/orders/*"], "failed"),
            ("Broken", ["url=*/orders/*", "text=Oops"], "verified"),
        ]:
            await session.browser.goto(server.url)
            result = await run_loop(session, Scripted(call("click", link)), "Go", until=until)
            assert (result.status, "error page" in result.reason) == (status, status == "failed")


async def test_a_write_rejected_after_the_page_said_saved_is_not_verified(serve):
    script = "this.after(' Saved'); setTimeout(() => fetch('/save', {method: 'POST'}), 2500)"
    server = serve({"/": f'<button onclick="{script}">Save</button>', "/save": Response("No", 422)})
    result = await run(server.url, Scripted(call("click", "Save")), until="text=Saved", approve="POST /save")
    assert (result.status, len(server.writes)) == ("failed", 1)
    assert "422" in result.reason


async def test_a_field_that_changed_what_was_typed_is_to_be_checked(serve):
    server = serve({"/": "<label>Code <input maxlength=3></label>"})
    result = await run(server.url, Scripted(call("type", "Code", text="12345")))
    assert [note for note in result.to_check if note.startswith("step 1") and '"123"' in note]


async def test_giving_up_ends_the_run_as_unsure(shop):
    result = await run(shop.url, Scripted(call("give_up"), *ORDER), approve=["POST /orders"])
    assert (result.status, len(result.steps), shop.writes) == ("unsure", 1, [])


async def test_a_drag_that_begins_and_ends_on_delete_is_held(serve):
    site = serve({"/": '<button style="width:600px" onclick="location = `/gone`">Delete</button>'})
    result = await run(site.url, Scripted(call("drag", "Delete", side="right")))
    assert [(write.method, write.outcome) for write in result.steps[0].writes] == [("GET", "held")]
    assert "/gone" not in [request.path for request in site.log]
