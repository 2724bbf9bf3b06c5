from typing import Annotated, Literal

from pydantic import Field

from rules.core.params import AnyCase, Count, Modifier
from rules.core.values import Value
from rules.core.words import spoken
from rules.dice.check import Check, Pool, at_or_under
from rules.errors import Refused
from rules.speed_metal.adventurer import Action, Adventurer, Scene, Table

Skill = Literal[
    "open_locks", "traps", "pick_pockets", "move_silently", "climb", "hide_in_shadows", "read_languages", "use_scrolls"
]
PERCENT = {
    "open_locks": (15, 20, 25, 30, 35, 45, 55, 65, 75, 85, 95, 96, 97, 99),
    "traps": (10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99),
    "pick_pockets": (20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 105, 115, 125),
    "move_silently": (20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99),
    "climb": (87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 99),
    "hide_in_shadows": (10, 15, 20, 25, 30, 36, 45, 55, 65, 75, 85, 90, 95, 99),
    "read_languages": (0,) * 3 + (80,) * 11,
    "use_scrolls": (0,) * 9 + (90,) * 5,
}
WARY_ABOVE = 5


def skills(me: Adventurer) -> dict[str, Value]:
    """Those they have, in percent."""
    if me.class_ != "thief":
        return {}
    learnt = {skill: percent for skill, row in PERCENT.items() if (percent := row[max(1, me.level) - 1])}
    return {skill: me.modified(skill, Value.of(f"Thief, level {me.level}", one)) for skill, one in learnt.items()}


class ThiefSkill(Action):
    """Roll d100 at or under the skill. A pickpocket who rolls over twice their chance is noticed."""

    rolls = remembers = True
    skill: Annotated[Skill, AnyCase]
    modifier: Modifier = Field(0, title="Added to the chance")
    victim_level: Count = Field(0, title="Victim's level", description="Pockets are 5% harder for each over 5")

    @classmethod
    def obstacle(cls, me: Adventurer, table: Table) -> str | None:
        return None if me.class_ == "thief" else f"{me.name} is no thief."

    def repeatable(self, me: Adventurer) -> bool:
        return bool(self.modifier or self.victim_level)

    def check(self, me: Adventurer, table: Table) -> Check:
        if (skill := skills(me).get(self.skill)) is None:
            raise Refused(f"{spoken(self.skill)} comes at level {PERCENT[self.skill].count(0) + 1}.")
        chance, die = max(0, skill.total + self.modifier), Pool(1, 100, spoken(self.skill).lower())
        if self.skill != "pick_pockets":
            return at_or_under(chance, die, failure="mishap" if self.skill == "use_scrolls" else "failure")
        chance = max(0, min(99, chance - 5 * max(0, self.victim_level - WARY_ABOVE)))
        return Check((die,), "success", ((chance + 1, "failure"), (2 * chance + 1, "noticed")), target=chance)

    def apply(self, me: Adventurer, scene: Scene) -> None:
        result = scene.judge(check := self.check(me, scene.table))
        doing = "deal with a trap" if self.skill == "traps" else spoken(self.skill).lower()
        scene.say(f"{me.name} tries to {doing}: {result.total}, needing {check.target} or less.")
