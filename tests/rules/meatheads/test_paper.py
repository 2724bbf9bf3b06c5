import pytest

from tests.rules.kit import invalid
from tests.rules.meatheads.cast import meathead

NIB = {"name": "Nib", "strength": 7, "max_hp": 5, "loyalty": 13}


def test_a_veteran_is_copied_whole_with_no_dice_and_no_charge(bench):
    lug = meathead(
        bench,
        people="Hobbit",
        hd=4,
        max_hp=21,
        hp=17,
        languages="2.5",
        death_saves_used=1,
        gear="Plate",
        followers=[NIB | {"hp": 2, "wage": 1, "owed": 30, "gear": "Lantern"}],
        injuries=[{"kind": "Lift", "days_left": 2}, {"kind": "ego", "permanent": True, "toadie": "nib"}],
    )
    nib = bench.sheet("Nib")
    assert (lug.status, lug.hp, lug.max_hp, lug.coins, lug.languages) == ("alive", 17, 21, 100, 2.5)
    assert (lug["death_saves_left"], lug["ac"], lug.hurts) == (3, 2, [("lift", 2)])
    assert (nib.employer, nib.hp, nib.gear, nib.hurts) == (lug.id, 2, ["Lantern"], [("ego", "permanent")])
    assert (nib.service.loyalty, nib.service.wage, nib.service.owed) == (13, 1, 30)


@pytest.mark.parametrize(("gear", "ac"), [("Chain\nPlate", 5), ("Chain\nPlate (worn)", 2), ("Chain, packed", 9)])
def test_the_first_armour_is_worn_unless_the_paper_says_otherwise(bench, gear, ac):
    assert meathead(bench, gear=gear)["ac"] == ac


@pytest.mark.parametrize(
    ("line", "note"),
    [("Magic sword", ""), ("Sword (Enchanted, notched)", "notched"), ("Sword, enchanted", ""), ("Sword +1", "+1")],
)
def test_enchantment_is_read_and_other_remarks_are_kept(bench, line, note):
    [sword] = meathead(bench, gear=line).items
    assert (sword.catalogue, sword.enchanted, sword.note) == ("sword", True, note)


def test_slots_typed_are_for_the_whole_line_and_cost_it_no_value(bench):
    [daggers] = meathead(bench, gear="3 daggers (1 slot)").items
    assert (daggers.quantity, daggers.slots_taken, daggers.worth) == (3, 1, 9)


def test_a_meathead_copied_at_0_hp_is_dying(bench):
    assert meathead(bench, hp=0).status == "dying"


@pytest.mark.parametrize(
    ("sheet", "param"),
    [
        ({"hp": 11}, "hp"),
        ({"people": "gnome"}, "people"),
        ({"languages": 1.2}, "languages"),
        ({"followers": [NIB, NIB | {"hp": 6}]}, "followers-1-hp"),
        ({"followers": [NIB | {"gear": "Ham, jam"}]}, "followers-0-gear"),
        ({"injuries": [{"kind": "ego", "days_left": 8}]}, "injuries-0-days_left"),
        ({"injuries": [{"kind": "ego", "days_left": 2, "permanent": True}]}, "injuries-0-days_left"),
    ],
)
def test_a_mistake_names_its_field_and_copies_nothing(bench, sheet, param):
    with invalid(".") as error:
        meathead(bench, **sheet)
    assert (error.value.param, bench.table.creatures) == (param, {})
