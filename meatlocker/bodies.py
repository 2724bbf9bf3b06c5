"""Receives a request's body before Django sees it.

A phone that stalls mid-upload then holds none of the few threads, and half a form is never acted on.
"""

import asyncio
from tempfile import SpooledTemporaryFile

from campaigns.live.asgi import App, Message, Receive, Send
from meatlocker.gate import body_limit

IN_MEMORY = 2**18
STALL_SECONDS = 60
FRAMING = (b"content-length", b"transfer-encoding")


class WholeBodies:
    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        limit = body_limit(headers.get(b"content-type", b"").decode("latin1"))
        if b"transfer-encoding" not in headers and not 0 < int(headers.get(b"content-length", 0)) <= limit:
            return await self.app(scope, receive, send)  # nothing to read, or the gate will refuse it unread
        with SpooledTemporaryFile(IN_MEMORY) as body:
            more = True
            while more and body.tell() <= limit:
                try:
                    async with asyncio.timeout(STALL_SECONDS):
                        message = await receive()
                except TimeoutError:
                    await send({"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]})
                    return await send({"type": "http.response.body"})
                if message["type"] == "http.disconnect":
                    return None
                body.write(message["body"])
                more = message["more_body"]
            size = body.tell()
            body.seek(0)

            async def replay() -> Message:
                if body.tell() == size:
                    return await receive()
                return {"type": "http.request", "body": body.read(IN_MEMORY), "more_body": body.tell() < size}

            # Django reads no body unless it is told the length, which a chunked request does not give.
            scope["headers"] = [pair for pair in scope["headers"] if pair[0] not in FRAMING]
            scope["headers"].append((b"content-length", b"%d" % size))
            return await self.app(scope, replay, send)
