"""The shop's stand-in stock. Classes and prices mostly follow Chainmail and OD&D, which the game descends from."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.core.house_rules import Also, Named
from rules.core.params import AnyCase, AsTyped, Coins, Quantity, Remark
from rules.meatheads.peoples import Family

Heft = Annotated[Literal["light", "medium", "heavy"], AnyCase]
WeaponClass = Annotated[int, Field(ge=1, le=20), AsTyped]
ArmourClass = Annotated[int, Field(ge=-9, le=9), AsTyped]
Price = Annotated[Coins, Also("cost", "coins", "gp")]


class Weapon(Named):
    damage: Heft
    weapon_class: Annotated[WeaponClass, Also("weapon class")] = Field(title="Class")
    price: Price
    two_handed: bool = False
    family: Family | None = Field(None, description="Which peoples wield it best when enchanted")


class Armour(Named):
    kind: Annotated[Literal["armour", "shield", "helm"], AnyCase] = "armour"
    ac: Annotated[ArmourClass | None, Also("armour class")] = None
    price: Price

    @model_validator(mode="after")
    def _only_armour_has_an_ac(self) -> Self:
        if self.kind == "armour" and self.ac is None:
            raise ValueError("armour needs an AC, such as 7 for leather or 2 for plate")
        if self.kind != "armour" and self.ac is not None:
            raise ValueError(f"a {self.kind} has no AC of its own, so leave it blank")
        return self


class Supply(Named):
    price: Price
    bundle: Annotated[Quantity, Also("quantity", "qty")] = Field(1, description="How many the price buys, in one slot")
    note: Annotated[Remark, Also("description")] = ""


def weapons() -> tuple[Weapon, ...]:
    rows = [
        ("Dagger", "light", 1, 3, False, None),
        ("Hand axe", "light", 2, 3, False, "axe"),
        ("Club", "light", 3, 3, False, "club"),
        ("Sling", "light", 2, 2, False, "sling"),
        ("Javelin", "light", 3, 1, False, "javelin"),
        ("Mace", "medium", 3, 5, False, None),
        ("Hammer", "medium", 4, 5, False, "hammer"),
        ("Sword", "medium", 4, 10, False, "sword"),
        ("Morning star", "medium", 6, 6, False, None),
        ("Flail", "medium", 7, 8, False, None),
        ("Spear", "medium", 8, 1, False, "spear"),
        ("Lance", "medium", 11, 4, False, None),
        ("Bow", "medium", 5, 25, True, "bow"),
        ("Crossbow", "medium", 5, 15, True, "crossbow"),
        ("Battle axe", "heavy", 5, 7, True, "axe"),
        ("Pole arm", "heavy", 9, 7, True, None),
        ("Halberd", "heavy", 9, 7, True, None),
        ("Maul", "heavy", 10, 10, True, "hammer"),
        ("Two handed sword", "heavy", 10, 15, True, "sword"),
        ("Pike", "heavy", 12, 5, True, None),
    ]
    return Weapon.rows(rows)


def armour() -> tuple[Armour, ...]:
    rows = [
        ("Leather", "armour", 7, 15),
        ("Chain", "armour", 5, 30),
        ("Plate", "armour", 2, 50),
        ("Shield", "shield", None, 10),
        ("Helm", "helm", None, 10),
    ]
    return Armour.rows(rows)


def supplies() -> tuple[Supply, ...]:
    rows = [
        ("Crowbar", 10, 1),
        ("Rope", 1, 1),
        ("Pitons", 1, 1),
        ("Vaulting pole", 1, 1),
        ("Torches", 1, 6),
        ("Lantern", 10, 1),
        ("Oil", 2, 1),
        ("Sack", 1, 1),
        ("Backpack", 5, 1),
        ("Waterskin", 1, 1),
        ("Rations", 5, 7),
    ]
    return Supply.rows((*row, "") for row in rows)
