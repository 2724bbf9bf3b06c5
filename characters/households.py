"""Households to read, kept by revision so that a change to one sheet does not reload the whole party."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db import connection

from campaigns.access import Seat
from campaigns.cache import Cache
from characters import loading, roster
from rules.core.creature import LIVING, Creature
from rules.core.table import Table

SELECT = f"""
    SELECT id::text, player_id::text, named, greatest(revision, owner_revision, gm_revision) FROM (
        SELECT *, id = ANY(ARRAY(
            SELECT coalesce(employer_id, id) FROM characters_creature WHERE id = ANY((SELECT %s::uuid[])::uuid[])
        )) AS named
        FROM characters_creature WHERE campaign_id = %s AND kind = 'character' AND deleted_at IS NULL
    ) heads
    WHERE named OR status IN {LIVING} ORDER BY status NOT IN {LIVING}, number
"""


class Head(NamedTuple):
    id: str
    player: str | None
    named: bool
    revision: int
    """The latest, secrets included, so it is for keys and never sent."""

    @classmethod
    def of(cls, entry: roster.Entry) -> "Head":
        return cls(entry.id, entry.player, False, max(entry.revisions))


HEADS: Cache[list[Head]] = Cache(1024, lambda heads: 1 + len(heads))
HOUSEHOLDS: Cache[list[Creature]] = Cache(1024, len)
"""Nothing may change what is kept here."""


def in_play(seat: Seat, named: Sequence[str] = ()) -> list[Head]:
    """And then those of the creatures `named` that are out of play."""
    ids = loading.ids_among(named)

    def select() -> list[Head]:
        with connection.cursor() as cursor:
            cursor.execute(SELECT, [ids, seat.campaign_id])
            return list(map(Head._make, cursor.fetchall()))

    return HEADS.fetch((seat.campaign_id, seat.log_revision, *ids), select)


def fallen(seat: Seat) -> list[Head]:
    """The latest character of each player who has none in play."""

    def select() -> list[Head]:
        everyone = roster.characters(seat)
        playing = {one.player for one in everyone if one.status in LIVING}
        latest = {one.player: Head.of(one) for one in everyone if one.played_by and one.player not in playing}
        if not latest:
            return []
        players = seat.members.filter(id__in=latest, is_gm=False).values_list("id", flat=True)
        return [latest[str(player)] for player in players]

    return HEADS.fetch(("fallen", seat.campaign_id, seat.log_revision), select)


def revision_of(heads: Sequence[Head]) -> tuple[int, int]:
    """A short key. A change to any of them moves the latest revision, and coming or going moves the hash."""
    return max((one.revision for one in heads), default=0), hash(tuple(one.id for one in heads))


def bring_in(table: Table, seat: Seat, heads: Iterable[Head]) -> None:
    known = {(one.id, one.revision): HOUSEHOLDS.get((one.id, one.revision)) for one in heads}
    loading.load(table, seat.campaign_id, [head for (head, _), household in known.items() if household is None])
    loaded = table.households()
    for key in known:
        if me := table.creatures.get(key[0]):
            known[key] = HOUSEHOLDS.put(key, [me, *loaded[me.id].followers(me)])
    table.creatures = {one.id: one for household in known.values() for one in household or ()}
