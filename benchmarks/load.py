"""Sixteen connections to a server on loopback, each sending its next request when the last is answered."""

import asyncio
import re
import time
from collections.abc import Iterable, Iterator

import uvloop

CONNECTIONS = 16


def request(path: str, headers: dict[str, str], body: str | None = None) -> bytes:
    sent = {"Host": "127.0.0.1", "Accept-Encoding": "gzip", "Content-Length": len(body or ""), **headers}
    lines = [
        f"{'GET' if body is None else 'POST'} {path} HTTP/1.1",
        *(f"{key}: {value}" for key, value in sent.items()),
    ]
    return "\r\n".join([*lines, "", body or ""]).encode()


def seconds_for(port: int, requests: Iterable[bytes]) -> float:
    async def send_all(waiting: Iterator[bytes]) -> float:
        started = time.perf_counter()
        await asyncio.gather(*(_connection(port, waiting) for _ in range(CONNECTIONS)))
        return time.perf_counter() - started

    return uvloop.run(send_all(iter(requests)))


async def _connection(port: int, waiting: Iterator[bytes]) -> None:
    writer = None
    for sent in waiting:
        if writer is None:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(sent)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = re.search(rb"content-length: (\d+)", head)
        body = await reader.readexactly(int(length[1])) if length else await reader.read()
        if not head.startswith(b"http/1.1 200"):
            raise RuntimeError(f"{sent.splitlines()[0]!r} was answered {head.splitlines()[0]!r}: {body[:200]!r}")
        if b"connection: close" in head:
            writer.close()
            writer = None
    if writer:
        writer.close()
