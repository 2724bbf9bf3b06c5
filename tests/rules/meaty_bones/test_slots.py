import pytest

from rules.core.perform import perform
from rules.dice.source import Dice
from rules.errors import Waivable
from tests.rules.kit import invalid, refused
from tests.rules.meaty_bones.cast import sailor


def waive(sheet, action, *faces, **params):
    bench, declared = sheet.bench, sheet.declared(action, **params)
    dice = Dice(bench.random.randrange, faces, roll_the_rest=False)
    with pytest.raises(Waivable):
        sheet.do(action, *faces, **params)
    bench.table, _ = perform(bench.table, sheet.id, declared, dice, bench.new_id, by_gm=True, waived=True)


@pytest.mark.parametrize(
    ("place", "kind", "size"), [("armament", "gear", 9), ("magic", "spell", 3), ("gear", "gear", 8)]
)
def test_a_place_takes_its_last_slot_and_no_more(tria, place, kind, size):
    tria.do("add_item", name="Thing", kind=kind, place=place, quantity=size)
    with refused("1 too many"):
        tria.do("add_item", name="Straw", kind=kind, place=place)
    tria.do("add_item", name="Whisper", kind=kind, place=place, slots=0)
    assert tria[f"{place}_used"] == size


@pytest.mark.parametrize(("kind", "stack"), [("gem", 500), ("components", 10), ("ammunition", 5), ("potion", 5)])
def test_one_past_a_full_stack_takes_another_slot(tria, kind, stack):
    tria.do("add_item", name="Stuff", kind=kind, quantity=stack)
    assert tria["gear_used"] == 1
    tria.do("add_item", name="Stuff", kind=kind)
    assert tria["gear_used"] == 2


def test_coins_share_stacks_with_gems_and_must_fit(tria):
    tria.do("gain_coins", amount=1)
    tria.do("add_item", catalogue="gem", quantity=499)
    assert tria["gear_used"] == 1
    tria.do("gain_coins", amount=3500)
    with refused("500 coins take a slot"):
        tria.do("gain_coins", amount=1)


@pytest.mark.parametrize(("gear", "used"), [("Ward (scroll)\n4 maps", 1), ("Ale (potion)\nGrog (potion)", 2)])
def test_scrolls_and_maps_mix_but_potions_do_not(bench, gear, used):
    assert sailor(bench, gear=gear)["gear_used"] == used


@pytest.mark.parametrize("contents", ["5 healing potions", "1 components"])
def test_a_pouch_holds_five_small_things_or_one_encounters_components(bench, contents):
    tria = sailor(bench, armament=f"Pouch\n{contents} (in Pouch)")
    with refused("holds 5 small items"):
        tria.do("add_item", catalogue="key", place="Pouch")
    assert (tria["armament_used"], tria["gear_used"]) == (1, 0)


@pytest.mark.parametrize(
    ("item", "place", "because"),
    [
        ("Spark", "gear", "only in Magic"),
        ("Rope", "magic", "none of those"),
        ("Rope", "Pouch", "neither"),
        ("Pouch", "gear", "takes an Armament slot"),
        ("Pouch", "Mule", "cannot go inside"),
        ("Mule", "Mule", "cannot go inside"),
    ],
)
def test_things_keep_to_their_places(bench, item, place, because):
    with refused(because):
        sailor(bench, armament="Pouch", magic="Spark", gear="Rope\nMule").do("move_item", item=item, place=place)


def test_a_mule_has_its_own_slots_and_its_load_goes_with_it(bench):
    tria, bo = sailor(bench, gear="Mule\nBell (8 slots, on Mule)"), sailor(bench, "Bo")
    with refused("Mule has 8 slots"):
        tria.do("add_item", catalogue="rope", place="Mule")
    tria.do("give_item", item="Mule", to="Bo")
    assert (tria.gear, bo.gear, bo["gear_used"]) == ([], ["Mule", "Bell"], 0)


def test_coins_ride_on_a_mule_and_come_back_to_the_purse(bench):
    tria = sailor(bench, gear="Mule", coins=1200)
    tria.do("load_coins", amount=1000, place="Mule")
    assert (tria.coins, tria["gear_used"]) == (200, 1)
    tria.do("move_item", item="Coins", place="gear", quantity=400)
    assert (tria.coins, tria.gear) == (600, ["Mule", "Coins ×600"])


def test_containers_come_one_at_a_time_however_they_come(bench):
    with invalid("each Mule by itself"):
        sailor(bench, gear="2 mules")
    with invalid("each Mule by itself"):
        sailor(bench, gear="Mule").do("edit_item", item="Mule", quantity=2)


@pytest.mark.parametrize(("action", "params"), [("drop_item", {}), ("sell", {}), ("give_item", {"to": "Bo"})])
def test_a_natural_power_cannot_be_removed_without_the_gms_waiver(bench, action, params):
    tria, _ = sailor(bench, magic="Echo (power)"), sailor(bench, "Bo")
    waive(tria, action, item="Echo", **params)
    assert tria.gear == []


def test_what_was_waived_does_not_refuse_later_actions(bench):
    tria = sailor(bench, magic="Spark", gear="Anvil (8 slots)")
    waive(tria, "move_item", item="Spark", place="gear")
    tria.do("start_turn")
    waive(tria, "trick", 5, stat="brawn", points=4)
    assert (tria["gear_used"], tria.trick_points, tria.choices) == (9, 0, [])
