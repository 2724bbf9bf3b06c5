from fractions import Fraction

import pytest
from icepool import d

from rules.dice.check import Check, Pool, Result, at_or_over, at_or_under
from rules.dice.source import Total
from tests.rules.dice.real_dice import by_hand

D20 = Pool(1, 20, "the test")


@pytest.mark.parametrize(
    ("face", "over", "under"), [(9, "failure", "success"), (10, "success", "success"), (11, "success", "failure")]
)
def test_a_tie_succeeds_either_way(face, over, under):
    assert at_or_over(10, D20).roll(by_hand(face)).outcome == over
    assert at_or_under(10, D20).roll(by_hand(face)).outcome == under


def test_pools_are_added_or_taken_away_and_a_total_will_do():
    check = at_or_over(9, Pool(2, 6, "up"), Pool(0, 8, "none"), Pool(1, 4, "down", -1), base=3)
    assert check.roll(by_hand(Total(8), 2)) == Result(natural=8, total=9, outcome="success")


@pytest.mark.parametrize("target", [-9, 0, 5, 12, 30])
def test_odds_are_icepools(target):
    check = at_or_over(target, Pool(2, 8, "up"), Pool(3, 4, "down", -1), base=2)
    assert check.chance == (2 @ d(8) - 3 @ d(4) + 2).probability(">=", target)


def test_a_natural_overrules_the_bands():
    check = Check((D20,), "miss", ((5, "hit"),), good=("hit",), base=10, naturals=((1, "fumble"),))
    assert check.roll(by_hand(1)).outcome == "fumble"
    assert check.odds == {"miss": 0, "hit": Fraction(19, 20), "fumble": Fraction(1, 20)}
