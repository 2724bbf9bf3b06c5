"""Lending a hand with someone else's Strength test."""

from typing import Annotated

from pydantic import Field

from rules.core.params import AnyCreature, Reference, Remark
from rules.errors import Refused
from rules.meatheads.meathead import Action, Meathead, Scene, Table
from rules.meatheads.records import Call, Helper

MOST_HELPERS = 20


class CallForHelp(Action):
    """Ask the table for a hand. Each meathead who assists takes a d3 more off your next Strength test."""

    task: Remark = Field("", title="With what")

    @classmethod
    def obstacle(cls, me: Meathead, table: Table) -> str | None:
        return f"{me.name} has called for help already." if me.call else None

    def apply(self, me: Meathead, scene: Scene) -> None:
        scene.refuse_secrecy()
        me.call = Call(task=self.task)
        scene.say(f"{me.name} calls for a hand{f': “{self.task}”' if self.task else ''}.")


class Assist(Action):
    """Join in someone's next Strength test, at no risk to yourself."""

    kinds = ("character",)
    answers_a_happening = True
    target: Annotated[Reference, AnyCreature()]

    def apply(self, me: Meathead, scene: Scene) -> None:
        scene.refuse_secrecy()
        caller = scene.table.creature(self.target)
        if caller is me or not caller.call:
            raise Refused(f"{caller.name} has not called for {me.name}'s help.")
        if any(helper.id == me.id for helper in caller.call.helpers):
            raise Refused(f"{me.name} is helping already.")
        if len(caller.call.helpers) >= MOST_HELPERS:
            raise Refused(f"There is no room to get a grip: {MOST_HELPERS} are helping already.")
        caller.call.helpers.append(Helper(id=me.id, name=me.name))
        scene.say(f"{me.name} lends {caller.name} a hand.")


class DropCall(Action):
    """Send the helpers away without testing."""

    label = "Never mind"

    @classmethod
    def obstacle(cls, me: Meathead, table: Table) -> str | None:
        return None if me.call else f"{me.name} has not called for help."

    def apply(self, me: Meathead, scene: Scene) -> None:
        me.call = None
        scene.say(f"{me.name} needs no help after all.")
