"""A game's demo campaign at two sizes, and what a GM's requests cost on it."""

import http.client
import json
import statistics
import time
from collections.abc import Iterator
from typing import Any

from django.db import connection
from django.db.models import F
from django.urls import URLResolver, get_resolver

from accounts import credentials
from accounts.models import Credential, User
from benchmarks.work import CSRF, replayed
from campaigns.models import Campaign as Row
from campaigns.models import Event
from play import demo

REPLAYS, EVENTS, SESSIONS = 15, 200_000, 100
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


class Campaign:
    """The large one is the demo played over and over, for some sixty characters, with its log copied to length."""

    def __init__(self, game: str, *, large: bool) -> None:
        people = [User.objects.create(name=name) for name in demo.PEOPLE]
        self.row = replayed(game, people, REPLAYS if large else 1)
        self.character = self.row.creatures.filter(kind="character", status="alive").earliest("number").id
        cookie, token = (credentials.issue(people[0], kind) for kind in Credential.Kind)
        self.headers = {"Cookie": f"{credentials.COOKIE}={cookie}; csrftoken={CSRF}", "X-CSRFToken": CSRF}
        self.headers |= {"Authorization": f"Bearer {token}", "Showing": f"sheet-{self.character}"}
        if large:
            columns = {str(one.column) for one in Event._meta.fields} - {"number", "id", "game_session", "changes"}
            with connection.cursor() as cursor:
                amounts = {"campaign": self.row.id, "events": EVENTS, "sessions": SESSIONS}
                cursor.execute(REPEAT.format(same=", ".join(columns)), amounts)
                cursor.execute("VACUUM ANALYZE")

    def costs(self, port: int, tries: int) -> dict[str, float]:
        """Seconds for each request that is answered 200."""
        server, found = http.client.HTTPConnection("127.0.0.1", port), {}
        for method, route in self.work(server):
            taken = []
            for _ in range(tries):
                self.forget()
                started = time.perf_counter()
                if self.send(server, method, route)[0] != 200:
                    break
                taken.append(time.perf_counter() - started)
            else:
                found[f"{method} `{route.replace('<id:character_id>', '…').replace('<id:campaign_id>', '…')}`"] = (
                    statistics.median(taken)
                )
        return found

    def work(self, server: http.client.HTTPConnection) -> Iterator[tuple[str, str]]:
        for route in dict.fromkeys(routes(get_resolver().url_patterns)):
            if "<" in route and "<" not in self.path(route) and not route.endswith("/live"):
                yield "GET", route
        sheet = "/characters/<id:character_id>"
        yield "GET", "/campaigns/<id:campaign_id>/log?kind=injury&game_session=2&character=<id:character_id>"
        yield "GET", "/campaigns/<id:campaign_id>/characters/new/paper"
        yield "POST", "/campaigns/<id:campaign_id>/characters/new/quick"
        actions = json.loads(self.send(server, "GET", f"/api{sheet}")[1])["actions"]
        yield from (("GET", f"{sheet}/actions/{action['id']}") for action in actions if action["params"])
        for action in (action for action in actions if "odds" in action):
            yield from (("POST", f"{prefix}{sheet}/actions/{action['id']}") for prefix in ("", "/api"))
        yield "POST", "/api/campaigns/<id:campaign_id>/actions/pass_time"

    def path(self, route: str) -> str:
        return route.replace("<id:character_id>", str(self.character)).replace("<id:campaign_id>", str(self.row.id))

    def send(self, server: http.client.HTTPConnection, method: str, route: str) -> tuple[int, bytes]:
        server.request(method, self.path(route), headers=self.headers)
        reply = server.getresponse()
        return reply.status, reply.read()

    def forget(self) -> None:
        moved = {name: F("log_revision") + 1 for name in ("revision", "log_revision", "setting_revision")}
        Row.objects.filter(id=self.row.id).update(**moved)


def routes(patterns: list[Any], prefix: str = "/") -> Iterator[str]:
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        yield from routes(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]
