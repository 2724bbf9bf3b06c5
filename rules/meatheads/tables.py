"""The author's five tables were pictures and are lost. These stand-ins fit every number the text does give."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.core.house_rules import HouseRules, Listing, Range, Ranges, Row
from rules.core.params import AsTyped, Count, Modifier
from rules.meatheads import catalogue, peoples
from rules.meatheads.catalogue import Armour, Supply, Weapon
from rules.meatheads.peoples import People

ByFace = Annotated[tuple[Count, ...], Field(min_length=6, max_length=6)]


class StrengthRow(Range):
    bash: Modifier
    grapple_dice: Modifier
    slots: Modifier
    toadies: Modifier


class HdRow(Range):
    save: Count
    actions: Count


class ToHitRow(Range):
    needed: Count


class DamageMatrix(Row):
    unarmed: ByFace = (1, 1, 1, 2, 2, 3)
    light: ByFace = (1, 2, 2, 3, 3, 4)
    medium: ByFace = (1, 2, 3, 4, 5, 6)
    heavy: ByFace = (2, 3, 4, 6, 7, 8)


def _strength() -> tuple[StrengthRow, ...]:
    rows = [
        (None, 5, 0, -1, -2, -1),
        (6, 8, 0, -1, -1, -1),
        (9, 12, 0, 0, 0, 0),
        (13, 14, 1, 0, 1, 1),
        (15, 17, 2, 1, 2, 2),
        (18, None, 3, 2, 3, 3),
    ]
    return StrengthRow.rows(rows)


def _hd() -> tuple[HdRow, ...]:
    actions = (1, 2, 2, 3, 3, 4, 4, 5, 5)
    return HdRow.rows([*((hd, hd, 15 - hd, count) for hd, count in enumerate(actions, 1)), (10, None, 5, 5)])


def _to_hit() -> tuple[ToHitRow, ...]:
    return ToHitRow.rows([(None, 1, 11), (2, 2, 10), (3, 3, 9), (4, 5, 8), (6, 6, 7), (7, 8, 6), (9, None, 5)])


class Rules(HouseRules):
    strength: Ranges[StrengthRow] = Field(default_factory=_strength, title="Strength adjustments")
    hd: Ranges[HdRow] = Field(default_factory=_hd, title="Saves and actions by HD")
    to_hit: Ranges[ToHitRow] = Field(default_factory=_to_hit, title="2d6 needed by the target's AC")
    damage: DamageMatrix = Field(default_factory=DamageMatrix, title="Damage by d6")
    weapons: Listing[Weapon] = Field(default_factory=catalogue.weapons)
    armour: Listing[Armour] = Field(default_factory=catalogue.armour)
    gear: Listing[Supply] = Field(default_factory=catalogue.supplies)
    peoples: Listing[People] = Field(default_factory=peoples.peoples)
    rest_heals: Count = Field(1, title="HP that a day of rest heals")
    slowest_move: Annotated[int, Field(ge=0, le=20), AsTyped] = Field(10, title="Move in feet, a step below heavy foot")

    @model_validator(mode="after")
    def _wares_are_named_once(self) -> Self:
        [(key, count)] = Counter(ware.key for ware in (*self.weapons, *self.armour, *self.gear)).most_common(1)
        if count > 1:
            raise ValueError(f"The shop lists {key} in more than one of weapons, armour and gear. Rename one")
        return self

    @cached_property
    def peoples_by_key(self) -> dict[str, People]:
        return {people.key: people for people in self.peoples}

    def people(self, key: str) -> People:
        """Toadies have no people, and a GM may have struck one from the list."""
        return self.peoples_by_key.get(key) or People.model_construct(name=key.replace("_", " ").capitalize())
