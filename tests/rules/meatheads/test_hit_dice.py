import pytest

from tests.rules.kit import refused
from tests.rules.meatheads.cast import faces, meathead


@pytest.mark.parametrize(("rolled", "max_hp"), [(9, 11), (10, 11), (11, 11), (12, 12)])
def test_gaining_an_hd_keeps_a_higher_total_or_adds_1(bench, rolled, max_hp):
    lug = meathead(bench, hd=2, hp=4)
    lug.do("gain_hd", *faces(rolled))
    assert (lug.hd, lug.max_hp, lug.hp) == (3, max_hp, max_hp - 6)


@pytest.mark.parametrize(("rolled", "max_hp", "hp"), [(11, 9, 3), (10, 9, 3), (8, 8, 2), (2, 2, 1)])
def test_losing_an_hd_keeps_a_lower_total_or_takes_1(bench, rolled, max_hp, hp):
    lug = meathead(bench, hd=3, hp=4)
    lug.do("lose_hd", *faces(rolled, 2))
    assert (lug.hd, lug.max_hp, lug.hp) == (2, max_hp, hp)


@pytest.mark.parametrize(
    ("action", "dice", "max_hp"),
    [("gain_hd", [2, 2, 2], 10), ("gain_hd", [3, 3, 2], 11), ("lose_hd", [6], 6), ("lose_hd", [4], 5)],
)
def test_a_hobbits_hp_is_added_after_the_dice_are_compared(bench, action, dice, max_hp):
    lug = meathead(bench, people="hobbit", hd=2, max_hp=8)
    lug.do(action, *dice)
    assert lug.max_hp == max_hp


def test_the_last_hd_and_the_last_hp_cannot_be_lost(bench):
    lug = meathead(bench, hd=2, max_hp=1)
    lug.do("lose_hd", 1)
    assert (lug.status, lug.hp, lug.max_hp) == ("alive", 1, 1)
    with refused("last HD"):
        lug.do("lose_hd")


def test_hp_stops_at_what_a_sheet_holds(bench):
    lug = meathead(bench, max_hp=9999)
    lug.do("gain_hd", 1, 1)
    assert lug.max_hp == 9999
