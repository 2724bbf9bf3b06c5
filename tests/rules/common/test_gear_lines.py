import pytest

from tests.rules.kit import invalid
from tests.rules.meatheads.cast import meathead


@pytest.mark.parametrize(
    "line",
    [
        *("3 torches", "3x Torches", "3 x torch", "3×torches", "x3 torches", "three torches", "TORCHES x3"),
        *("Torches ×3", "Torches 3x", "Torches (3)", "Torches [x3]", "Torches: 3", "Torches, 3", "Torches - 3"),
        *("Torches 3", "Torch\t3", "3\tTorch", "- 3 torches", "•\t3 torches", "1. 3 torches", "- [x] 3 torches,"),
        "\ufeff3\u00a0torches.",
    ],
)
def test_three_torches_however_they_are_written(bench, line):
    [item] = meathead(bench, gear=line).items
    assert (item.catalogue, item.quantity) == ("torches", 3)


@pytest.mark.parametrize(
    ("line", "key", "quantity"),
    [
        ("Torches", "torches", 6),
        ("a torch", "torches", 1),
        ("Chainmail", "chain", 1),
        ("Plate armor", "plate", 1),
        ("Helmet", "helm", 1),
        ("1)Battleaxe", "battle_axe", 1),
        ("2 hand axes", "hand_axe", 2),
        ("2 handed sword", "two_handed_sword", 1),
        ("Two handed sword", "two_handed_sword", 1),
        ("2h sword", "two_handed_sword", 1),
        ("Rope, 50 ft", "rope", 1),
        ("+1 sword", "sword", 1),
    ],
)
def test_wares_are_recognised(bench, line, key, quantity):
    [item] = meathead(bench, gear=line).items
    assert (item.catalogue, item.quantity) == (key, quantity)


@pytest.mark.parametrize("line", ["10 foot pole", "50' chain", "Flint and steel", "Map of level 2", "Box 3", "🍖"])
def test_anything_else_is_kept_as_typed(bench, line):
    assert meathead(bench, gear=line).gear == [line]


def test_lines_end_any_way_and_may_be_blank(bench):
    assert meathead(bench, gear="Rope\r\n\r\n---\rOil\n \t\nrope\n").gear == ["Rope ×2", "Oil"]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("Sword, shield, 3 torches", "more than one thing"),
        ("2 daggers, rope", "more than one thing"),
        ("Ham; jam", "more than one thing"),
        ("Sword\tShield", "more than one thing"),
        ("Sword and shield", "more than one thing"),
        ("Bow & 20 arrows", "more than one thing"),
        ("Weapons:", "heading"),
        ("2 torches (6)", "two numbers"),
        ("0 torches", "a quantity runs"),
        ("10,000 beans", "a quantity runs"),
        ("1,200 gp", "money is not gear"),
        ("Sword (enchanted", "brackets"),
        ("(worn)", "a name takes"),
        ("x" * 61, "a name takes"),
        ("x" * 201, "over 200"),
    ],
)
def test_an_unclear_line_is_refused_by_number(bench, line, problem):
    with invalid(f"line 2.*{problem}") as error:
        meathead(bench, gear=f"Rope\n{line}")
    assert error.value.param == "gear"


def test_more_lines_than_a_sheet_holds_are_refused_unread(bench):
    with invalid("201 lines"):
        meathead(bench, gear="(\n" * 201)
