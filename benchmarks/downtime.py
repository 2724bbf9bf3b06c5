"""Times ten years passed at once, and the log's filters over 200,000 events: python -m benchmarks.downtime"""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from meatlocker import database

if TYPE_CHECKING:
    from campaigns.access import Seat

EVENTS, SESSIONS, RECRUITS = 200_000, 100, 50
# The log so far, again and again, with its topics.
REPEAT = """
    WITH old AS (SELECT * FROM campaigns_event WHERE campaign_id = %(campaign)s),
    copies AS (
        SELECT old.*, round, nextval(pg_get_serial_sequence('campaigns_event', 'number')) AS new
        FROM (SELECT generate_series(0, %(events)s / (SELECT count(*) FROM old)) AS round ORDER BY 1) rounds,
             LATERAL (SELECT * FROM old WHERE round >= 0 OFFSET 0) old
    ),
    filed AS (
        INSERT INTO campaigns_topic (campaign_id, topic, number)
        SELECT t.campaign_id, t.topic, new FROM copies JOIN campaigns_topic t USING (number)
    )
    INSERT INTO campaigns_event (number, id, game_session, changes, {same})
    SELECT new, gen_random_uuid(), 1 + round * %(sessions)s * (SELECT count(*) FROM old) / %(events)s, '[]', {same}
    FROM copies
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, database.available(Path(folder)):
        database.prepare()
        from accounts.models import User
        from play import demo
        from rules.registry import GAMES

        people = [User.objects.create(name=name) for name in demo.PEOPLE]
        for game in GAMES:
            script = import_module(f"rules.{game}.demo").SCRIPT
            campaign = demo.perform(script, game, people)
            gm = demo.seat_of(campaign.members.get(is_gm=True))
            ten_years(gm)
        long_log(gm)


def ten_years(gm: "Seat") -> None:
    from campaigns import log, setting
    from campaigns.models import Event
    from characters import loading
    from play import taking
    from rules.common.forecast import forecast

    for number in range(RECRUITS):
        recruit = str(log.one(gm, taking.create(gm, taking.Order("quick"), f"Recruit {number}")).character)
        if "injure" in setting.as_seen(gm).game.actions:
            taking.act(gm, recruit, taking.Order("injure"))
    loading.load(table := setting.as_seen(gm), gm.campaign_id, None)
    party = len(forecast(table, 1, "rest", {}))
    preview = ms(lambda: forecast(table, 3650, "rest", {}))
    passing = ms(lambda: taking.act_on_campaign(gm, taking.Order("pass_time", {"days": 3650})))
    report, changes = (len(str(part)) / 1000 for part in Event.objects.values_list("report", "changes").latest("pk"))
    print(f"{gm.ruleset}, {party} in play, ten years: preview {preview:.0f} ms, passing {passing:.0f} ms, ", end="")
    print(f"account {report:.0f} kB, undo record {changes:.0f} kB")


def long_log(gm: "Seat") -> None:
    from django.db import connection

    from campaigns import log
    from campaigns.models import Event
    from characters import roster

    same = ", ".join({str(one.column) for one in Event._meta.fields} - {"number", "id", "game_session", "changes"})
    with connection.cursor() as cursor:
        cursor.execute(REPEAT.format(same=same), {"campaign": gm.campaign_id, "events": EVENTS, "sessions": SESSIONS})
        cursor.execute("ANALYZE")
    print(f"{Event.objects.filter(campaign_id=gm.campaign_id).count():,} events")
    for character in (None, roster.characters(gm)[0].id):
        for kind in (None, "roll", "injury", "deletion"):
            for session in (None, 2):
                page = partial(log.page, gm, 40, character, kind, game_session=session)
                took = statistics.median(ms(page) for _ in range(21))
                print(f"character {bool(character)}, kind {kind}, session {session}: {took:.1f} ms")


def ms(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


if __name__ == "__main__":
    main()
