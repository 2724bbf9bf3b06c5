"""The campaign actions that move the clock."""

from typing import Annotated

from pydantic import Field

from rules.common import modifiers
from rules.core.action import CampaignAction
from rules.core.clock import Activity, expiries
from rules.core.creature import ACTIVE, LIVING
from rules.core.params import MOST_COINS, AnyCase, AsTyped, Reference, Remark
from rules.core.scene import Scene
from rules.core.words import counted

MOST_DAYS = 3650
SPENT = {"rest": "at rest", "train": "in training", "adventure": "on adventure"}


def end_what_is_due(scene: Scene) -> None:
    for one in scene.table.creatures.values():
        modifiers.expire(one, scene)
        if one.status == "dying":
            scene.table.game.settle(one, scene, "Wounds")


class ClockAction(CampaignAction):
    moves_the_clock = True


class NextRound(ClockAction):
    """Count off a combat round, for whatever is timed in them."""

    def apply(self, scene: Scene) -> None:
        scene.table.clock.advance(rounds=1)
        scene.say("A round passes.")
        end_what_is_due(scene)


class NextTurn(ClockAction):
    """Count off a dungeon turn of ten minutes, for whatever is timed in them."""

    label = "Next dungeon turn"

    def apply(self, scene: Scene) -> None:
        scene.table.clock.advance(turns=1)
        scene.say("A turn passes.")
        end_what_is_due(scene)


class PassTime(ClockAction):
    """Move the calendar on. Everyone does `activity`, except those named in `activities` and their followers."""

    background = True
    days: Annotated[int, Field(ge=1, le=MOST_DAYS), AsTyped] = 7
    activity: Annotated[Activity, AnyCase] = "rest"
    activities: dict[Reference, Annotated[Activity, AnyCase]] = Field({}, max_length=1000)

    def apply(self, scene: Scene) -> None:
        table = scene.table
        named = {table.creature(who).id: activity for who, activity in self.activities.items()}
        everyone = [
            (one, named.get(one.id) or named.get(one.employer or "") or self.activity)
            for one in table.creatures.values()
            if one.status in ACTIVE and one.kind != "foe"
        ]
        scene.say(f"{counted(self.days, 'day')} {SPENT[self.activity]}: it is day {scene.day + self.days:,}.")
        for _ in range(self.days):
            table.clock.advance(days=1)
            for one, activity in everyone:
                table.game.pass_day(one, activity, scene)
                if one.modifiers:
                    modifiers.expire(one, scene)
        end_what_is_due(scene)
        for one, _activity in everyone:
            if one.employer and table.creatures[one.employer].status in LIVING:
                one.service.owed = min(MOST_COINS, one.service.owed + one.service.wage * self.days)


class SetDay(ClockAction):
    """Correct the date. Nothing heals or runs out, and no wage falls due."""

    label = "Correct the date"
    day: Annotated[int, Field(ge=1, le=1_000_000), AsTyped]
    reason: Remark = ""

    def apply(self, scene: Scene) -> None:
        for one in scene.table.creatures.values():
            for expiry in expiries(one):
                expiry.at += self.day - scene.day if expiry.unit == "day" else 0
        scene.table.clock.day, scene.report.by_hand = self.day, True
        scene.say(f"The date is corrected to day {self.day:,}{f': {self.reason}' if self.reason else ''}.")
