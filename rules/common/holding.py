"""Items leaving one list for another. A container's contents go where it goes."""

from typing import Any, TypeVar

from rules.core.creature import Creature, I, Item
from rules.core.finding import find
from rules.core.scene import Scene
from rules.errors import Refused

T = TypeVar("T", bound=Item)


def held(me: Creature[I], reference: str) -> I:
    return find(me.items, reference, f"{me.name}'s items")


def split_off(item: T, quantity: int | None, among: list[T], scene: Scene[Any, Any]) -> T:
    """The item itself, or `quantity` of it as a stack of its own beside it."""
    if quantity is not None and quantity > item.quantity:
        raise Refused(f"There {'is' if item.quantity == 1 else 'are'} only {item.quantity} of {item.name}.")
    if quantity is None or quantity == item.quantity:
        return item
    item.quantity -= quantity
    among.append(part := item.model_copy(update={"id": scene.new_id(), "quantity": quantity}))
    return part


def transfer(item: T, source: list[T], target: list[T]) -> None:
    item.let_go()
    for moving in [item, *(one for one in source if one.inside == item.id)]:
        source.remove(moving)
        target.append(moving)


def expend(item: T, source: list[T]) -> None:
    """Be rid of it for good."""
    if any(one.inside == item.id for one in source):
        raise Refused(f"{item.name} has things in it. Empty it first.")
    transfer(item, source, [])
