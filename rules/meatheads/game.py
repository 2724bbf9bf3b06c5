from collections.abc import Mapping
from typing import Any

from rules.common import listing
from rules.core.clock import Activity
from rules.core.creature import Choice, Injury
from rules.core.game import Game, Values, by_id
from rules.meatheads import (
    attacks,
    corrections,
    creation,
    death,
    equipment,
    hit_dice,
    injuries,
    names,
    numbers,
    paper,
    saves,
    strength,
    toadies,
)
from rules.meatheads.meathead import Action, Gear, Meathead, Scene, Table
from rules.meatheads.tables import Rules

STORED = ("base_strength", "hd", "hp", "max_hp", "coins", "languages", "death_saves_used", "training_days")
CREATION = (creation.Create, creation.Quick, paper.Paper)
OWN_ACTIONS = (
    *(creation.Gains, creation.RollName, creation.Finish),
    *(strength.StrengthTest, strength.Push, strength.Bash, strength.PumpIron, saves.Save, attacks.Attack),
    *(injuries.Injure, death.DeathSave, hit_dice.GainHd, hit_dice.LoseHd, toadies.Enlist, toadies.LoyaltyTest),
    *(equipment.AddItem, equipment.Buy, equipment.EditItem, corrections.Set),
)


class Meatheads(Game[Meathead, Rules]):
    id = "meatheads"
    name = "Meatheads"
    credit = "Meatheads v0.1 by blark"
    blurb = "Enormous people solve every problem with Strength."
    character, follower, followers = "meathead", "toadie", "toadies"
    labels = {"base_strength": "Base Strength", "max_followers": "Toadie limit", "owed": "Wages owed"}
    watched = ("hp", "max_hp", "hd", "strength", "save", "bash", "ac", "move", "slots", "coins", "loyalty", "owed")
    from_the_card = ("save", "strength_test")
    in_the_menu = ("attack", "gain_hd", "lose_hd")

    creature = Meathead
    house_rules = Rules
    creation = by_id(*CREATION)
    actions = by_id(*listing.ACTIONS, *listing.FOLLOWER_ACTIONS, *OWN_ACTIONS)
    campaign_actions = by_id(*listing.CAMPAIGN_ACTIONS)

    def random_name(self, scene: Scene) -> str:
        return names.meathead(scene.dice)

    def values(self, me: Meathead, table: Table) -> Values:
        return {
            **{name: getattr(me, name) for name in STORED},
            **{value.__name__: value(me, table.rules) for value in numbers.DERIVED},
            "people": me.people,
            "encumbered": numbers.encumbered(me, table.rules),
            "literate": me.languages >= 1,
        }

    def details(self, me: Meathead, table: Table) -> dict[str, Any]:
        return {
            "people": table.rules.people(me.people),
            "epithet": table.rules.people(me.people).name,
            "peoples": table.rules.peoples,
            "unarmed": table.rules.damage.unarmed,
            "helm_saves": me.status == "dying" and not death.has_own_save(me, table.rules),
        }

    def catalogue(self, rules: Rules) -> Mapping[str, Gear]:
        return equipment.stock(rules)

    def item_facts(self, item: Gear, me: Meathead, table: Table) -> dict[str, Any]:
        return equipment.facts(item, me, table.rules)

    def item_roll(self, item: Gear) -> Action | None:
        return attacks.Attack(item=item.id) if item.damage else None

    def injury_effect(self, injury: Injury) -> str:
        return injuries.EFFECTS[injury.kind]

    def take_damage(self, me: Meathead, amount: int, scene: Scene, *, cause: str, ignore_armour: bool) -> None:
        me.hp, scene.report.damage = max(0, me.hp - amount), amount
        scene.say(f"{me.name} takes {amount} damage{f' from {cause}' if cause else ''}.")
        death.settle(me, scene, cause or "Wounds")

    def settle(self, me: Meathead, scene: Scene, cause: str) -> None:
        death.settle(me, scene, cause)

    def resolve(self, me: Meathead, choice: Choice, option: str, scene: Scene) -> None:
        strength.pay_for_tearing(me, option, scene)

    def pass_day(self, me: Meathead, activity: Activity, scene: Scene) -> None:
        injuries.nurse(me, scene, resting=activity == "rest")
        if activity == "rest" and me.hp < me.max_hp:
            me.hp = min(me.max_hp, me.hp + scene.rules.rest_heals)
        elif activity == "train" and me.kind == "character":
            me.training_days += 1
