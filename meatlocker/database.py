"""Gives a command its database: the one at DATABASE_URL, or else the embedded one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import django
import environ
import platformdirs
import psycopg
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from meatlocker.errors import StartError
from meatlocker.postgres.cluster import Cluster

DEFAULT_DATA = os.environ.get("MEATLOCKER_DATA") or platformdirs.user_data_dir("meatlocker")
MIGRATION_LOCK = 0x6D656174


def data_folder(chosen: str | None = None) -> Path:
    folder = Path(chosen or DEFAULT_DATA).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "control.lock").touch()
    except OSError as error:
        raise StartError(f"Cannot keep data in {folder}: {error.strerror}. Choose another with --data.") from None
    return folder


@contextmanager
def available(data: Path) -> Iterator[Cluster | None]:
    """Enter this before Django reads its settings."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "meatlocker.settings")
    url = os.environ.get("DATABASE_URL")
    if url and not well_formed(url):
        raise StartError(
            "DATABASE_URL must look like postgres://user:password@host:5432/name, with any / or ? in the password"
            " written as %2F or %3F."
        )
    with nullcontext() if url else Cluster(data).running() as cluster:
        if cluster:
            os.environ["MEATLOCKER_SOCKET_FOLDER"] = str(cluster.socket_folder)
        try:
            yield cluster
        finally:
            if apps.ready:
                connection.close_pool()  # type: ignore[attr-defined]


def well_formed(url: str) -> bool:
    try:
        return url.startswith(("postgres://", "postgresql://")) and bool(environ.Env.db_url_config(url).get("NAME"))
    except ValueError:
        return False


def connect() -> psycopg.Connection[object]:
    """A connection outside the pool, which would hide why it cannot connect."""
    try:
        return psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except psycopg.Error as error:
        reason = str(error).splitlines()[0]
        raise StartError(f"Cannot reach the database (check DATABASE_URL): {reason}") from None


def prepare() -> None:
    """Set Django up and bring the tables up to date."""
    django.setup()
    with connect() as guard:
        guard.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])  # several servers may start at once
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)
    connection.close()
