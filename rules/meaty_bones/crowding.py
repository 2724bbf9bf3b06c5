"""Every place is a hard limit. Only an Injury can overfill one, and then something has to fall."""

from rules.common.holding import transfer
from rules.core.creature import Choice
from rules.core.words import counted
from rules.errors import Refused
from rules.meaty_bones import slots
from rules.meaty_bones.adventurer import Adventurer, Scene
from rules.meaty_bones.slots import Space
from rules.meaty_bones.things import COIN_STACK, Thing

COINS = "coins"


def keep_within_slots(me: Adventurer, was: Adventurer | None, scene: Scene) -> None:
    for purse in [thing for thing in me.items if thing.kind == "coins"]:
        me.items.remove(purse)
        me.coins += purse.quantity
    now, before = slots.spaces(me, scene.rules), slots.spaces(was, scene.rules) if was else {}
    for thing in me.items:
        if (space := now.get(thing.inside or thing.place)) is None:
            raise Refused(f"{thing.name} is in something that would no longer hold it. Empty that first.")
        if reason := slots.misplaced(thing, space.kind):
            raise Refused(reason)
        thing.equipped = slots.at_hand(thing, me)
    for key, space in now.items():
        old = before.get(key)
        if space.free < 0 and (old is None or space.size - space.used < old.size - old.used):
            scene.limit(_no_room(me, space))
    _ask_what_falls(me, was, now["gear"], before.get("gear"))


def _no_room(me: Adventurer, space: Space) -> str:
    if space.kind == "pouch":
        return f"{space.name} holds 5 small items, or one encounter's components. Take something out first."
    hurt = f", with {counted(space.injuries, 'Injury', 'Injuries')} in them" if space.injuries else ""
    coins = f" Up to {COIN_STACK} coins take a slot." if any(stack.coins for stack in space.stacks) else ""
    name = f"{me.name}'s {space.name}"
    problem = f"{name} has {counted(space.size, 'slot')}{hurt}, and this is {-space.free} too many."
    return f"{problem}{coins} Move or drop something first."


def _ask_what_falls(me: Adventurer, was: Adventurer | None, gear: Space, old: Space | None) -> None:
    # An overload that the GM waved through asks nothing until the next Injury.
    crowded = me.choices or (was and was.choices) or gear.injuries > (old.injuries if old else 0)
    me.choices = []
    if crowded and gear.free < 0 and me.status == "alive":
        options = {thing.name: thing.counted for stack in gear.stacks if stack.slots for thing in stack.things}
        options |= {COINS: counted(_loose_coins(me, gear), "coin")} if me.coins else {}
        if options:
            me.choices = [Choice(kind="crowded", prompt="An Injury needs a slot. What falls?", options=options)]


def _loose_coins(me: Adventurer, gear: Space) -> int:
    """The stack that frees a slot at the least loss."""
    gems = sum(thing.quantity for stack in gear.stacks if stack.coins for thing in stack.things)
    return min(me.coins, (me.coins + gems) % COIN_STACK or COIN_STACK)


def let_fall(me: Adventurer, option: str, scene: Scene) -> None:
    gear = slots.spaces(me, scene.rules)["gear"]
    if option == COINS and me.coins:
        fallen = Thing(id=scene.new_id(), name="Coins", kind="coins", quantity=_loose_coins(me, gear), value=1)
        me.coins -= fallen.quantity
        me.dropped.append(fallen)
    else:
        fallen = next(thing for stack in gear.stacks if stack.slots for thing in stack.things if thing.name == option)
        transfer(fallen, me.items, me.dropped)
    scene.say(f"{me.name} drops {fallen.counted} to make room for an Injury.")
