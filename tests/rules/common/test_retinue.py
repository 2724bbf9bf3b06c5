from tests.rules.kit import refused, told
from tests.rules.meatheads.cast import faces, toadie


def moments(report):
    return [(one.kind, one.text) for one in report.moments]


def test_pay_all_pays_whom_the_purse_covers_and_names_the_rest(bench, olga, pip):
    gus = toadie(olga, "Gus")
    olga.do("set_wage", follower="Pip", coins=20)
    olga.do("set_wage", follower="Gus", coins=3)
    with refused("Nobody is owed"):
        olga.do("pay_all")
    bench.do("pass_time", days=10)
    assert "Olga cannot find 200 coins for Pip" in told(olga.do("pay_all"))
    assert (olga.coins, pip.service.owed, gus.service.owed) == (70, 200, 0)
    assert (pip.service.loyalty, gus.service.loyalty) == (10, 11)
    with refused("cannot find 200"):
        bench.do("pay_everyone")


def test_a_player_rewards_their_own_and_a_gm_everyones(bench, olga, thud, pip):
    gus = toadie(thud, "Gus")
    assert moments(olga.do("reward_all", reason="Ham")) == [("loyalty", "Pip's loyalty goes to 11 (+1): Ham.")]
    bench.do("reward_everyone", amount=2, reason="Beer")
    gus.do("stay_behind")
    bench.do("reward_everyone", reason="Glory", came_along=True)
    assert (pip.service.loyalty, gus.service.loyalty) == (14, 12)


def test_everyone_is_tested_by_the_games_own_rule(bench, olga, thud, pip):
    gus = toadie(thud, "Gus")
    report = bench.do("test_everyone", *faces(9), *faces(11))
    assert (report.lines[0], pip.status, gus.status) == ("2 loyalty tests: Gus leaves.", "serving", "left")
    assert moments(report) == [("loyalty", "Gus leaves: Failed a loyalty test.")]


def test_falling_surviving_and_dying_are_marked(olga, pip):
    assert [kind for kind, _ in moments(olga.do("damage", amount=10))] == ["near_death"]
    assert [kind for kind, _ in moments(olga.do("death_save", 20, 1))] == ["near_death", "injury"]
    assert moments(olga.do("damage", amount=1, cause="A goose")) == [("death", "Olga dies: A goose.")]
