"""The six scores, and what B/X makes of them."""

from bisect import bisect_right
from typing import Annotated, Literal, get_args

from pydantic import Field

from rules.core.params import AnyCase, AsTyped

Ability = Literal["strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
Score = Annotated[int, Field(ge=3, le=18), AsTyped]
Alignment = Annotated[Literal["lawful", "neutral", "chaotic"], AnyCase]
BANDS = (4, 6, 9, 13, 16, 18)
"""The least score in each band after the first."""


def short(ability: str) -> str:
    return ability[:3].upper()


def modifier(score: int) -> int:
    return bisect_right(BANDS, score) - 3


def reaction(charisma: int) -> int:
    return (-2, -1, -1, 0, 1, 1, 2)[bisect_right(BANDS, charisma)]


def retainers(charisma: int) -> int:
    return 4 + modifier(charisma)


def loyalty(charisma: int) -> int:
    return 7 + modifier(charisma)


def xp_percent(prime_requisite: int) -> int:
    return (-20, -20, -10, 0, 5, 10, 10)[bisect_right(BANDS, prime_requisite)]


def literacy(intelligence: int) -> str:
    bands = ("Cannot read, and barely speaks", "Cannot read", "Reads simple words", "Reads and writes")
    return bands[min(3, bisect_right(BANDS, intelligence))]
