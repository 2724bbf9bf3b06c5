"""The stash and the hoards, as a viewer may see them."""

from dataclasses import dataclass
from typing import Any

from campaigns import setting
from campaigns.access import Seat
from characters import loading, roster
from characters.projection import see_item
from rules.common.piles import is_stash


@dataclass(frozen=True, slots=True)
class SeenPile:
    id: str
    name: str
    is_stash: bool
    coins: int
    items: list[dict[str, Any]]


def piles(seat: Seat) -> list[SeenPile]:
    """Hoards first, the newest on top."""
    table = setting.as_seen(seat)
    loading.load(table, seat.campaign_id, [entry.id for entry in roster.piles(seat)])
    return [
        SeenPile(
            pile.id,
            pile.name,
            is_stash(pile),
            pile.coins,
            [see_item(item, pile, table, as_gm=seat.is_gm) for item in pile.items],
        )
        for pile in sorted(reversed(table.creatures.values()), key=is_stash)
    ]
