import pytest

from rules.errors import NeedsDice
from tests.rules.kit import invalid, refused, state
from tests.rules.meatheads.cast import meathead


def test_the_table_handed_in_is_left_as_it_was(bench, olga, pip):
    olga.do("add_item", catalogue="torches")
    table, was = bench.table, state(bench.table)
    olga.do("give_item", item="torches", to="Pip", quantity=2)
    bench.do("pass_time", days=3)
    assert state(table) == was != state(bench.table)


def test_too_few_dice_ask_for_the_next_and_change_nothing(bench, olga):
    was = state(bench.table)
    with pytest.raises(NeedsDice, match="2d6 for the toadie's Strength"):
        olga.do("enlist", 6)
    assert state(bench.table) == was


def test_dice_left_over_are_refused(olga):
    with invalid("1 more than"):
        olga.do("save", 3, 3)


@pytest.mark.parametrize(("action", "params"), [("save", {}), ("bash", {}), ("roll", {"expression": "d6"})])
def test_an_offer_lapses_at_the_next_roll(olga, action, params):
    olga.do("strength_test", 2)
    olga.do(action, 6, **params)
    with refused("nothing to push"):
        olga.do("push", 6)


def test_an_offer_outlasts_whatever_is_not_ones_own_roll(olga, thud, pip):
    olga.do("strength_test", 2)
    olga.do("damage", amount=1)
    olga.do("injure", 4)
    olga.do("loyalty_test", 1, 1, 1, follower="Pip")
    thud.do("save", 1)
    pip.do("save", 1)
    assert olga.do("push", 2).outcome == "success"


def test_a_new_failure_replaces_the_offer(olga):
    olga.do("strength_test", 1)
    olga.do("strength_test", 3)
    assert olga.do("push", 1).total == 16


def test_falling_ends_an_offer(olga):
    olga.do("strength_test", 1)
    olga.do("damage", amount=10)
    assert olga.offer is None


def test_pushing_a_secret_test_is_secret_too(olga):
    olga.do("strength_test", 2, secret=True)
    assert olga.do("push", 2).secret


def test_a_gms_secret_failure_is_not_given_away_by_its_offer(olga):
    with refused("nothing to push") as unrolled:
        olga.do("push", 2)
    olga.do("strength_test", 2, secret=True, by_gm=True)
    with refused("nothing to push") as hidden:
        olga.do("push", 2)
    assert str(hidden.value) == str(unrolled.value)
    assert not olga.do("gain_coins", amount=1).secret
    assert olga.do("push", 2, by_gm=True).secret


def test_an_owed_choice_holds_up_rolls_but_not_damage_or_corrections(olga):
    olga.do("strength_test", 1)
    olga.do("push", 1, 1)
    with refused("owes a choice"):
        olga.do("save", 20)
    olga.do("damage", amount=2)
    olga.do("set", coins=3)
    olga.do("choose", 2, option="injury")
    assert (olga.hp, olga.coins, olga.do("save", 20).outcome) == (8, 3, "success")


def test_a_sheet_holds_200_items(bench):
    hoarder = meathead(bench, gear="\n".join(f"Bone no. {number}" for number in range(200)))
    with refused("at most 200 items"):
        hoarder.do("add_item", name="Straw")


def test_a_sheet_holds_50_injuries(bench):
    wreck = meathead(bench, injuries=[{"kind": "ego"}] * 50)
    with refused("at most 50 injuries"):
        wreck.do("injure", 1)
