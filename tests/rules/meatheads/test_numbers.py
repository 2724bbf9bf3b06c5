import pytest

from tests.rules.meatheads.cast import meathead


@pytest.mark.parametrize(
    ("scores", "bash", "grapple_dice", "slots", "toadies"),
    [
        ((1, 5), 1, -1, 10, 1),
        ((6, 8), 1, -1, 11, 1),
        ((9, 12), 1, 0, 12, 2),
        ((13, 14), 2, 0, 13, 3),
        ((15, 17), 3, 1, 14, 4),
        ((18, 99), 4, 2, 15, 5),
    ],
)
def test_the_strength_table(bench, scores, bash, grapple_dice, slots, toadies):
    for strength in scores:
        lug = meathead(bench, strength=strength)
        assert (lug["bash"], lug["grapple_dice"], lug["slots"]) == (bash, grapple_dice, slots)
        assert lug["max_followers"] == toadies


def test_the_hd_table(bench):
    lugs = [meathead(bench, hd=hd) for hd in range(1, 12)]
    assert [lug["save"] for lug in lugs] == [14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 5]
    assert [lug["actions"] for lug in lugs] == [1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5]


@pytest.mark.parametrize(
    ("gear", "ac", "slots", "move", "overloaded"),
    [
        ("", 9, 0, 60, 40),
        ("Leather", 7, 3, 60, 40),
        ("Chain", 5, 5, 40, 20),
        ("Plate", 2, 8, 20, 10),
        ("Plate (packed)", 9, 8, 60, 40),
        ("Plate\nShield\nHelm", 1, 10, 20, 10),
    ],
)
def test_armour_and_load_set_ac_and_movement(bench, gear, ac, slots, move, overloaded):
    lug = meathead(bench, gear=gear)
    assert (lug["ac"], lug["slots_used"]) == (ac, slots)
    lug.do("add_item", name="Rock", slots=14 - slots)
    assert (lug["encumbered"], lug["move"]) == (False, move)
    lug.do("add_item", name="Straw")
    assert (lug["encumbered"], lug["move"]) == (True, overloaded)


@pytest.mark.parametrize(("ac", "move"), [(7, 60), (6, 40), (4, 40), (3, 20)])
def test_other_armour_moves_by_its_ac(olga, ac, move):
    olga.do("add_item", name="Hide", ac=ac, equipped=True)
    assert (olga["ac"], olga["slots_used"], olga["move"]) == (ac, 10 - ac, move)


def test_a_started_bundle_takes_a_slot(bench):
    assert [meathead(bench, gear=f"{count} torches")["slots_used"] for count in (1, 6, 7)] == [1, 1, 2]


@pytest.mark.parametrize(("people", "bare", "helmed"), [("elf", 3, 2), ("human", 2, 1)])
def test_elves_listen_better_and_helms_worse(bench, people, bare, helmed):
    assert meathead(bench, people=people, gear="Helm (packed)")["listen"] == bare
    assert meathead(bench, people=people, gear="Helm")["listen"] == helmed


@pytest.mark.parametrize(("pushes", "bash"), [(0, 4), (3, 1), (4, 0), (6, 0)])
def test_an_orc_bashes_better_and_the_chance_is_clamped_last(bench, pushes, bash):
    chance = meathead(bench, people="orc", injuries=[{"kind": "push"}] * pushes).explained("bash")
    assert chance.total == sum(part.amount for part in chance.parts) == bash


@pytest.mark.parametrize(
    ("people", "favoured"),
    [
        ("human", []),
        ("hobbit", ["poison"]),
        ("dwarf", ["petrification", "paralysis"]),
        ("elf", ["magic"]),
        ("orc", ["bashing"]),
    ],
)
def test_each_people_saves_at_2_better_against_its_own_threats(bench, people, favoured):
    lug = meathead(bench, people=people)
    for threat in (None, "poison", "petrification", "paralysis", "magic", "bashing"):
        assert lug.do("save", 10, against=threat).total == (12 if threat in favoured else 10)


def test_a_save_succeeds_at_or_over_and_has_no_naturals(olga):
    rolls = [(14, 0), (13, 0), (10, 4), (20, -7), (1, 13)]
    saved = [olga.do("save", face, modifier=modifier).good for face, modifier in rolls]
    assert saved == [True, False, True, False, True]
