"""What the whole table is watching now, as one viewer may see it."""

from dataclasses import dataclass, replace
from fractions import Fraction
from urllib.parse import urlencode

from campaigns import setting
from campaigns.access import Seat
from campaigns.cache import Cache
from characters import buttons, loading, roster
from characters.buttons import Button
from rules.core.creature import LIVING, Creature
from rules.core.happening import Happening, Move
from rules.core.table import Table

STAGES: Cache[Table] = Cache(64)
HOUSEHOLDS: Cache[list[Creature]] = Cache(512, len)
"""So that a change to one sheet does not reload the whole party. Nothing may change what is kept here."""


@dataclass(frozen=True, slots=True)
class SeenMove:
    character: str
    button: Button
    asks: bool
    quiet: bool
    heading: str


@dataclass(frozen=True, slots=True)
class SeenHappening:
    kind: str
    character: str
    title: str
    lines: list[str]
    status: str
    chance: Fraction | None
    pushed: Fraction | None
    moves: list[SeenMove]


def happenings(seat: Seat) -> list[SeenHappening]:
    stage = STAGES.fetch((seat.campaign_id, seat.log_revision), lambda: _stage(seat))
    if not stage.creatures:
        return []
    table, mine = replace(stage, creatures={}), []
    for one in stage.creatures.values():
        runs_it = seat.is_gm or stage.creatures[one.employer or one.id].player == seat.member_id
        if one.offer and one.offer.secret and not (seat.is_gm or (runs_it and not one.offer.gm_only)):
            one = one.model_copy(update={"offer": None})
        table.creatures[one.id] = one
        mine += [one] if runs_it else []
    return [_seen(one, table) for one in table.game.happenings(table, mine, seat.is_gm)]


def _stage(seat: Seat) -> Table:
    """Those in the spotlight and, if there are any, everyone in play who might join in."""
    table = setting.as_seen(seat)
    if lit := loading.in_the_spotlight(seat.campaign_id):
        in_play = {one.id: (one.id, *one.revisions) for one in roster.characters(seat) if one.status in LIVING}
        known = {head: HOUSEHOLDS.get(key) for head, key in in_play.items()}
        unknown = [head for head, household in known.items() if household is None]
        loading.load(table, seat.campaign_id, [*unknown, *(one for one in lit if one not in known)])
        for head in unknown:
            if me := table.creatures.get(head):
                known[head] = HOUSEHOLDS.put(in_play[head], [me, *table.followers(me)])
        table.creatures = {one.id: one for household in known.values() for one in household or ()} | table.creatures
    return table


def _seen(one: Happening, table: Table) -> SeenHappening:
    moves = [SeenMove(move.actor.id, _button(move, table), move.asks, move.quiet, move.heading) for move in one.moves]
    return SeenHappening(one.kind, one.star.id, one.title, one.lines, one.status, one.chance, one.pushed, moves)


def _button(move: Move, table: Table) -> Button:
    if move.asks:
        url = f"/characters/{move.actor.id}/actions/{move.action}?{urlencode(move.params)}"
        return Button(move.action, move.label, url, params=move.params)
    return buttons.button(table.game.actions[move.action].read(move.params), move.actor, table, move.label)
