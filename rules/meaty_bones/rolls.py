"""Every roll is a d20 and a d4 for each rank."""

from typing import Annotated

from pydantic import Field

from rules.core.params import AsTyped
from rules.dice import check
from rules.meaty_bones import fortune, numbers
from rules.meaty_bones.adventurer import Action, Adventurer, Scene, Table
from rules.meaty_bones.terms import SIZES, TOP_RANK, Stat

ROLLS = ("trick", "reaction", "check", "combined_trick")


def rank_dice(me: Adventurer, stat: str, size: str = "medium") -> tuple[check.Pool, check.Pool]:
    """Banes take the stat to no less than 0; size is added to that, and the result kept within 0 to 5."""
    rank = max(0, min(numbers.rank(me, stat).total + SIZES[size], TOP_RANK))
    return check.Pool(1, 20, stat.capitalize()), check.Pool(rank, 4, f"ranks in {stat.capitalize()}")


class Check(Action):
    """Roll at or over a Difficulty Rating."""

    rolls = remembers = True
    siblings = ROLLS
    stat: Stat
    dr: Annotated[int, Field(ge=1, le=60), AsTyped] = Field(title="DR")

    def check(self, me: Adventurer, table: Table) -> check.Check:
        return check.at_or_over(self.dr, *rank_dice(me, self.stat))

    def apply(self, me: Adventurer, scene: Scene) -> None:
        result = scene.judge(self.check(me, scene.table))
        scene.say(f"{me.name} rolls {self.stat.capitalize()}: {result.total} against DR {self.dr}.")
        fortune.mark_natural(me, result.natural, scene)
