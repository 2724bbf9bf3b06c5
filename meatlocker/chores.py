"""Work that a running server does now and then, away from requests."""

import logging
import threading
import time
from collections.abc import Callable

from django.db import connection

log = logging.getLogger(__name__)

RETRY_SECONDS = 600


def repeat(chore: Callable[[], None], *, every: float, first: float) -> None:
    def loop() -> None:
        wait = first
        while True:
            time.sleep(wait)
            try:
                chore()
                wait = every
            except Exception:
                log.exception("%s failed, and will be tried again.", chore.__name__)
                wait = min(every, RETRY_SECONDS)
            finally:
                connection.close()

    threading.Thread(target=loop, name=chore.__name__, daemon=True).start()
