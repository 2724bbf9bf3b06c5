import pytest

from rules.common.modifiers import modifiable
from rules.core.values import Part
from rules.registry import GAMES
from tests.rules.kit import Bench, invalid, told
from tests.rules.meatheads.cast import meathead


def test_a_modifier_shows_among_the_parts_and_moves_what_depends_on_the_value(bench):
    olga = meathead(bench, strength=14)
    olga.do("add_modifier", value="Strength", name="Ogre milk", amount=2)
    assert olga.explained("strength").parts[-1] == Part("Ogre milk", 2, "modifier")
    assert (olga["strength"], olga["base_strength"], olga["slots"]) == (16, 14, 14)
    olga.do("remove_modifier", modifier="ogre milk")
    assert (olga["strength"], olga["slots"]) == (14, 13)


def test_modifiers_are_summed_before_the_limit(bench):
    olga = meathead(bench, strength=16)
    olga.do("add_modifier", value="bash", name="Rage", amount=9)
    olga.do("add_modifier", value="bash", name="Mud", amount=-2)
    assert olga["bash"] == 6


@pytest.mark.parametrize(
    ("unit", "action", "params"),
    [("rounds", "next_round", {}), ("turns", "next_turn", {}), ("days", "pass_time", {"days": 1})],
)
def test_a_timed_modifier_lasts_exactly_its_time(bench, unit, action, params):
    olga = meathead(bench)
    olga.do("add_modifier", value="ac", name="Grease", amount=-1, lasts=2, unit=unit)
    bench.do(action, **params)
    assert olga["ac"] == 8
    assert "Grease wears off Olga" in told(bench.do(action, **params))
    assert olga["ac"] == 9


def test_a_night_outlasts_rounds_and_turns_but_not_a_modifier_without_an_end(bench):
    olga = meathead(bench)
    olga.do("add_modifier", value="ac", name="Dodge", amount=-1, lasts=50, unit="rounds")
    olga.do("add_modifier", value="ac", name="Grease", amount=-1, lasts=50, unit="turns")
    olga.do("add_modifier", value="ac", name="Curse", amount=1)
    bench.do("pass_time", days=1)
    assert [modifier.name for modifier in olga.modifiers] == ["Curse"]


def test_correcting_the_date_keeps_the_days_a_modifier_has_left(bench):
    olga = meathead(bench)
    olga.do("add_modifier", value="move", name="Blister", amount=-10, lasts=3, unit="days")
    bench.do("set_day", day=200)
    assert olga.modifiers[0].until.left(bench.table.clock) == 3


def test_a_stored_value_takes_no_modifier(bench):
    with invalid("no derived value “coins”"):
        meathead(bench).do("add_modifier", value="coins", name="Luck", amount=1)


@pytest.mark.parametrize("game", GAMES)
def test_every_value_offered_takes_its_modifier(game):
    bench = Bench(game, at_random=True)
    hero = bench.begin("quick", "Hero")
    offered = modifiable(hero.me, bench.table)
    assert len(offered) > 4
    for value in offered:
        hero.do("add_modifier", value=value, name="Luck", amount=1)
        assert Part("Luck", 1, "modifier") in hero.explained(value).parts
        hero.do("remove_modifier", modifier="Luck")
