import pytest
from icepool import d

from tests.rules.kit import Bench, invalid, refused
from tests.rules.meatheads.cast import faces


def draft(bench, strength=11):
    return bench.begin("create", "Lug", *faces(strength))


def test_gains_need_the_strength_or_more_and_can_be_risked_again(bench):
    lug = draft(bench)
    assert lug.do("gains", *faces(11), 3).outcome == "success"
    assert (lug.status, lug["strength"]) == ("draft", 14)
    assert lug.do("gains", *faces(13)).outcome == "death"
    assert (lug.status, lug.fate.cause) == ("dead", "Gains")


def test_gains_are_offered_at_18_but_not_at_19(bench):
    lug = draft(bench, 18)
    lug.do("gains", 6, 6, 6, 1)
    with refused("cannot reach"):
        lug.do("gains", 6, 6, 6, 1)


def test_the_odds_of_gains_are_icepools(bench):
    for strength in range(3, 19):
        assert draft(bench, strength).odds("gains")["success"] == (3 @ d(6)).probability(">=", strength)


@pytest.mark.parametrize(
    ("people", "dice", "hp", "coins", "languages", "literate"),
    [
        ("dwarf", [3, 1, 1, 1], 3, 20, 0, False),
        ("Elf", [3, 1, 2, 2], 3, 30, 0.5, False),
        ("orc", [6, 6, 6, 3], 6, 120, 1.5, True),
        ("hobbit", [6, 2, 2, 6], 7, 40, 4.5, True),
        ("human", [1, 2, 2, 1, 5, 6], 1, 95, 0.5, False),
        ("human", [1, 2, 2, 2, 1, 1], 1, 50, 1.5, True),
    ],
)
def test_finishing_rolls_hp_coin_and_languages(bench, people, dice, hp, coins, languages, literate):
    lug = draft(bench)
    lug.do("finish", *dice, people=people)
    assert (lug.status, lug.hd, lug.hp, lug.max_hp) == ("alive", 1, hp, hp)
    assert (lug.coins, lug.languages, lug["literate"]) == (coins, languages, literate)
    with refused("alive and in play"):
        lug.do("gains", 6, 6, 6, 1)


def test_a_gms_own_people_is_picked_by_its_name():
    lug = draft(Bench("meatheads", {"peoples": [{"name": "Half-Ogre", "hp_per_hd": 2}]}))
    with invalid("Choose half_ogre"):
        lug.do("finish", people="elf")
    lug.do("finish", 4, 1, 1, 1, people="Half-Ogre")
    assert lug.max_hp == 6


def test_a_draft_does_not_play(bench):
    with refused("not finished"):
        draft(bench).do("save", 10)


def test_one_tap_makes_an_armed_meathead_who_paid_and_can_carry_it():
    for seed in range(100):
        lug = Bench("meatheads", seed=seed).begin("quick", "Lug")
        assert (lug.status, lug["encumbered"]) == ("alive", False)
        assert any(item.damage and item.equipped for item in lug.items)
        assert lug.coins >= 0
        assert (lug.coins + sum(item.worth for item in lug.items)) % 5 == 0
        assert not (lug.worn("shield") and any(item.two_handed for item in lug.items))
