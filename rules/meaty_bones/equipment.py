"""The common item actions, with this game's fields and places."""

from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from rules.common import acquiring, handling
from rules.common.holding import expend, held, split_off
from rules.core.creature import Item
from rules.core.finding import find
from rules.core.params import AnyCase, Count, ItemRef, Name, Options, Quantity, Rare, Reference
from rules.errors import Invalid, Refused
from rules.meaty_bones import slots
from rules.meaty_bones.adventurer import Action, Adventurer, Scene
from rules.meaty_bones.tables import Rules
from rules.meaty_bones.terms import Stat
from rules.meaty_bones.things import (
    BY_THE_ENCOUNTER,
    CARRIERS,
    PREPARED,
    Capacity,
    DamageDice,
    Kind,
    Slots,
    StackSize,
    Thing,
)

PlaceRef = Annotated[
    Reference,
    Options(lambda me, table: {key: one.name for key, one in slots.spaces(me, table.rules).items()}, blank="The usual"),
]


@lru_cache(maxsize=64)
def stock(rules: Rules) -> dict[str, Thing]:
    wares = (Thing(**row.model_dump(exclude={"price"}), catalogue=row.key, value=row.price) for row in rules.catalogue)
    return {str(ware.catalogue): ware.model_copy(update={"place": ware.home}) for ware in wares}


def put(thing: Thing, place: str, me: Adventurer) -> str:
    """Returns the place's name. Whether it fits is settled once the action is over."""
    match place.casefold():
        case "armament" | "magic" | "gear" as key:
            thing.place, thing.inside = key, None
            name = key.capitalize()
        case _:
            box = find([one for one in me.items if one.is_container], place, f"{me.name}'s pouches, animals and carts")
            thing.place, thing.inside, name = "gear", box.id, box.name
    thing.equipped = slots.at_hand(thing, me)
    return name


def ready(thing: Thing, me: Adventurer, rules: Rules) -> None:
    """At hand if there is room, and otherwise where it usually goes."""
    room = slots.spaces(me, rules)[thing.ready_place].free
    put(thing, thing.ready_place, me)
    if thing.slots_for(thing.quantity) > room:
        put(thing, thing.home, me)


def draw_on(thing: Thing, me: Adventurer, scene: Scene) -> None:
    """Use it. A spell stays, and a use of ammunition or components lasts the whole combat."""
    if thing.kind in BY_THE_ENCOUNTER and me.in_combat:
        thing.drawn_on = True
    elif not thing.wearable:
        scene.say(f"{thing.name}: {thing.quantity - 1 or 'none'} left.")
        expend(split_off(thing, 1, me.items, scene), me.items)


def refuse_if_packed(thing: Thing, me: Adventurer) -> None:
    if me.in_combat and not slots.at_hand(thing, me):
        raise Refused(f"{thing.name} is packed away. In combat, move it to Armament or Magic to use it.")


class ThingFields(acquiring.ItemFields):
    not_fields = {*acquiring.ItemFields.not_fields, "place"}
    kind: Annotated[Kind, AnyCase] | None = None
    slots: Slots | None = Field(None, description="1 if left blank")
    damage: DamageDice | None = Field(None, description="Such as d8, if it does any")
    stack: Annotated[StackSize | None, Rare()] = Field(None, title="How many fill a slot")
    capacity: Annotated[Capacity | None, Rare()] = Field(None, title="Slots an animal or cart has")
    stat: Annotated[Stat | None, Rare()] = Field(None, title="Usually rolled with")
    draws_on: Annotated[Name | None, Rare()] = Field(None, title="Name of its ammunition or components")
    armour: Annotated[Count | None, Rare()] = Field(None, description="Counts only by house rule")

    def blank(self) -> Thing:
        return Thing(name="")

    def described(self, item: Item) -> Thing:
        thing = super().described(item)
        assert isinstance(thing, Thing)
        if thing.kind in CARRIERS and not thing.capacity:
            raise Invalid("Say how many slots the animal or cart has.", "capacity")
        if thing.is_container and thing.quantity > 1:
            raise Invalid("Pouches, animals and carts come one at a time, since each holds its own things.", "quantity")
        return thing


class AddItem(ThingFields, acquiring.AddItem):
    place: PlaceRef | None = None

    @classmethod
    def irrelevant(cls, me: Any) -> tuple[str, ...]:
        return ("equipped",)

    def item(self, me: Any, table: Any) -> Thing:
        thing = super().item(me, table)
        assert isinstance(thing, Thing)
        if self.kind is None and not self.catalogue:
            in_magic = (self.place or "").casefold() == "magic"
            thing.kind = "spell" if in_magic else "weapon" if thing.damage else "gear"
        if self.equipped and not self.place:
            ready(thing, me, table.rules)
        else:
            put(thing, self.place or thing.home, me)
        return thing


class Buy(AddItem, acquiring.Buy):
    catalogue: acquiring.CatalogueKey


class EditItem(ThingFields, handling.EditItem):
    pass


class MoveItem(Action):
    """Move an item, or some of a stack, to Armament, Magic, Gear, a pouch, a pack animal or a cart."""

    label = "Move"
    item: ItemRef
    place: PlaceRef
    quantity: Quantity | None = Field(None, description="All of it, if left blank")

    def apply(self, me: Adventurer, scene: Scene) -> None:
        move(split_off(held(me, self.item), self.quantity, me.items, scene), self.place, me, scene)


def move(thing: Thing, place: str, me: Adventurer, scene: Scene) -> None:
    scene.say(f"{me.name} moves {thing.counted} to {put(thing, place, me)}.")


class Equip(handling.Equip):
    """Move an item to Armament, or a scroll or charm to Magic."""

    def apply(self, me: Any, scene: Any) -> None:
        move(thing := held(me, self.item), thing.ready_place, me, scene)


class Unequip(handling.Unequip):
    """Move an item to Gear."""

    def apply(self, me: Any, scene: Any) -> None:
        move(held(me, self.item), "gear", me, scene)


class UseItem(handling.UseItem):
    """Use an item without a roll. A scroll, charm or potion is used up; a spell is not."""

    label = "Use"

    def apply(self, me: Any, scene: Any) -> None:
        refuse_if_packed(thing := held(me, self.item), me)
        scene.say(f"{me.name} {'casts' if thing.kind in PREPARED else 'uses'} {thing.name}.")
        draw_on(thing, me, scene)
