from rules.core.creature import LIVING
from rules.core.params import MOST_HP
from rules.errors import Refused
from rules.meatheads import death
from rules.meatheads.meathead import Action, Meathead, Scene, Table

MOST_HD = 99


def gain_hd(me: Meathead, scene: Scene) -> None:
    """Reroll them all: the new total if it is higher, else one more than the old."""
    if me.hd >= MOST_HD:
        raise Refused(f"A sheet holds at most {MOST_HD} HD.")
    old, new = _reroll(me, me.hd + 1, scene)
    _keep(me, new if new > old else old + 1, "gains", scene)
    scene.mark("gain", me, scene.report.lines[-1])


def lose_hd(me: Meathead, scene: Scene) -> None:
    """Reroll them all: the new total if it is lower, else one less than the old."""
    if me.hd == 1:
        raise Refused(f"{me.name} cannot lose their last HD.")
    old, new = _reroll(me, me.hd - 1, scene)
    _keep(me, new if new < old else old - 1, "loses", scene)
    death.settle(me, scene, "Wasting away")


def _reroll(me: Meathead, hd: int, scene: Scene) -> tuple[int, int]:
    # A hobbit's extra HP is left out of the comparison and added afterwards.
    old = me.max_hp - scene.rules.people(me.people).hp_per_hd * me.hd
    me.hd = hd
    return old, scene.dice.roll(hd, 6, "HP").total


def _keep(me: Meathead, total: int, verb: str, scene: Scene) -> None:
    me.set_max_hp(max(1, min(total + scene.rules.people(me.people).hp_per_hd * me.hd, MOST_HP)))
    scene.say(f"{me.name} {verb} an HD: {me.hd} HD and {me.max_hp} HP.")


class GainHd(Action):
    """Gain an HD and reroll them all, keeping the better total and at least 1 more HP."""

    label = "Gain an HD"
    kinds = ("character",)
    rolls = True

    def apply(self, me: Meathead, scene: Scene) -> None:
        gain_hd(me, scene)


class LoseHd(Action):
    """Lose an HD and reroll the rest, keeping the worse total and at least 1 less HP."""

    label = "Lose an HD"
    kinds = ("character",)
    statuses = LIVING
    rolls = True

    @classmethod
    def obstacle(cls, me: Meathead, table: Table) -> str | None:
        return f"{me.name} cannot lose their last HD." if me.hd == 1 else None

    def apply(self, me: Meathead, scene: Scene) -> None:
        lose_hd(me, scene)
