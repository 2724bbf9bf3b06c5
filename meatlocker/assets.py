"""Static files, hashed and compressed once for each version of static/."""

import hashlib
import shutil
import time
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from meatlocker import locks

KEEP_SECONDS = 7 * 24 * 60 * 60  # another server may still be using an older version


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Django's own patterns also insist on the source maps that vendored files mention.
    patterns = (("*.css", (r"""(?P<matched>url\(['"]{0,1}\s*(?P<url>.*?)["']{0,1}\))""",)),)


def fingerprint() -> str:
    digest = hashlib.sha256()
    for folder in settings.STATICFILES_DIRS:
        for path in sorted(Path(folder).rglob("*")):
            if path.is_file():
                digest.update(bytes(path.relative_to(folder)) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def collect(cache: Path) -> None:
    """Point STATIC_ROOT at the current version under `cache`, building it if it is new."""
    cache.mkdir(exist_ok=True)
    root = cache / fingerprint()
    settings.STATIC_ROOT = root
    with locks.exclusive(cache / "lock"):
        if not root.exists():
            build(cache / "draft").rename(root)
        root.touch()
        for old in cache.glob("*/"):
            if old.stat().st_mtime < time.time() - KEEP_SECONDS:
                shutil.rmtree(old)


def build(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    command = collectstatic.Command()
    command.storage = Storage(location=folder)
    call_command(command, interactive=False, verbosity=0)
    return folder
