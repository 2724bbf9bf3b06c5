import pytest

from tests.rules.kit import invalid
from tests.rules.meatheads.cast import meathead, toadie


@pytest.mark.parametrize("typed", [1200, 1200.0, "1200", " 1,200 ", "1 200", "1\u00a0200", "+1200", "１２００"])
def test_numbers_are_read_as_people_type_them(olga, typed):
    assert olga.declared("gain_coins", amount=typed).amount == 1200


@pytest.mark.parametrize("typed", ["-2", "−2", "–2", "- 2"])
def test_any_dash_is_a_minus(olga, typed):
    assert olga.declared("save", modifier=typed).modifier == -2


@pytest.mark.parametrize("typed", ["1.000", "1,20", "12 gp", "", "1.5", 1.5, True, None, "1e3", 0, 10**9 + 1, [1]])
def test_an_unclear_number_is_refused_by_name(olga, typed):
    with invalid("^Amount: ") as error:
        olga.declared("gain_coins", amount=typed)
    assert error.value.param == "amount"


def test_keywords_ignore_case_and_spaces(olga):
    assert olga.declared("save", against=" POISON ").against == "poison"


def test_a_name_is_one_clean_line(olga):
    assert olga.declared("set", name=" Big\r\n\tOl\x00ga\u202e ").name == "Big Olga"


@pytest.mark.parametrize("name", [" ", "\u200b", "x" * 61, "\ud800"])
def test_a_name_must_be_short_text(olga, name):
    with invalid("^Name: "):
        olga.declared("set", name=name)


def test_an_unknown_param_lists_the_known(olga):
    with invalid("no such field. Use against or modifier"):
        olga.declared("save", bonus=1)


def test_a_shared_name_needs_the_id(bench, olga, thud):
    twin = meathead(bench, "THUD")
    with invalid("More than one"):
        olga.do("give_coins", amount=1, to="thud")
    olga.do("give_coins", amount=1, to=twin.id)
    assert (thud.coins, twin.coins) == (100, 101)


def test_a_name_means_the_living_before_the_gone(olga, pip):
    olga.do("dismiss", follower="pip")
    second = toadie(olga)
    olga.do("set_wage", follower="PIP", coins=2)
    assert (pip.service.wage, second.service.wage) == (0, 2)
