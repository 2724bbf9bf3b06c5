from tests.rules.kit import refused
from tests.rules.meatheads.cast import meathead


def felled(bench, **sheet):
    lug = meathead(bench, **sheet)
    lug.do("damage", amount=99, cause="an ogre")
    return lug


def test_a_meathead_stands_at_1_hp_and_is_dying_at_0(olga):
    olga.do("damage", amount=9)
    assert olga.status == "alive"
    olga.do("heal", amount=50)
    assert olga.hp == 10
    olga.do("damage", amount=10)
    with refused("must save against death"):
        olga.do("heal", amount=1)


def test_a_passed_save_leaves_1_hp_and_a_permanent_injury(bench):
    lug = felled(bench)
    lug.do("death_save", 14, 3)
    assert (lug.status, lug.hp, lug.hurts, lug.fate) == ("alive", 1, [("pull", "permanent")], None)


def test_a_failed_save_kills_however_many_are_left(bench):
    lug = felled(bench, hd=3, gear="Rope")
    lug.do("death_save", 11)
    assert (lug.status, lug.fate.cause, lug.gear) == ("dead", "an ogre", ["Rope"])


def test_saves_are_counted_over_a_career(bench):
    assert felled(bench, hd=2, death_saves_used=2).status == "dead"
    lug = meathead(bench, death_saves_used=1)
    lug.do("gain_hd", 1, 1)
    assert lug["death_saves_left"] == 1
    lug.do("lose_hd", 1)
    assert lug["death_saves_left"] == 0


def test_a_helm_is_spared_when_ones_own_save_holds(bench):
    lug = felled(bench, gear="Helm")
    lug.do("death_save", 20, 1)
    assert lug.gear == ["Helm"]


def test_a_helm_gives_one_more_save_after_a_failure_and_is_destroyed(bench):
    lug = felled(bench, hd=3, gear="Helm")
    lug.do("death_save", 1)
    assert lug.status == "dying"
    lug.do("death_save", 12, 1)
    assert (lug.status, lug.gear, lug["death_saves_left"]) == ("alive", [], 2)
    lug.do("damage", amount=1)
    assert lug.status == "dying"


def test_a_helm_saves_when_no_save_is_left_but_a_spare_does_not(bench):
    lug = felled(bench, death_saves_used=1, gear="2 helms")
    lug.do("death_save", 13)
    assert (lug.status, lug.gear, lug.death_saves_used) == ("dead", ["Helm"], 1)
    assert felled(bench, death_saves_used=1, gear="Helm (packed)").status == "dead"


def test_losing_the_helm_loses_its_save(bench, thud):
    robbed, edited = (felled(bench, death_saves_used=1, gear="Helm") for _ in range(2))
    thud.do("take_item", item="helm", source=robbed.id, by_gm=True)
    edited.do("edit_item", item="helm", kind="gear")
    assert (robbed.status, edited.status) == ("dead", "dead")


def test_a_toadie_dies_at_0_hp_helm_or_no(pip):
    pip.do("add_item", catalogue="helm", equipped=True)
    pip.do("damage", amount=4)
    assert pip.status == "dead"
