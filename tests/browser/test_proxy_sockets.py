"""A WebSocket's messages, and the heartbeats that the page's script marks."""

import asyncio

from tests.browser.proxied import opened, outcomes, until
from tests.servers import WebSocket
from vlagent.browser import Browser
from vlagent.guard.actions import Action
from vlagent.guard.gate import RunGate

PAGE = """<button>Go</button><script>
    const socket = new WebSocket('/socket'), heard = [];
    socket.onmessage = event => heard.push(event.data);
    const ready = new Promise(done => socket.onopen = done);
</script>"""


async def test_messages_keep_their_order_and_a_refused_one_is_dropped(site):
    peer, answer = WebSocket(), asyncio.Event()
    server = site({"/": PAGE, "/socket": peer})

    async def ask(write):
        await answer.wait()
        return write.fields.get("message") != "drop"

    async with opened(server, ask=ask) as (page, gate):
        await page.evaluate("ready")
        with gate.acting(Action()):
            kinds = "['첫째', 'drop', new Uint8Array([0, 255]), new Blob(['blob']), 'é'.repeat(300000)]"
            await page.evaluate(f"for (const data of {kinds}) socket.send(data)")
            await until(lambda: list(gate.writes.ledger))
            peer.ping()
            peer.say("meanwhile")
            await page.wait_for_function("heard.length")
            await until(lambda: peer.pongs)
            await page.evaluate("socket.close(4001)")
            assert (peer.messages, peer.closed) == ([], None)
            answer.set()
            await until(lambda: peer.closed)
    assert (peer.messages, peer.closed) == (["첫째", b"\0\xff", b"blob", "é" * 300000], 4001)
    assert outcomes(gate) == ["sent", "refused", "sent", "sent", "sent"]
    assert [r.headers["Sec-WebSocket-Extensions"] for r in server.log if r.path == "/socket"] == [None]


async def test_a_message_for_a_socket_that_has_closed_is_not_sent(serve):
    peer = WebSocket()
    server = serve({"/": PAGE, "/socket": peer})

    async def ask(write):
        server.drop_connections()
        await page.wait_for_function("socket.readyState == WebSocket.CLOSED")
        return True

    async with opened(server, ask=ask) as (page, gate):
        with gate.acting(Action()):
            await page.evaluate("ready.then(() => socket.send('pay'))")
            await until(lambda: list(gate.writes.ledger))
            await gate.idle()
    assert (outcomes(gate), peer.messages) == (["unsent"], [])


async def test_a_step_knows_the_message_that_its_click_sent(serve):
    peer = WebSocket()
    server = serve({"/": PAGE, "/socket": peer})
    gate = RunGate(server.url, approve=["SOCKET /socket"])
    async with Browser.open(gate) as browser:
        await browser.goto(server.url)
        await browser.page.wait_for_load_state()
        await browser.page.evaluate("ready")
        # A large message is long on its way.
        for click in ("socket.send('a'.repeat(2e6))", "socket.send('b'); socket.close()"):
            await browser.page.evaluate(
                f"void (document.querySelector('button').onclick = () => {{ {click} }})"
            )
            with gate.acting(Action(label="Go")):
                await browser.page.click("button")
                await browser.settle()
                assert len(gate.take_writes()) == 1
        await until(lambda: peer.closed)
    assert [message[:9] for message in peer.messages] == ["a" * 9, "b"]


async def test_a_chain_of_timers_is_a_heartbeat_unless_an_input_started_it(serve):
    script = """<script>
        const post = path => fetch(path, {method: 'POST'}).catch(() => {});
        const sleep = ms => new Promise(done => setTimeout(done, ms));
        const named = function beat() { post('/named'); setTimeout(beat, 50) };
        const plan = () => setTimeout(() => {
            const request = new XMLHttpRequest(); request.open('POST', '/xhr'); request.send(); plan() }, 50);
        const talk = n => setTimeout(() => { socket.send('ping'); socket.send('at ' + n); talk(n + 1) }, 50);
        ready.then(async () => {
            setTimeout(named, 50); plan(); talk(0);
            for (;;) { await sleep(50); await post('/awaited') }
        });
        document.querySelector('button').onclick = () => {
            let left = 3;
            const retry = function retry() { --left ? setTimeout(retry, 50) : post('/clicked') };
            retry();
        };</script>"""
    peer = WebSocket()
    server = serve({"/": PAGE + script, "/socket": peer})
    async with opened(server) as (page, gate):
        await until(
            lambda: len({write.target for write in gate.background_writes}) == 4 and len(peer.messages) > 6
        )
        with gate.acting(Action()):
            await page.click("button")
            pings = peer.messages.count("ping")
            await until(lambda: list(gate.writes.ledger) and peer.messages.count("ping") > pings + 5)
    assert [write.target for write in gate.take_writes()] == [f"{server.url}/clicked"]
    paths = {write.target.rpartition("/")[2] for write in gate.background_writes}
    assert paths == {"named", "xhr", "awaited", "socket"}
    assert set(peer.messages) == {"ping", "at 0"}  # a chain is known once it has renewed


async def test_a_single_timer_on_a_new_page_is_the_actions(serve):
    server = serve(
        {"/": "", "/next": "<script>setTimeout(() => fetch('/pay', {method: 'POST'}), 50)</script>"}
    )
    async with opened(server) as (page, gate):
        with gate.acting(Action()):
            async with page.expect_event("requestfailed"):
                await page.goto(f"{server.url}/next")
    assert (outcomes(gate), gate.background_writes) == (["held"], [])
