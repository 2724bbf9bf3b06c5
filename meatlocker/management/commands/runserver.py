import os
import sys
from typing import Any

from django.conf import settings
from django.core.management.commands import runserver
from django.dispatch import receiver
from django.utils import autoreload

from meatlocker import database, network
from meatlocker.errors import StartError


class Command(runserver.Command):
    help = "Runs the real server, live streams included, and restarts it when code, templates or static files change."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        if not options["skip_checks"]:
            self.check(display_num_errors=True)
        from meatlocker import serving

        try:
            with network.listen(self.addr, int(self.port)) as listener:
                database.prepare()
                serving.serve(listener, database.data_folder())
        except StartError as error:
            if not options["use_reloader"]:
                raise
            print(error, file=sys.stderr)
            os._exit(1)  # this is not the main thread; the reloader's parent process stops Postgres


@receiver(autoreload.autoreload_started)
def watch_templates_and_static_files(sender: autoreload.BaseReloader, **kwargs: Any) -> None:
    for folder in ("templates", "static"):
        sender.watch_dir(settings.BASE_DIR / folder, "**/*.*")
