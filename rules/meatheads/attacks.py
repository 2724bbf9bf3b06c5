from itertools import takewhile
from typing import Annotated

from pydantic import Field

from rules.common.holding import held
from rules.core.house_rules import row_for
from rules.core.params import AsTyped, Modifier, Options, Reference
from rules.core.values import Value
from rules.dice.check import Check, Pool
from rules.errors import Refused
from rules.meatheads.combat import Fighting, FoeHd, spend_attack
from rules.meatheads.meathead import Gear, Meathead, Scene, Table
from rules.meatheads.peoples import People
from rules.meatheads.tables import Rules

LONG_WEAPON = 6
LONGEST_IN_A_GRAPPLE = 3


def _weapons(me: Meathead, table: Table) -> dict[str, str]:
    return {item.id: item.name for item in me.items if item.damage}


def favoured(weapon: Gear | None, people: People) -> bool:
    return weapon is not None and weapon.enchanted and weapon.family in people.enchanted


def too_long(weapon: Gear, me: Meathead) -> bool:
    return me.grapple is not None and (weapon.weapon_class or 0) > LONGEST_IN_A_GRAPPLE


def damage_row(weapon: Gear | None, rules: Rules) -> tuple[int, ...]:
    row: tuple[int, ...] = getattr(rules.damage, (weapon and weapon.damage) or "unarmed")
    return row


def best_ac_hit(total: int, rules: Rules) -> str:
    *_, best = takewhile(lambda row: total >= row.needed, reversed(rules.to_hit))
    return "any AC" if best is rules.to_hit[0] else f"AC {best.low} or worse"


class Attack(Fighting):
    """Roll 2d6 against the target's AC, then a d6 on the damage matrix. Double 6 doubles it; double 1 fumbles."""

    rolls = remembers = True
    item: Annotated[Reference, Options(_weapons, blank="Bare hands")] | None = Field(None, title="With")
    target_ac: Annotated[int, Field(ge=-20, le=20), AsTyped] | None = Field(
        None, title="Target's AC", description="Leave it blank to learn the best AC you hit"
    )
    foe_hd: FoeHd = Field(1, title="Target's HD", description="What it takes from this turn's attacks")
    modifier: Modifier = 0
    close_quarters: bool = False
    dual: bool = Field(False, title="One of two weapons")
    target_encumbered: bool = False

    @classmethod
    def irrelevant(cls, me: Meathead) -> tuple[str, ...]:
        return () if me.in_combat else ("foe_hd",)

    def weapon(self, me: Meathead) -> Gear | None:
        weapon = held(me, self.item) if self.item else None
        if weapon and not weapon.damage:
            raise Refused(f"{weapon.name} is not a weapon. Edit it and give it a damage row to make it one.")
        if weapon and weapon.two_handed and self.dual:
            raise Refused(f"{weapon.name} takes both hands, so cannot be one of two weapons.")
        return weapon

    def to_hit(self, me: Meathead, rules: Rules) -> Value:
        weapon, people = self.weapon(me), rules.people(me.people)
        long = weapon is not None and (weapon.weapon_class or 0) >= LONG_WEAPON and weapon.family != "spear"
        return (
            Value()
            .plus("Modifier", self.modifier)
            .plus("Close quarters", -2 if self.close_quarters and long and not people.small else 0)
            .plus("Two weapons", -1 if self.dual and not people.dual_wields else 0)
            .plus("Enchanted", people.enchanted_to_hit if favoured(weapon, people) else 0)
            .plus("Target encumbered", 1 if self.target_encumbered else 0)
        )

    def check(self, me: Meathead, table: Table) -> Check:
        rows = table.rules.to_hit
        needed = (rows[-1] if self.target_ac is None else row_for(self.target_ac, rows)).needed
        return Check(
            (Pool(2, 6, "the attack"),),
            "miss",
            ((needed, "hit"),),
            good=("hit", "critical"),
            base=self.to_hit(me, table.rules).total,
            target=needed,
            naturals=((12, "critical"), (2, "fumble")),
        )

    def apply(self, me: Meathead, scene: Scene) -> None:
        weapon = self.weapon(me)
        if weapon and too_long(weapon, me):
            scene.limit(f"{weapon.name} is too long for a grapple. Use class 3 or lower, or end the grapple.")
        spend_attack(me, self.foe_hd, scene, dual=self.dual)
        result = scene.judge(check := self.check(me, scene.table))
        rolled = f"{result.total}{self.to_hit(me, scene.rules).aside}"
        if result.outcome in ("critical", "fumble"):
            rolled = f"double {result.natural // 2}s"
        elif self.target_ac is not None:
            rolled += f", needing {check.target} for AC {self.target_ac}"
        elif result.outcome == "hit":
            rolled += f", which hits {best_ac_hit(result.total, scene.rules)}"
        scene.say(f"{me.name} attacks with {weapon.name if weapon else 'bare hands'}: {rolled}.")
        if result.outcome in check.good:
            scene.report.damage = self._damage(weapon, scene.rules.people(me.people), result.outcome, scene)
            scene.say(f"{scene.report.damage} damage.")
        elif result.outcome == "fumble":
            scene.say("The GM says how embarrassing.")

    def _damage(self, weapon: Gear | None, people: People, outcome: str, scene: Scene) -> int:
        face = min(scene.dice.roll(2 if self.dual else 1, 6, "damage", faces_matter=True).faces)
        damage = damage_row(weapon, scene.rules)[face - 1] * (2 if outcome == "critical" else 1)
        return max(0, damage + (people.enchanted_damage if favoured(weapon, people) else 0))
