"""Members read every sheet in their campaign. Only its player or a GM acts on one."""

from dataclasses import dataclass
from enum import Enum

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest

from campaigns.access import Seat, seat_with
from rules.core.creature import Creature
from rules.core.table import Table

JOINS = """
    LEFT JOIN characters_creature c ON c.id = %(id)s::uuid AND c.deleted_at IS NULL
    LEFT JOIN characters_creature head ON head.id = coalesce(c.employer_id, c.id)
"""
NOT_YOURS = "Only this character's player or a GM can do that."


class Relation(Enum):
    GM = "gm"
    OWNER = "owner"
    MEMBER = "member"

    @classmethod
    def of(cls, seat: Seat, player: str | None) -> "Relation":
        return cls.GM if seat.is_gm else cls.OWNER if player == seat.member_id else cls.MEMBER


@dataclass(frozen=True, slots=True)
class Sight:
    """One viewer's sight of one creature."""

    seat: Seat
    creature_id: str
    relation: Relation
    revision: int
    """Of everything its sheet reads."""

    @property
    def key(self) -> tuple[str, int, Relation]:
        return self.creature_id, self.revision, self.relation


def reader(request: HttpRequest, creature_id: str) -> Sight:
    seat, (player, revision) = seat_with(
        request, "c.campaign_id", ", head.player_id::text, head.revision", JOINS, id=creature_id
    )
    return Sight(seat, creature_id, Relation.of(seat, player), max(revision, seat.setting_revision))


def runner(request: HttpRequest, creature_id: str) -> Sight:
    sight = reader(request, creature_id)
    if sight.relation is Relation.MEMBER:
        raise PermissionDenied(NOT_YOURS)
    return sight


def run_by(seat: Seat, table: Table, creature_id: str) -> Creature:
    """The same check again, on a table loaded under the lock."""
    if (creature := table.creatures.get(creature_id)) is None:
        raise Http404
    if Relation.of(seat, table.creatures[creature.employer or creature.id].player) is Relation.MEMBER:
        raise PermissionDenied(NOT_YOURS)
    return creature
