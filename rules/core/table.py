"""The state an action sees."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic

from typing_extensions import TypeVar

from rules.core.clock import Clock
from rules.core.creature import LIVING, Creature
from rules.core.finding import find
from rules.core.house_rules import HouseRules

if TYPE_CHECKING:
    from rules.core.game import Game

C = TypeVar("C", bound=Creature, default=Creature)
H = TypeVar("H", bound=HouseRules, default=HouseRules)


@dataclass(slots=True)
class Table(Generic[C, H]):
    game: "Game[C, H]"
    rules: H
    clock: Clock
    creatures: dict[str, C]
    """Those involved, oldest first. A character always comes with its followers, and a follower with its employer."""
    members: dict[str, str] = field(default_factory=dict, kw_only=True)
    """{id: name}, for an action that `calls_the_roll`."""

    def copy(self) -> "Table[C, H]":
        # Several times quicker than a deep copy.
        creatures = {one.id: type(one).model_validate(one.model_dump()) for one in self.creatures.values()}
        return Table(self.game, self.rules, self.clock.model_copy(), creatures, members=self.members)

    def followers(self, employer: C) -> list[C]:
        return [one for one in self.creatures.values() if one.employer == employer.id]

    def serving(self, employer: C) -> list[C]:
        return [one for one in self.followers(employer) if one.status == "serving"]

    def came_along(self, one: C) -> bool:
        """In play, and neither staying behind nor serving someone who is."""
        employer = self.creatures.get(one.employer or "")
        return one.status in LIVING and not one.staying_behind and not (employer and employer.staying_behind)

    def follower(self, employer: C, reference: str) -> C:
        return find(self.followers(employer), reference, f"{employer.name}'s {self.game.followers}", _living)

    def creature(self, reference: str) -> C:
        return find(self.creatures.values(), reference, "the characters and their followers", _living)


def _living(creature: Creature) -> bool:
    return creature.status in LIVING
