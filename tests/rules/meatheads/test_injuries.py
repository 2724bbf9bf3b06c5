import pytest

from tests.rules.kit import Bench
from tests.rules.meatheads.cast import meathead


@pytest.mark.parametrize(
    ("face", "kind", "value", "twice"),
    [(1, "lift", "strength", 10), (2, "push", "bash", 0), (3, "pull", "slots", 10), (4, "ego", "save", 16)],
)
def test_the_d4_picks_the_injury_and_they_stack(bench, face, kind, value, twice):
    lug = meathead(bench, strength=12)
    lug.do("injure", face)
    lug.do("injure", face, permanent=True)
    assert (lug.hurts, lug[value]) == ([(kind, 7), (kind, "permanent")], twice)


def test_a_lift_injury_can_drop_a_row_of_the_table(bench):
    lug = meathead(bench, strength=13, injuries=[{"kind": "lift"}])
    assert (lug.base_strength, lug["slots"], lug["bash"], lug["max_followers"]) == (13, 12, 1, 2)


@pytest.mark.parametrize("activity", ["train", "adventure"])
def test_only_seven_days_of_rest_in_a_row_heal(bench, olga, activity):
    olga.do("injure", kind="ego")
    bench.do("pass_time", days=6)
    bench.do("pass_time", days=1, activity=activity)
    bench.do("pass_time", days=6)
    olga.do("injure", kind="push")
    assert olga.hurts == [("ego", 1), ("push", 7)]
    bench.do("pass_time", days=3)
    assert (olga.hurts, olga.injuries[0].healed_on) == ([("push", 4)], 15)


@pytest.mark.parametrize(("house_rules", "hp"), [({}, 5), ({"rest_heals": 0}, 1), ({"rest_heals": 4}, 10)])
def test_rest_heals_hp_but_no_permanent_injury(house_rules, hp):
    bench = Bench("meatheads", house_rules)
    lug = meathead(bench, hp=1, injuries=[{"kind": "pull", "permanent": True}])
    bench.do("pass_time", days=4)
    assert lug.hp == hp
    bench.do("pass_time", days=400)
    assert lug.hurts == [("pull", "permanent")]
