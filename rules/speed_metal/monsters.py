"""B/X stat lines. The rules page converts them, so a GM can paste in any others as they are printed."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.core.house_rules import Also, Named
from rules.core.params import AsTyped, Coins, Name, Remark, one_line
from rules.speed_metal.catalogue import BxAc


def _hit_dice(text: str) -> str:
    tidy = "".join(text.split()).replace("½", "1/2").replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"(1/2|[1-9][0-9]?([+-][0-9]{1,2})?)\*{0,6}", tidy):
        raise ValueError("should be hit dice as B/X prints them, such as 2, 3+1, 1/2 or 4*")
    return tidy


def damage_bonus(hit_dice: str) -> int:
    """Whole hit dice stand in for a level, and add-ons do not count."""
    return 0 if hit_dice.startswith("1/2") else int(re.split(r"[-+*]", hit_dice)[0])


class Monster(Named):
    name: Annotated[Name, Also("monster")]
    ac: Annotated[BxAc, Also("ac", "armour class")] = Field(title="B/X AC")
    hd: Annotated[str, Field(max_length=20), AfterValidator(_hit_dice), Also("hit dice")]
    damage: Annotated[str, Field(max_length=40), AfterValidator(one_line)] = Field("", description="Such as d3/d3/d6")
    morale: Annotated[int, Field(ge=2, le=12), AsTyped, Also("ml")]
    xp: Coins
    special: Annotated[Remark, Also("notes")] = ""


def monsters() -> tuple[Monster, ...]:
    rows = [
        ("Acolyte", 2, "1", "d6", 7, 10, ""),
        ("Bandit", 6, "1", "d6", 8, 10, ""),
        ("Berserker", 7, "1+1*", "d8", 12, 19, ""),
        ("Black bear", 6, "4", "d3/d3/d6", 7, 75, ""),
        ("Boar", 7, "3", "2d4", 9, 35, ""),
        ("Bugbear", 5, "3+1", "2d4", 9, 50, ""),
        ("Crab spider", 7, "2*", "d8", 7, 25, "Poison"),
        ("Dire wolf", 6, "4+1", "2d4", 8, 125, ""),
        ("Fire beetle", 4, "1+2", "2d4", 7, 15, ""),
        ("Gargoyle", 5, "4", "d3/d3/d6/d4", 11, 75, ""),
        ("Gelatinous cube", 8, "4*", "2d4", 12, 125, "Paralysis"),
        ("Ghoul", 6, "2*", "d3/d3/d3", 9, 25, "Paralysis"),
        ("Giant bat", 6, "2", "d4", 8, 20, ""),
        ("Giant centipede", 9, "1/2*", "", 7, 6, "Poison"),
        ("Giant rat", 7, "1/2", "d3", 8, 5, "Disease"),
        ("Gnoll", 5, "2", "2d4", 8, 20, ""),
        ("Goblin", 6, "1-1", "d6", 7, 5, ""),
        ("Harpy", 7, "3*", "d4/d4/d6", 7, 50, "Charm"),
        ("Hobgoblin", 6, "1+1", "d8", 8, 15, ""),
        ("Killer bee", 7, "1/2*", "d3", 9, 6, "Poison"),
        ("Kobold", 7, "1/2", "d4", 6, 5, ""),
        ("Lizard man", 5, "2+1", "d6+1", 12, 25, ""),
        ("Normal human", 9, "1/2", "d6", 6, 5, ""),
        ("Ogre", 5, "4+1", "d10", 10, 125, ""),
        ("Orc", 6, "1", "d6", 8, 10, "Morale 6 with no leader"),
        ("Owl bear", 5, "5", "d8/d8/d8", 9, 175, ""),
        ("Pit viper", 6, "2*", "d4", 7, 25, "Poison"),
        ("Shadow", 7, "2+2*", "d4", 12, 35, "STR drain"),
        ("Skeleton", 7, "1", "d6", 12, 10, ""),
        ("Stirge", 7, "1*", "d3", 9, 13, "Blood drain"),
        ("Troglodyte", 5, "2*", "d4/d4/d4", 9, 25, ""),
        ("Werewolf", 5, "4*", "2d4", 8, 125, ""),
        ("Wight", 5, "3*", "", 12, 50, "Level drain"),
        ("Wolf", 7, "2+2", "d6", 8, 25, "Morale 6 in a small pack"),
        ("Zombie", 8, "2", "d8", 12, 20, ""),
    ]
    return Monster.rows(rows)
