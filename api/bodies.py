"""What requests send."""

from typing import Annotated, Any

from pydantic import Field, StrictInt

from play.taking import Order
from rules.core.params import Name, Reference
from rules.core.record import Record

MOST_DICE = 5000
Faces = Annotated[list[StrictInt], Field(max_length=MOST_DICE, description="Real dice, in the order the rules roll")]


class NewCampaign(Record):
    name: str
    ruleset: str
    house_rules: dict[str, Any] | None = None


class Rolling(Record):
    dice: Faces | None = None

    def order(self, action: str, params: dict[str, Any] | None, *, secret: bool = False) -> Order:
        return Order(action, params or {}, self.dice or (), roll_the_rest=self.dice is None, secret=secret)


class NewCharacter(Rolling):
    name: Name | None = Field(None, description="From the game's generator if left out")
    quick: bool = Field(False, description="A finished, equipped, random one")
    paper: dict[str, Any] | None = Field(None, description="A veteran, whole: the params of the game's `paper`")
    player: Reference | None = Field(None, description="The member it is for. Only a GM may say")


class Acting(Rolling):
    params: dict[str, Any] | None = None
    secret: bool = False


class TrayRoll(Rolling):
    expression: str
    secret: bool = False


class Undoing(Record):
    along_with: int = Field(0, description="How many later events to undo too, as a 409's `later` listed them")


class NotesEdit(Record):
    text: str
    version: int = Field(description="The version that was edited")


class HandOver(Record):
    to: Reference = Field(description="A member's id or name")
