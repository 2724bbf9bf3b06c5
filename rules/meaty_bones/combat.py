"""Turns, and what lasts one combat."""

from typing import Annotated, Literal

from rules.core.params import AnyCase, Count
from rules.core.words import counted
from rules.meaty_bones.adventurer import Action, Adventurer, Scene, Table
from rules.meaty_bones.terms import REACTION_POINTS, TRICK_POINTS


def start_turn(me: Adventurer) -> None:
    me.in_combat = True
    _refresh(me)


def end_combat(me: Adventurer, scene: Scene) -> None:
    me.in_combat, me.trick_boons, me.reaction_boons = False, 0, 0
    me.all_banes = [bane for bane in me.all_banes if bane.stat is None]
    _refresh(me)
    # By name, so that a stack split in the fight still spends one use.
    for thing in {thing.name.casefold(): thing for thing in me.items if thing.drawn_on}.values():
        thing.quantity -= 1
        scene.say(f"{me.name}'s {thing.name}: {thing.quantity or 'none'} left.")
    me.items = [thing for thing in me.items if thing.quantity]
    for thing in me.items:
        thing.drawn_on = False


def _refresh(me: Adventurer) -> None:
    """Nothing rolls over."""
    me.trick_points = TRICK_POINTS + me.trick_boons
    me.reaction_points = REACTION_POINTS + me.reaction_boons
    me.squares_moved = 0


class Tally(Action):
    """Count points or squares without a roll, as tapping a pip does."""

    pips: Annotated[Literal["trick_points", "reaction_points", "squares_moved"], AnyCase]
    count: Count

    @classmethod
    def obstacle(cls, me: Adventurer, table: Table) -> str | None:
        return None if me.in_combat else "Points and squares are counted only in combat. Start a turn first."

    def apply(self, me: Adventurer, scene: Scene) -> None:
        setattr(me, self.pips, self.count)
        if self.pips == "squares_moved":
            scene.say(f"{me.name} has moved {counted(self.count, 'square')}.")
        else:
            scene.say(f"{me.name} has {counted(self.count, self.pips.split('_')[0].capitalize() + ' Point')} left.")
