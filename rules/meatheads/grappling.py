"""Grappling: the contest, the dice held back, and the price of losing twice."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from rules.core.creature import Choice, Offer
from rules.core.params import AnyCase, Count
from rules.core.record import Record
from rules.core.words import counted
from rules.dice.check import Check, Pool
from rules.errors import Refused
from rules.meatheads import combat, numbers
from rules.meatheads.combat import Fighting, FoeHd
from rules.meatheads.meathead import Action, Meathead, Scene, Table

FoeDamage = Annotated[Literal["unarmed", "light", "medium", "heavy"], AnyCase]
PRICES = {"damage": "Take its damage", "restrained": "Be restrained: AC 2 worse", "thrown": "Be thrown: lose a round"}


class Lost(Record):
    """The terms of an offer to add the dice held back."""

    total: int
    foe_total: int
    dice: int
    foe_damage: str


def _contest(*pools: Pool, base: int = 0) -> Check:
    """Judged on the margin over the foe."""
    return Check(pools, "failure", ((0, "tie"), (1, "success")), base=base)


class Grapple(Fighting):
    """Roll a d6 for each HD against the foe's. Bonus dice held back can be added after a loss, at a risk."""

    rolls = remembers = True
    foe_hd: FoeHd = Field(1, title="Foe's HD")
    bonus_dice: Count = Field(0, title="Bonus dice now")
    foe_damage: FoeDamage = Field("medium", title="Foe's damage")

    @classmethod
    def suggested(cls, me: Meathead, table: Table, given: dict[str, Any]) -> dict[str, Any]:
        return {"bonus_dice": max(0, numbers.grapple_dice(me, table.rules).total)}

    def check(self, me: Meathead, table: Table) -> Check:
        bonus = numbers.grapple_dice(me, table.rules).total
        if self.bonus_dice > max(0, bonus):
            raise Refused(f"{me.name} has {counted(max(0, bonus), 'bonus die', 'bonus dice')} to grapple with.")
        own = Pool(me.hd + self.bonus_dice, 6, "the grapple")
        contest = _contest(own, Pool(max(0, -bonus), 6, "the penalty", -1), Pool(self.foe_hd, 6, "the foe", -1))
        return replace(contest, naturals=((own.count, "thrown"),))

    def apply(self, me: Meathead, scene: Scene) -> None:
        result = scene.judge(self.check(me, scene.table))
        foe_total = scene.dice.rolls[-1].total
        _tell(me, "grapples", result.total + foe_total, foe_total, scene)
        held_back = numbers.grapple_dice(me, scene.rules).total - self.bonus_dice
        if result.outcome == "thrown":
            scene.say("All 1s.")
            _throw(me, scene.dice.roll(2, 3, "rounds stunned").total, scene)
            _take_its_damage(me, self.foe_damage, scene)
        elif result.outcome == "failure" and held_back > 0:
            lost = Lost(total=result.total + foe_total, foe_total=foe_total, dice=held_back, foe_damage=self.foe_damage)
            me.offer = Offer(action=PressGrapple.id, terms=lost.model_dump())


class PressGrapple(Action):
    """Lose again, and you must take damage, be restrained or be thrown."""

    label = "Add the dice held back"
    rolls = True

    @classmethod
    def obstacle(cls, me: Meathead, table: Table) -> str | None:
        if not me.offer or me.offer.action != cls.id:
            return "Bonus dice can be added only to a grapple just lost, and only if some were held back."
        return None

    def check(self, me: Meathead, table: Table) -> Check:
        lost = _lost(me)
        return _contest(Pool(lost.dice, 6, "the dice held back"), base=lost.total - lost.foe_total)

    def apply(self, me: Meathead, scene: Scene) -> None:
        lost, result = _lost(me), scene.judge(self.check(me, scene.table))
        _tell(me, "digs deeper", result.total + lost.foe_total, lost.foe_total, scene)
        if result.outcome == "failure":
            prompt, terms = "The foe has the better of it. Pick the price.", {"foe_damage": lost.foe_damage}
            me.choices.append(Choice(kind="grapple", prompt=prompt, options=PRICES, terms=terms))


class EndGrapple(Action):
    """The hold is let go or broken."""

    label = "End the grapple"

    @classmethod
    def obstacle(cls, me: Meathead, table: Table) -> str | None:
        return None if me.grapple else f"{me.name} is not in a grapple."

    def apply(self, me: Meathead, scene: Scene) -> None:
        me.grapple = None
        scene.say(f"{me.name} is out of the grapple.")


def pay_for_losing(me: Meathead, choice: Choice, option: str, scene: Scene) -> None:
    if option == "damage":
        _take_its_damage(me, choice.terms["foe_damage"], scene)
    elif option == "thrown":
        _throw(me, 1, scene)
    else:
        me.grapple = "restrained"
        scene.say(f"{me.name} is restrained.")


def _lost(me: Meathead) -> Lost:
    assert me.offer is not None
    return Lost.model_validate(me.offer.terms)


def _tell(me: Meathead, verb: str, total: int, foe_total: int, scene: Scene) -> None:
    scene.report.total, scene.report.target = total, foe_total
    scene.say(f"{me.name} {verb}: {total} against {foe_total}.")
    if scene.report.outcome == "success":
        me.grapple = "holding"
        scene.say(f"{me.name} is in control.")
    elif scene.report.outcome == "failure":
        me.grapple = "restrained" if me.grapple == "restrained" else "held"
        scene.say("The foe is in control.")


def _throw(me: Meathead, rounds: int, scene: Scene) -> None:
    me.grapple = None
    combat.stun(me, rounds, scene)


def _take_its_damage(me: Meathead, row: str, scene: Scene) -> None:
    amount = getattr(scene.rules.damage, row)[scene.dice.one(6, "the foe's damage") - 1]
    scene.table.game.take_damage(me, amount, scene, cause="a grapple", ignore_armour=False)
