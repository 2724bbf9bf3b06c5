from typing import Literal

from rules.core.record import Record

Activity = Literal["rest", "train", "adventure"]


class Clock(Record):
    day: int = 1
    game_session: int = 0
    """How many have been started."""
    in_session: bool = False
    turn: int = 0
    """Dungeon turns, counted over the whole campaign so that an expiry is one number."""
    round: int = 0
    """Combat rounds, likewise."""


class Expiry(Record):
    """Over once the clock's `unit` reaches `at`."""

    unit: Literal["round", "turn", "day"]
    at: int

    def left(self, clock: Clock) -> int:
        return max(0, self.at - int(getattr(clock, self.unit)))
