"""From a ready database to a site that people can open."""

import gc
import resource
import socket
from pathlib import Path

import segno
from django.conf import settings
from django.db import connection
from django.urls import reverse

from accounts import owner
from meatlocker import assets, chores, database, network, workers
from meatlocker.backups import daily
from meatlocker.server import Server
from play import housekeeping
from play.discord import courier

DAY = 24 * 60 * 60
OPEN_FILES = 10_240  # each live stream is one; macOS allows no more
SWEEP_LOCK = 0x73776565


def serve(listener: socket.socket, data: Path, *, demo: bool = False, quiet: bool = False) -> None:
    host, port = listener.getsockname()[:2]

    def find_lan_address() -> None:
        settings.LAN_URL = next(iter(network.lan_urls(host, port)), "")

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, OPEN_FILES)), hard))
    assets.collect(data / "static")
    server = Server()
    reverse("healthz")  # imports every page now, so that a broken one stops the start
    find_lan_address()
    if not quiet:
        greet(host, port, demo=demo)
    chores.repeat(find_lan_address, every=10, first=10)
    chores.repeat(sweep, every=DAY, first=30)
    chores.repeat(courier.post_to_discord, every=courier.LOOK_EVERY, first=courier.LOOK_EVERY)
    daily.start()
    gc.collect()  # checking the schema leaves megabytes behind
    gc.freeze()  # what is loaded by now stays, so collections need not pause to walk it
    gc.set_threshold(20_000)  # nor walk the caches every few requests
    server.run([listener])


def serve_with_workers(listener: socket.socket, data: Path, count: int, *, demo: bool) -> None:
    assets.collect(data / "static")
    reverse("healthz")
    greet(*listener.getsockname()[:2], demo=demo)
    workers.supervise(listener, data, count)


def sweep() -> None:
    """Every process on every host tries this, and one at a time is enough."""
    with database.connect() as guard:
        if guard.execute("SELECT pg_try_advisory_lock(%s)", [SWEEP_LOCK]).fetchone() == (True,):
            housekeeping.sweep()


def greet(host: str, port: int, *, demo: bool) -> None:
    site = settings.PUBLIC_URL or network.local_url(host, port)
    lines = [f"Meatlocker is at {site}  (Ctrl-C stops it)"]
    if not settings.PUBLIC_URL and (lan := network.lan_urls(host, port)):
        segno.make(lan[0], micro=False).terminal(compact=True)
        lines.append(f"Phones on this network can scan the code above, or open {' or '.join(lan)}")
    if demo:
        from play.demo import seed

        lines += ["", *(f"{label}: {site}{path}" for label, path in seed())]
    if setup := owner.setup_path():
        lines += ["", f"Open this link to become the owner. It works once:\n{site}{setup}"]
    connection.close()
    print(*lines, sep="\n", flush=True)
