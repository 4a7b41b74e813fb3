"""Accepts the browser's connections, and reads the requests on them."""

import asyncio
import logging
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import h11

from vlagent.browser.certificates import ProxyIdentity
from vlagent.browser.pdfs import Pdfs
from vlagent.browser.proxy.pages import Receipts
from vlagent.browser.proxy.relay import Relay
from vlagent.browser.proxy.streams import Tcp, Tls
from vlagent.browser.proxy.wire import BROKEN, Wire
from vlagent.guard.gate import RunGate

log = logging.getLogger(__name__)

_TLS_HANDSHAKE = b"\x16"


class Proxy(NamedTuple):
    url: str
    spki_hash: str  # of the key that Chromium must accept
    receipts: Receipts


@asynccontextmanager
async def run_proxy(
    gate: RunGate, tries: int = 3, http_auth: tuple[str, str, str] | None = None, pdfs: Pdfs | None = None
) -> AsyncIterator[Proxy]:
    identity, relay = ProxyIdentity(), Relay(gate, tries, http_auth, pdfs or Pdfs())
    serving: set[asyncio.Task[None]] = set()

    def accept(tcp: Tcp) -> None:
        task = asyncio.create_task(_serve(tcp, relay, identity.context))
        serving.add(task)
        task.add_done_callback(serving.discard)
        task.add_done_callback(lambda _: tcp.close())

    listener = await asyncio.get_running_loop().create_server(lambda: Tcp(accept), "127.0.0.1", 0)
    try:
        port = listener.sockets[0].getsockname()[1]
        yield Proxy(f"http://127.0.0.1:{port}", identity.spki_hash, relay.receipts)
    finally:
        listener.close()
        while serving:
            for task in serving:
                task.cancel()
            await asyncio.wait(serving)
        relay.close()


async def _serve(tcp: Tcp, relay: Relay, identity: ssl.SSLContext) -> None:
    browser, origin = Wire(tcp, h11.SERVER), ""  # after CONNECT, requests give only a path
    try:
        while isinstance(head := await browser.receive(), h11.Request):
            if head.method == b"CONNECT":
                browser, origin = await _end_tunnel(browser, head.target.decode(), identity)
                continue
            await relay.handle(browser, head, origin + head.target.decode())
            if not browser.next_cycle():
                break
    except BROKEN:
        pass  # either side may hang up at any time
    except Exception:
        log.exception("the proxy dropped a connection")  # and keeps serving the others


async def _end_tunnel(browser: Wire, authority: str, identity: ssl.SSLContext) -> tuple[Wire, str]:
    """The tunnel ends here, whatever the host: no server is looked up until a request in it passes."""
    tcp = browser.tcp
    browser.write(h11.Response(status_code=200, headers=[]))
    if await tcp.peek() != _TLS_HANDSHAKE:  # ws:// is tunnelled too
        return Wire(tcp, h11.SERVER), f"http://{authority}"
    return Wire(tcp, h11.SERVER, await Tls(tcp, identity).handshake()), f"https://{authority}"
