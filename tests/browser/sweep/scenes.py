"""A game's demo, played by people with the most awkward names allowed."""

import dataclasses
from importlib import import_module

from rules.core.demo import Script
from rules.registry import GAMES
from tests.browser.table import draft
from tests.cast import Person, at_a_demo

FOREIGN = ("筋肉の塊" * 14, "عضلات ضخمة جدا " * 3 + "بطل", "💪🏿" * 27)
NAMED_BY_THESE = ("enlist", "hire", "recruit", "drop_hoard")


def awkward(number):
    """Every other one is 60 wide letters with nowhere to break. No two are alike."""
    letter = chr(ord("a") + number)
    return FOREIGN[number // 2 % 3] + letter if number % 2 else "W" * 59 + letter


def lived_in(game):
    names = ("M" * 60, "筋肉の塊" * 15, "W" * 60, "عضلات ضخمة 💪🏿")
    gm, *players = [Person(name, may_start_campaigns=name == names[0]) for name in names]
    script = _renamed(import_module(f"rules.{game}.demo").SCRIPT)
    # The recovery link's case asks for Olga by name.
    cast = at_a_demo(script, game, gm, players, Person("Olga"))
    campaign, character = cast.campaign, cast.owner.meathead()
    weightless = {"slots": 0} if "slots" in GAMES[game].actions["add_item"].model_fields else {}
    gm.do(character, "add_item", name=awkward(21), **weightless)
    with_room = campaign.creatures.filter(player=cast.other.member, status="alive").earliest("number")
    gm.do(with_room.id, "add_item", name=awkward(20))
    return cast


def misfortunes(cast):
    """Adds a draft, someone at death's door and someone dead."""
    draft(cast.owner, awkward(14))
    for number in (16, 17):
        victim = draft(cast.owner, awkward(number), quick=True).rpartition("/")[2]
        cast.gm.do(victim, "damage", amount=cast.gm.sheet(victim)["values"]["hp"], cause=awkward(18))
    while (status := cast.gm.sheet(victim)["status"]) != "dead":
        if status == "dying" and "death_save" in GAMES[cast.campaign.ruleset].actions:
            cast.gm.do(victim, "death_save")
        else:
            cast.gm.do(victim, "damage", amount=2000, cause=awkward(18))


def fight(cast):
    for number in (22, 23, 24):
        cast.gm.run("add_foe", name=awkward(number), hp=9, hidden=number == 24)
    cast.gm.run("start_encounter")


def _renamed(script):
    names = [step.character for step in script.steps if step.character]
    names += [step.params["name"] for step in script.steps if step.action in NAMED_BY_THESE]
    new = {name: awkward(number) for number, name in enumerate(dict.fromkeys(names))}

    def swap(value):
        if isinstance(value, list):
            return [swap(one) for one in value]
        return new.get(value, value) if isinstance(value, str) else value

    steps = [
        dataclasses.replace(
            step, character=swap(step.character), params={key: swap(value) for key, value in step.params.items()}
        )
        for step in script.steps
    ]
    return Script("M" * 60 + "筋肉の塊💪🏿", steps)
