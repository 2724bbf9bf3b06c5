import pytest

from tests.rules.kit import Bench, invalid
from tests.rules.meatheads.cast import meathead


def to_hit(*spans):
    return {"to_hit": [{"low": low, "high": high, "needed": 7} for low, high in spans]}


@pytest.mark.parametrize(
    ("house_rules", "message"),
    [
        (to_hit((None, 3), (5, None)), "row 2 leaves a gap: nothing covers 4"),
        (to_hit((None, 3), (3, None)), "row 2 overlaps row 1"),
        (to_hit((None, None), (3, None)), "row 2 overlaps row 1"),
        (to_hit((5, 3)), "row 1 runs backwards"),
        (to_hit(), "To hit: .*at least 1"),
        ({"to_hit": [{"needed": "lots"}]}, "To hit, row 1, Needed: should be a whole number"),
        ({"damage": {"light": [1, 2, 3]}}, "Damage, Light: .*at least 6"),
        ({"peoples": [{"name": "Half-orc"}, {"name": "half orc"}]}, "row 2 needs a name of its own"),
        ({"armour": [{"name": "Hide", "price": 1}]}, "Armour, row 1: armour needs an AC"),
        ({"armour": [{"name": "Door", "kind": "shield", "ac": 2, "price": 1}]}, "a shield has no AC"),
        ({"gear": [{"name": "Sword", "price": 1}]}, "lists sword in more than one"),
        ({"slowest_move": 21}, "Slowest move"),
        ({"mana": 1}, "no such field"),
    ],
)
def test_a_bad_house_rule_says_where_and_why(house_rules, message):
    with invalid(message):
        Bench("meatheads", house_rules)


def test_a_number_says_whether_it_is_a_stand_in_or_a_house_rule():
    hero = meathead(Bench("meatheads", {"hd": [{"low": 2, "high": 3, "save": 9, "actions": 4}]}))
    assert [(part.amount, part.source) for part in hero.explained("save").parts] == [(9, "house rule")]
    assert [(part.amount, part.source) for part in hero.explained("slots").parts] == [(12, ""), (2, "stand-in")]


def test_the_stand_ins_survive_json(bench):
    rules = bench.table.rules
    assert type(rules).model_validate_json(rules.model_dump_json()).model_dump() == rules.model_dump()


def test_each_campaign_has_its_own_shop(olga):
    hero = meathead(Bench("meatheads", {"gear": [{"name": "Rope", "price": 40}]}))
    for buyer in (olga, hero):
        buyer.do("buy", catalogue="rope")
    assert (olga.coins, hero.coins) == (99, 60)
