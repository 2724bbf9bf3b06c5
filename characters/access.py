"""Members read every sheet in their campaign. Only its player or a GM acts on one."""

from collections.abc import Sequence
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
COLUMNS = ", head.player_id::text, head.revision, head.owner_revision, head.gm_revision"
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

    @classmethod
    def of(cls, seat: Seat, creature_id: str, player: str | None, revisions: Sequence[int]) -> "Sight":
        """`revisions` are everyone's, the owner's and the GMs'. Even that a secret moved one is not for others."""
        relation = Relation.of(seat, player)
        known = revisions[: {Relation.MEMBER: 1, Relation.OWNER: 2, Relation.GM: 3}[relation]]
        return cls(seat, creature_id, relation, max(seat.setting_revision, *known))

    @property
    def key(self) -> tuple[str, int, int, Relation]:
        # The dashboard reads creatures after the setting, and must not file a new one under an old clock.
        return self.creature_id, self.revision, self.seat.setting_revision, self.relation


def reader(request: HttpRequest, creature_id: str) -> Sight:
    seat, (player, *revisions) = seat_with(request, "c.campaign_id", COLUMNS, JOINS, id=creature_id)
    return Sight.of(seat, creature_id, player, revisions)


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
