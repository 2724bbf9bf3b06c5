"""Turns, and what lasts one combat."""

from rules.meaty_bones.adventurer import Adventurer, Scene
from rules.meaty_bones.terms import REACTION_POINTS, TRICK_POINTS


def start_turn(me: Adventurer) -> None:
    me.in_combat = True
    _refresh(me)


def end_combat(me: Adventurer, scene: Scene) -> None:
    me.in_combat, me.trick_boons, me.reaction_boons = False, 0, 0
    me.all_banes = [bane for bane in me.all_banes if bane.stat is None]
    _refresh(me)
    for thing in [thing for thing in me.items if thing.drawn_on]:
        thing.drawn_on, thing.quantity = False, thing.quantity - 1
        scene.say(f"{me.name}'s {thing.name}: {thing.quantity or 'none'} left.")
    me.items = [thing for thing in me.items if thing.quantity]


def _refresh(me: Adventurer) -> None:
    """Nothing rolls over."""
    me.trick_points = TRICK_POINTS + me.trick_boons
    me.reaction_points = REACTION_POINTS + me.reaction_boons
    me.squares_moved = 0
