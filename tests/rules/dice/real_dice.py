from rules.dice.notation import parse
from rules.dice.source import Dice


def no_chance(sides):
    raise AssertionError(f"A d{sides} was left to chance.")


def by_hand(*faces):
    return Dice(no_chance, faces, roll_the_rest=False)


def rolled(text, *faces):
    dice = by_hand(*faces)
    result = parse(text).roll(dice)
    dice.refuse_leftovers()
    return result
