"""What is stored of a meathead or a toadie, and this game's names for the core's types."""

from math import ceil
from typing import Literal

from rules.core import action, scene, table
from rules.core.creature import Creature, Item
from rules.meatheads.catalogue import Heft
from rules.meatheads.peoples import Family
from rules.meatheads.tables import Rules

GearKind = Literal["gear", "weapon", "armour", "shield", "helm"]
UNARMOURED = 9


class Gear(Item):
    kind: GearKind = "gear"
    slots: int | None = None
    """For one bundle, where the usual rule does not fit."""
    two_handed: bool = False
    damage: Heft | None = None
    weapon_class: int | None = None
    family: Family | None = None
    enchanted: bool = False
    ac: int | None = None

    @property
    def wearable(self) -> bool:
        return self.kind != "gear"

    @property
    def worn_as(self) -> str | None:
        return self.kind if self.kind in ("armour", "shield", "helm") else None

    @property
    def slots_taken(self) -> int:
        usual = 10 - self.ac if self.kind == "armour" and self.ac is not None else 2 if self.two_handed else 1
        return (usual if self.slots is None else self.slots) * ceil(self.quantity / self.bundle)


class Meathead(Creature[Gear]):
    people: str = ""
    base_strength: int = 0
    hd: int = 1
    languages: float = 0
    death_saves_used: int = 0
    own_save_failed: bool = False
    """Dying with only a helm's save to come."""
    training_days: int = 0

    def worn(self, kind: GearKind) -> Gear | None:
        return next((item for item in self.items if item.equipped and item.kind == kind), None)


Table = table.Table[Meathead, Rules]
Scene = scene.Scene[Meathead, Rules]


# A class, because mypy's pydantic plugin misses the fields of a model whose base is an alias.
class Action(action.Action[Meathead, Rules]):
    pass
