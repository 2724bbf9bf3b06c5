import argparse
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.load import request, seconds_for
from meatlocker import database

ROUNDS = 3
SECONDS = 1.0


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("games", nargs="*", help="default: all")
    wanted = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder, database.available(Path(folder)):
        database.prepare()
        from benchmarks.work import Table
        from rules.registry import GAMES

        with (
            serving("gunicorn", "benchmarks.bare", "--bind", "127.0.0.1:{port}") as bare,
            serving("meatlocker", "--data", folder, "--port", "{port}") as ours,
        ):
            print("| Game | Work | Page | API | Target | B |\n|---|---|---|---|---|---|")
            for game in wanted or GAMES:
                table = Table(game)
                for page, api in zip(table.work(""), table.work("/api"), strict=True):
                    rounds = [
                        (cost(bare, lambda: [request("/", {})] * 500), cost(ours, page.batch), cost(ours, api.batch))
                        for _ in range(ROUNDS)
                    ]
                    ratios = " | ".join(f"{statistics.median(one[n] / one[0] for one in rounds):.1f}" for n in (1, 2))
                    unit = statistics.median(one[0] for one in rounds) * 1000
                    print(
                        f"| {GAMES[game].name} | {page.name} | {ratios} | {page.target} | {unit:.2f} ms |", flush=True
                    )


def cost(port: int, batch: Callable[[], list[bytes]]) -> float:
    """Seconds a request, after a batch to warm up."""
    seconds_for(port, batch())
    spent, count = 0.0, 0
    while spent < SECONDS:
        requests = batch()
        spent, count = spent + seconds_for(port, requests), count + len(requests)
    return spent / count


@contextmanager
def serving(*command: str) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments = [sys.executable, "-m", *(word.replace("{port}", str(port)) for word in command)]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not listening(port):
                time.sleep(0.1)
            yield port
        finally:
            server.terminate()


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


main()
