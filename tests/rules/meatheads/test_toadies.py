import pytest
from icepool import d

from tests.rules.kit import refused
from tests.rules.meatheads.cast import faces, toadie


def test_a_toadie_has_a_small_sheet(olga, pip):
    assert (pip.status, pip.employer, pip.hd, pip.hp, pip.service.loyalty) == ("serving", olga.id, 1, 4, 10)
    assert (pip["strength"], pip["save"], pip["slots"]) == (8, 15, 8)
    pip.do("injure", kind="pull")
    pip.do("injure", kind="ego")
    assert (pip["save"], pip["slots"]) == (16, 7)
    with refused("not for a toadie"):
        pip.do("enlist", 6)


def test_a_failed_flex_can_be_pushed_into_a_toadie(bench, olga):
    olga.do("enlist", 2, name="Nib")
    assert bench.table.followers(olga.me) == []
    olga.do("push", 2, 6, 6, 1, 2, 2, 2)
    nib = bench.sheet("Nib")
    assert (nib["strength"], nib.hp, nib.service.loyalty) == (13, 1, 6)


def test_the_limit_stops_enlisting_but_sends_nobody_away(olga):
    toadies = [toadie(olga, name) for name in ("Alf", "Dot", "Fig", "Gib")]
    with refused("can keep 4 toadies"):
        olga.do("enlist", 6)
    olga.do("dismiss", follower="Alf")
    toadies.append(toadie(olga, "Hob"))
    olga.do("set", base_strength=5)
    assert [one.status for one in toadies] == ["left"] + ["serving"] * 4


@pytest.mark.parametrize(
    ("dice", "outcome", "status", "loyalty"),
    [
        (faces(9), "stays", "serving", 10),
        (faces(10) + faces(4), "rerolls", "serving", 4),
        (faces(11), "leaves", "left", 10),
    ],
)
def test_loyalty_is_tested_on_3d6(olga, pip, dice, outcome, status, loyalty):
    assert olga.do("loyalty_test", *dice, follower="Pip").outcome == outcome
    assert (pip.status, pip.service.loyalty) == (status, loyalty)


def test_loyalty_odds_are_icepools(olga, pip):
    for loyalty in range(21):
        pip.do("set", loyalty=loyalty)
        signs = {"stays": "<", "rerolls": "==", "leaves": ">"}
        expected = {outcome: (3 @ d(6)).probability(sign, loyalty) for outcome, sign in signs.items()}
        assert olga.odds("loyalty_test", follower="Pip") == expected
