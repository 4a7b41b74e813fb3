"""A page of 100 assets over HTTPS, as a program: `python -P asset_server.py PEM PORTS ROUND_TRIP_MS`.

It prints its ports, and serves until its stdin closes. Each port is an origin that no cache knows yet.
"""

import asyncio
import json
import random
import ssl
import struct
import sys
import zlib
from contextlib import suppress

ASSETS = 100
ASSET_BYTES = 10_000


def files() -> dict[bytes, tuple[bytes, bytes]]:
    """By path, the type and the body: 60 pictures, 25 scripts and 15 style sheets."""
    chance, found, tags = random.Random(0), {}, []
    for number in range(ASSETS):
        filler = b"/* %s */" % chance.randbytes(ASSET_BYTES // 2).hex().encode()
        if number < 15:
            found[b"/%d.css" % number] = (b"text/css", b".c%d { color: navy }" % number + filler)
            tags.append(b"<link rel=stylesheet href=/%d.css>" % number)
        elif number < 40:
            found[b"/%d.js" % number] = (b"text/javascript", b"window.s%d = 1;" % number + filler)
            tags.append(b"<script src=/%d.js></script>" % number)
        else:
            found[b"/%d.png" % number] = (b"image/png", _noise(chance, side=round((ASSET_BYTES / 3) ** 0.5)))
            tags.append(b"<img src=/%d.png>" % number)
    return {**found, b"/": (b"text/html", b"<!doctype html><link rel=icon href=data:,>" + b"".join(tags))}


def _noise(chance: random.Random, side: int) -> bytes:
    rows = b"".join(b"\0" + chance.randbytes(3 * side) for _ in range(side))
    parts = [
        b"IHDR" + struct.pack(">II5B", side, side, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows),
        b"IEND",
    ]
    chunks = (struct.pack(">I", len(part) - 4) + part + struct.pack(">I", zlib.crc32(part)) for part in parts)
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


async def _delay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, seconds: float) -> None:
    """Copy one direction, each piece arriving that much later."""
    loop = asyncio.get_running_loop()

    def arrive(data: bytes) -> None:
        if not writer.is_closing():
            writer.write(data)

    with suppress(OSError):
        while data := await reader.read(1 << 18):
            loop.call_later(seconds, arrive, data)
    loop.call_later(seconds, writer.close)


async def main(pem: str, ports: int, round_trip: float) -> None:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    head = b"HTTP/1.1 200 OK\r\nContent-Type: %s\r\nContent-Length: %d\r\nCache-Control: max-age=600\r\n\r\n"
    answers = {path: head % (kind, len(body)) + body for path, (kind, body) in files().items()}

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, KeyError):
            while True:
                writer.write(answers[(await reader.readuntil(b"\r\n\r\n")).split(b" ", 2)[1]])
        writer.close()

    near = await asyncio.start_server(answer, "127.0.0.1", 0, ssl=tls)

    async def from_afar(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(round_trip)  # TCP's handshake
        back, forth = await asyncio.open_connection(*near.sockets[0].getsockname())
        await asyncio.gather(_delay(reader, forth, round_trip / 2), _delay(back, writer, round_trip / 2))

    serve, secure = (from_afar, None) if round_trip else (answer, tls)
    servers = [await asyncio.start_server(serve, "127.0.0.1", 0, ssl=secure) for _ in range(ports)]
    print(json.dumps([server.sockets[0].getsockname()[1] for server in servers]), flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2]), float(sys.argv[3]) / 1000))
