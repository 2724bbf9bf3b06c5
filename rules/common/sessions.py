"""Starting and ending a game session."""

from rules.common.calendar import ClockAction
from rules.core.creature import LIVING
from rules.core.scene import Scene
from rules.core.table import Table


class StartSession(ClockAction):
    """Start a game session. One that was left running ends."""

    label = "Start a game session"

    def apply(self, scene: Scene) -> None:
        table = scene.table
        table.clock.game_session, table.clock.in_session = table.clock.game_session + 1, True
        scene.say(f"Game session {table.clock.game_session} begins.")
        for one in table.creatures.values():
            if one.status in LIVING:
                table.game.start_session(one, scene)


class EndSession(ClockAction):
    """End the game session."""

    label = "End the game session"
    involves_everyone = False

    @classmethod
    def why_not(cls, table: Table) -> str | None:
        return None if table.clock.in_session else "No game session is running. Start one first."

    def apply(self, scene: Scene) -> None:
        scene.table.clock.in_session = False
        scene.say(f"Game session {scene.table.clock.game_session} ends.")
