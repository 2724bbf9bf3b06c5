from typing import Annotated, Literal

from pydantic import Field

from rules.core.creature import LIVING, Injury
from rules.core.params import AnyCase, AsTyped, Rare, Remark
from rules.meatheads.meathead import Action, Meathead, Scene

InjuryKind = Annotated[Literal["lift", "push", "pull", "ego"], AnyCase]
EFFECTS = {"lift": "−1 Strength", "push": "−1 to bash", "pull": "−1 slot", "ego": "−1 to saves"}
"""In the order of the d4."""
WEEK = 7
DaysLeft = Annotated[int, Field(ge=1, le=WEEK), AsTyped]


def injure(
    me: Meathead, scene: Scene, cause: str, kind: str | None = None, *, permanent: bool = False, days_left: int = WEEK
) -> None:
    kind = kind or list(EFFECTS)[scene.dice.one(4, "the injury") - 1]
    days = None if permanent else days_left
    me.injuries.append(
        Injury(id=scene.new_id(), kind=kind, permanent=permanent, cause=cause, day=scene.day, days_left=days)
    )
    lasting = "permanent" if permanent else "temporary"
    scene.say(f"{me.name} takes a {lasting} {kind.capitalize()} injury: {EFFECTS[kind]}.")


def nurse(me: Meathead, scene: Scene, *, resting: bool) -> None:
    """A temporary injury takes a week of rest in a row; a day of anything else restarts the count."""
    for injury in me.injuries:
        if injury.days_left is not None:
            injury.days_left = injury.days_left - 1 if resting else WEEK
            if not injury.days_left:
                injury.healed_on, injury.days_left = scene.day, None


class Injure(Action):
    """Take an injury. The d4 picks its kind if none is given."""

    label = "Take an injury"
    statuses = LIVING
    kind: InjuryKind | None = Field(None, json_schema_extra={"blank": "Roll d4"})
    permanent: bool = False
    cause: Remark = ""
    days_left: Annotated[DaysLeft, Rare()] = Field(WEEK, title="Days of rest left")

    def apply(self, me: Meathead, scene: Scene) -> None:
        injure(me, scene, self.cause, self.kind, permanent=self.permanent, days_left=self.days_left)
