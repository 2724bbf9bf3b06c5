"""What browsers are sent, as server-sent events."""

import json

RETRY = b"retry: 1000\n\n"
PING = b"event: ping\ndata: {}\n\n"  # a comment would do for proxies, but a page cannot see one


def hello(revision: int) -> bytes:
    return f"retry: 1000\nevent: hello\ndata: {json.dumps({'revision': revision})}\n\n".encode()


def change(revision: int, creatures: list[str] | None) -> bytes:
    return f"data: {json.dumps({'revision': revision, 'creatures': creatures})}\n\n".encode()
