"""The least that a live page can do: hear of a tap, fetch one line, and show it. What is left is the browser's."""

import asyncio
from itertools import count
from typing import Any

PAGE = b"""<!doctype html><main><button hx-post="/tap">Roll</button><ol id="latest"><li id="event-0"></ol></main>
<script>
  const stream = new EventSource("/live");
  stream.onopen = () => document.dispatchEvent(new Event("reconnected"));
  stream.onmessage = async () => latest.insertAdjacentHTML("afterbegin", await (await fetch("/latest")).text());
  document.querySelector("button").onclick = () => fetch("/tap", { method: "POST" });
</script>"""
streams: list[Any] = []
numbers = count(1)


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    path = scope["path"]
    kind = b"text/event-stream" if path == "/live" else b"text/html"
    headers = [(b"content-type", kind), (b"cache-control", b"no-store")]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    if path == "/live":
        streams.append(send)
        await send({"type": "http.response.body", "body": b"\n", "more_body": True})
        while (await receive())["type"] != "http.disconnect":
            await asyncio.sleep(0)
        return streams.remove(send)
    for stream in streams if path == "/tap" else ():
        await stream({"type": "http.response.body", "body": b"data: tap\n\n", "more_body": True})
    body = {"/tap": b"", "/latest": b'<li id="event-%d">Someone rolls.' % next(numbers)}.get(path, PAGE)
    return await send({"type": "http.response.body", "body": body})
