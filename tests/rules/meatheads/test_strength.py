import icepool
import pytest
from icepool import d

from tests.rules.kit import invalid, refused, told
from tests.rules.meatheads.cast import faces, meathead


def test_a_test_succeeds_at_or_under_strength(olga):
    passed = olga.do("strength_test", 4)
    assert (passed.outcome, passed.total, passed.target, olga.offer) == ("success", 16, 16, None)
    assert (olga.do("strength_test", 3).outcome, olga.hurts) == ("failure", [])


def test_each_helper_takes_off_a_d3(olga):
    assert olga.do("strength_test", 1, 1, 2, helpers=2).total == 16


def test_a_push_that_reaches_strength_is_safe_and_one_short_injures(bench):
    lug = meathead(bench, strength=12)
    lug.do("strength_test", 3)
    assert (lug.do("push", 5).outcome, lug.hurts) == ("success", [])
    lug.do("strength_test", 3)
    assert (lug.do("push", 4, 3).outcome, lug.hurts) == ("failure", [("pull", 7)])
    with refused("nothing to push"):
        lug.do("push", 6)


def test_double_ones_fail_even_when_the_total_would_do(olga):
    olga.do("strength_test", 1, 2, helpers=1)
    report = olga.do("push", 1, 14, 2)
    assert (report.total, report.outcome, olga.hurts, olga.choices) == (16, "failure", [("push", 7)], [])


def test_failing_that_save_at_1_hd_leaves_only_the_permanent_injury(olga):
    olga.do("strength_test", 1)
    olga.do("push", 1, 13)
    with invalid("not on offer. Choose injury"):
        olga.do("choose", option="lose_hd")
    olga.do("choose", 1, option="injury")
    assert (olga.hurts, olga.choices) == ([("lift", "permanent")], [])


@pytest.mark.parametrize("option", ["lose_hd", "Lose HD", "lose an hd"])
def test_with_more_hd_one_may_be_lost_instead(bench, option):
    lug = meathead(bench, hd=3)
    lug.do("strength_test", 1)
    lug.do("push", 1, 11)
    lug.do("choose", 2, 2, option=option)
    assert (lug.hd, lug.max_hp, lug.hurts) == (2, 4, [])


@pytest.mark.parametrize("helpers", [0, 1, 3])
def test_odds_plain_and_pushed_are_icepools(bench, olga, helpers):
    for strength in range(3, 21):

        def pushed(first, helped, second, strength=strength):
            total = 20 - first - helped
            return total <= strength or (total - second <= strength and (first, second) != (1, 1))

        olga.do("set", base_strength=strength)
        test = olga.declared("strength_test", helpers=helpers)
        assert test.check(olga.me, bench.table).chance == (20 - d(6) - helpers @ d(3)).probability("<=", strength)
        expected = icepool.map(pushed, d(6), helpers @ d(3), d(6)).probability(True)
        assert test.chance_if_pushed(olga.me, bench.table) == expected


def test_the_odds_of_a_push_know_about_the_first_1(bench):
    lug = meathead(bench, strength=18)
    lug.do("strength_test", 1)
    assert lug.odds("push")["failure"] * 6 == 1


def test_a_bash_flings_at_or_under_the_chance(olga):
    assert "flies 9 feet" in told(olga.do("bash", 3, 4, 5))
    assert olga.do("bash", 4).outcome == "failure"


def test_pumping_iron_takes_28_days_and_a_roll_over_strength(bench):
    lug = meathead(bench, strength=10, training_days=27)
    with refused("has 27"):
        lug.do("pump_iron")
    bench.do("pass_time", days=58, activity="train")
    assert (lug.do("pump_iron", *faces(10), 14).outcome, lug.hurts) == ("failure", [])
    assert (lug.do("pump_iron", *faces(11)).outcome, lug["strength"]) == ("success", 11)
    lug.do("pump_iron", *faces(11), 13, 4)
    assert (lug.hurts, lug.training_days) == ([("ego", 7)], 1)
