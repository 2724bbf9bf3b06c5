"""A turn's attacks and actions, which are counted only between `start_turn` and `end_combat`, and being stunned."""

from typing import Annotated

from pydantic import Field

from rules.core.action import Limit
from rules.core.clock import Expiry
from rules.core.params import AsTyped
from rules.core.words import counted
from rules.meatheads import numbers
from rules.meatheads.meathead import Action, Meathead, Scene, Table
from rules.meatheads.tables import Rules

FoeHd = Annotated[int, Field(ge=1, le=30), AsTyped]


def stunned(me: Meathead, table: Table) -> bool:
    return me.stunned_until is not None and me.stunned_until.left(table.clock) > 0


def turns_to_lose(me: Meathead, table: Table) -> int:
    return max(0, me.stunned_until.left(table.clock) - 1) if me.stunned_until else 0


def stun(me: Meathead, rounds: int, scene: Scene) -> None:
    # The round in which it happens is not one of those lost.
    rounds = max(rounds, turns_to_lose(me, scene.table))
    me.stunned_until, me.last_round = Expiry.after(rounds + 1, "round", scene.table.clock), scene.table.clock.round
    scene.say(f"{me.name} is thrown down, and stunned for {counted(rounds, 'round')}.")


def start_turn(me: Meathead, scene: Scene) -> None:
    table = scene.table
    # Where nobody counts rounds on the campaign's clock, each turn stands for one.
    if me.stunned_until and me.last_round == table.clock.round:
        me.stunned_until.at -= 1
    me.in_combat, me.last_round = True, table.clock.round
    me.attacks_spent, me.actions_spent, me.off_hand = 0, 0, False
    if stunned(me, table):
        scene.say("It is spent stunned on the floor.")
    elif me.stunned_until:
        me.stunned_until = None
        scene.say("They are back on their feet.")


def end_combat(me: Meathead) -> None:
    me.in_combat, me.attacks_spent, me.actions_spent, me.off_hand = False, 0, 0, False
    me.grapple, me.stunned_until, me.last_round = None, None, 0
    if me.offer and me.offer.action == "press_grapple":
        me.offer = None


def attacks_left(me: Meathead, rules: Rules) -> int:
    return max(0, numbers.attacks(me, rules).total - me.attacks_spent)


def actions_left(me: Meathead, rules: Rules) -> int:
    return max(0, numbers.actions(me, rules).total - me.actions_spent)


def spend_attack(me: Meathead, foe_hd: int, scene: Scene, *, dual: bool) -> None:
    """Each costs the foe's HD, but the first is always allowed, and a second weapon's comes with the first's."""
    if not me.in_combat:
        return
    if dual and me.off_hand:
        me.off_hand = False
        return
    if me.attacks_spent and foe_hd > (left := attacks_left(me, scene.rules)):
        scene.limit(f"That attack takes {foe_hd} HD, and {me.name} has {left} left this turn. Start the next turn.")
    me.attacks_spent, me.off_hand = me.attacks_spent + foe_hd, dual


def spend_actions(me: Meathead, count: int, scene: Scene) -> None:
    if not me.in_combat:
        return
    if count > (left := actions_left(me, scene.rules)):
        scene.limit(f"That takes {counted(count, 'action')}, and {me.name} has {left} left. Start the next turn.")
    me.actions_spent += count


class Fighting(Action):
    """Something that the stunned cannot do."""

    @classmethod
    def obstacle(cls, me: Meathead, table: Table) -> str | None:
        if stunned(me, table):
            return Limit(f"{me.name} is stunned. Start turns until it wears off, or end the combat.")
        return None


class SpendAction(Fighting):
    """Spend an action on a door, a potion or a change of weapon, or two on moving again."""

    label = "Spend an action"
    count: Annotated[int, Field(ge=1, le=9), AsTyped] = 1

    @classmethod
    def obstacle(cls, me: Meathead, table: Table) -> str | None:
        return super().obstacle(me, table) if me.in_combat else "Actions are counted only in combat. Start a turn."

    def apply(self, me: Meathead, scene: Scene) -> None:
        spend_actions(me, self.count, scene)
        scene.say(f"{me.name} spends {counted(self.count, 'action')}.")
