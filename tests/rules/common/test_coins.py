from tests.rules.kit import refused


def test_a_purse_can_be_emptied_but_not_overdrawn(olga):
    with refused("has 100"):
        olga.do("spend_coins", amount=101)
    olga.do("spend_coins", amount=100)
    assert olga.coins == 0


def test_coins_go_to_someone_else(olga, thud):
    olga.do("give_coins", amount=30, to="thud")
    with refused("has it already"):
        olga.do("give_coins", amount=1, to="Olga")
    assert (olga.coins, thud.coins) == (70, 130)


def test_a_full_purse_refuses_a_gift_and_the_giver_keeps_it(olga, thud):
    thud.do("set", coins=10**9)
    with refused("at most 1,000,000,000"):
        olga.do("give_coins", amount=1, to="Thud")
    assert olga.coins == 100
