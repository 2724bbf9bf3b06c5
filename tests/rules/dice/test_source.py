import pytest

from rules.dice.source import Dice, Roll, Total
from rules.errors import Invalid, NeedsDice
from tests.rules.dice.real_dice import by_hand


def highest(sides):
    return sides - 1


def test_chance_runs_from_one_to_the_number_of_sides():
    assert (Dice(lambda sides: 0).one(6, "test"), Dice(highest).one(6, "test")) == (1, 6)


def test_real_dice_are_used_in_order_and_logged():
    dice = by_hand(1, 2, 20)
    dice.roll(2, 6, "Strength")
    dice.one(20, "save")
    assert dice.rolls == [Roll("Strength", 2, 6, (1, 2), 3), Roll("save", 1, 20, (20,), 20)]
    assert (dice.by_hand, dice.by_chance) == (True, False)


def test_chance_can_roll_the_rest():
    dice = Dice(highest, [2])
    assert dice.roll(3, 6, "Strength").faces == (2, 6, 6)
    assert (dice.by_hand, dice.by_chance) == (True, True)


@pytest.mark.parametrize(
    ("given", "faces_matter", "needs", "total_will_do"),
    [([], False, "3d6", True), ([], True, "3d6", False), ([4], False, "2d6", False)],
)
def test_it_asks_for_the_dice_still_missing(given, faces_matter, needs, total_will_do):
    with pytest.raises(NeedsDice) as asked:
        by_hand(*given).roll(3, 6, "Strength", faces_matter=faces_matter)
    assert (asked.value.needs, asked.value.label, asked.value.total_will_do) == (needs, "Strength", total_will_do)


@pytest.mark.parametrize("total", [3, 18])
def test_a_total_stands_for_its_dice(total):
    dice = by_hand(Total(total))
    assert dice.roll(3, 6, "Strength") == Roll("Strength", 3, 6, (), total)
    assert dice.by_hand


def test_the_total_of_one_die_is_its_face():
    assert by_hand(Total(4)).roll(1, 6, "test", faces_matter=True).faces == (4,)


@pytest.mark.parametrize(
    ("given", "faces_matter", "message"),
    [
        ([0], False, "has no 0"),
        ([7], False, "has no 7"),
        ([Total(2)], False, "cannot make 2"),
        ([Total(19)], False, "cannot make 19"),
        ([Total(10)], True, "a total will not do"),
        ([3, Total(7)], False, "Give every face"),
    ],
)
def test_impossible_real_dice_are_refused(given, faces_matter, message):
    with pytest.raises(Invalid, match=message) as refused:
        by_hand(*given).roll(3, 6, "Strength", faces_matter=faces_matter)
    assert refused.value.param == "dice"


def test_dice_left_over_are_refused():
    dice = by_hand(1, 2, 3)
    dice.one(6, "test")
    with pytest.raises(Invalid, match="2 more than"):
        dice.refuse_leftovers()


@pytest.mark.parametrize("given", [4, Total(4)])
def test_rolling_no_dice_uses_and_logs_nothing(given):
    dice = by_hand(given)
    assert (dice.roll(0, 4, "rank").total, dice.rolls) == (0, [])
    assert dice.one(6, "test") == 4


def test_a_pick_is_no_roll():
    dice = Dice(highest, [1], roll_the_rest=False)
    assert (dice.pick(["Chuck", "Brisket"]), dice.rolls) == ("Brisket", [])
    assert dice.one(6, "test") == 1
