"""Entering and leaving combat, one creature at a time, for a table that uses no tracker."""

from rules.core.action import Action
from rules.core.creature import LIVING, Creature
from rules.core.scene import Scene


class StartTurn(Action):
    """Enter combat, or refresh whatever is counted by the turn."""

    label = "Start a turn"

    def apply(self, me: Creature, scene: Scene) -> None:
        scene.say(f"{me.name}'s turn.")
        scene.table.game.start_turn(me, scene)


class EndCombat(Action):
    """Clear whatever lasts one combat."""

    statuses = LIVING

    def apply(self, me: Creature, scene: Scene) -> None:
        scene.say(f"The combat is over for {me.name}.")
        scene.table.game.end_combat(me, scene)
