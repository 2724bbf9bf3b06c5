import pytest

from tests.rules.kit import Bench, invalid, refused, state
from tests.rules.meatheads.cast import meathead, toadie


@pytest.mark.parametrize("activity", ["rest", "train", "adventure"])
def test_seven_days_are_one_day_seven_times(activity):
    def after(*spans):
        bench = Bench("meatheads")
        hero = meathead(bench, hp=1, injuries=[{"kind": "pull", "days_left": 3}, {"kind": "ego"}])
        toadie(hero).do("damage", amount=3)
        hero.do("set_wage", follower="Pip", coins=2)
        for days in spans:
            bench.do("pass_time", days=days, activity=activity)
        return state(bench.table)

    assert after(7) == after(*[1] * 7) != after()


def test_followers_do_as_their_employer_unless_named(bench, olga, thud, pip):
    for one in (olga, thud, pip):
        one.do("set", hp=1)
    bench.do("pass_time", days=1, activities={"olga": "Train"})
    assert (olga.hp, pip.hp, thud.hp, olga.training_days) == (1, 1, 2, 1)
    bench.do("pass_time", days=1, activity="train", activities={"Pip": "rest"})
    assert (olga.hp, pip.hp, thud.hp) == (1, 2, 2)


def test_a_misspelt_exception_stops_the_calendar(bench, olga):
    with invalid("no “Helga”"):
        bench.do("pass_time", activities={"Helga": "train"})


def test_the_dying_do_not_rest_their_way_out(bench, olga):
    olga.do("damage", amount=10)
    bench.do("pass_time", days=30)
    assert (olga.status, olga.hp) == ("dying", 0)


def test_wages_fall_due_only_while_the_employer_is_in_play(bench, olga, pip):
    olga.do("set_wage", follower="Pip", coins=3)
    bench.do("pass_time", days=4)
    olga.do("retire")
    bench.do("pass_time", days=4)
    assert pip.service.owed == 12


def test_ten_years_pass_at_once_and_debts_stay_within_a_purse(bench, olga, pip):
    olga.do("set_wage", follower="Pip", coins=10**9)
    bench.do("pass_time", days=3650)
    assert (bench.table.clock.day, pip.service.owed) == (3651, 10**9)
    with invalid("Days"):
        bench.do("pass_time", days=3651)


def test_correcting_the_date_heals_nothing(bench, olga):
    olga.do("injure", 1)
    bench.do("set_day", day=90)
    assert (bench.table.clock.day, olga.hurts) == (90, [("lift", 7)])


def test_game_sessions_are_counted(bench):
    for action in ("start_session", "start_session", "end_session"):
        bench.do(action)
    assert (bench.table.clock.game_session, bench.table.clock.in_session) == (2, False)
    with refused("No game session"):
        bench.do("end_session")
