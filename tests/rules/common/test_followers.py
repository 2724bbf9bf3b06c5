from tests.rules.kit import invalid, refused, told


def test_every_loyalty_change_keeps_its_reason_and_date(bench, olga, pip):
    bench.do("pass_time", days=4)
    olga.do("adjust_loyalty", follower="Pip", amount=-15, reason="Used as a ladder")
    history = [(change.day, change.amount, change.loyalty, change.reason) for change in pip.service.history]
    assert history == [(1, 10, 10, "Enlisted"), (5, -10, 0, "Used as a ladder")]


def test_a_loyalty_change_needs_an_amount_and_a_reason(olga, pip):
    with invalid("Reason"):
        olga.do("adjust_loyalty", follower="Pip", amount=1, reason=" ")
    with invalid("change nothing"):
        olga.do("adjust_loyalty", follower="Pip", amount=0, reason="Shrug")


def test_pay_goes_against_what_is_owed_and_moves_loyalty_only_if_asked(olga, pip):
    pip.do("set", owed=8)
    olga.do("pay", follower="Pip", coins=5)
    assert (olga.coins, pip.service.owed, pip.service.loyalty) == (95, 3, 10)
    olga.do("pay", follower="Pip", coins=5, loyalty=1)
    assert (olga.coins, pip.service.owed, pip.service.loyalty) == (90, 0, 11)


def test_nobody_commands_anothers_follower(olga, thud, pip):
    with refused("has no toadies"):
        thud.do("dismiss", follower="Pip")


def test_what_a_leaver_carried_is_listed_for_the_gm_to_hand_back(olga, pip):
    pip.do("add_item", name="Ham")
    pip.do("gain_coins", amount=9)
    assert "carrying Ham and 9 coins" in told(olga.do("dismiss", follower="Pip"))
    for action, params in [("give_item", {"item": "ham"}), ("give_coins", {"amount": 9})]:
        with refused("Ask the GM"):
            pip.do(action, to="Olga", **params)
        pip.do(action, to="Olga", by_gm=True, **params)
    assert (pip.status, olga.gear, olga.coins) == ("left", ["Ham"], 109)


def test_a_dead_follower_can_be_reinstated_under_a_living_character(olga, thud, pip):
    pip.do("damage", amount=4)
    with refused("cannot employ"):
        pip.do("reinstate", employer="Pip", by_gm=True)
    pip.do("reinstate", employer="Thud", by_gm=True)
    assert (pip.status, pip.hp, pip.employer, pip.fate) == ("serving", 1, thud.id, None)
