import pytest

from tests.rules.kit import Bench, invalid, refused, told


def seated(game, **paper):
    bench = Bench(game, at_random=True)
    bench.table.members = {"m1": "Olga", "m2": "Pete", "m3": "Gwen"}
    for name, player in (("Brisket", "m1"), ("Chuck", "m2"), ("Flank", "m2")):
        (bench.begin("paper", name, **paper) if paper else bench.begin("quick", name)).me.player = player
    return bench, *map(bench.sheet, ("Brisket", "Chuck", "Flank"))


@pytest.fixture
def party():
    pip = {"name": "Pip", "strength": 8, "max_hp": 4, "loyalty": 10}
    return seated("meatheads", people="dwarf", base_strength=16, max_hp=10, coins=0, followers=[pip])


@pytest.mark.parametrize("ending", ["end_session", "start_session", "take_attendance"])
def test_the_absent_stay_behind_or_are_lent_for_one_game_session(party, ending):
    bench, _, chuck, flank = party
    report = bench.do("start_session", absent=["pete"], lend={"Chuck": "Olga"})
    assert told(report) == "Game session 1 begins. Pete is away. Chuck is lent to Olga. Flank stays behind."
    assert [(one.player, one.staying_behind) for one in (chuck, flank)] == [("m1", False), ("m2", True)]
    bench.do(ending)
    assert [(one.player, one.staying_behind) for one in (chuck, flank)] == [("m2", False), ("m2", False)]


def test_one_who_chose_to_stay_behind_still_does_afterwards(party):
    bench, _, chuck, flank = party
    chuck.do("stay_behind")
    bench.do("start_session", absent=["Pete"])
    flank.do("stay_behind")
    bench.do("end_session")
    assert chuck.staying_behind and flank.staying_behind


def test_a_lent_characters_heir_goes_back_to_the_lender(party):
    bench, _, chuck, _ = party
    heir = bench.table.serving(chuck.me)[0].id
    chuck.do("name_heir", follower=heir)
    bench.do("start_session", absent=["Pete"], lend={"Chuck": "Olga"})
    chuck.me.die(1, "A ghoul")
    chuck.do("inherit")
    bench.do("end_session")
    assert bench.table.creatures[heir].player == "m2"


@pytest.mark.parametrize(
    ("params", "because"),
    [
        ({"absent": ["Nobody"]}, "no “Nobody” among the members"),
        ({"lend": {"Chuck": "Olga"}}, "Only an absent player's"),
        ({"absent": ["Pete", "Olga"], "lend": {"Chuck": "Olga"}}, "Olga is away too"),
    ],
)
def test_a_roll_call_that_makes_no_sense_says_why(party, params, because):
    with invalid(because):
        party[0].do("start_session", **params)


def test_a_share_pays_the_wages_and_those_who_sat_out_get_the_downtime_but_no_share(party):
    bench, brisket, chuck, flank = party
    pip = bench.table.serving(brisket.me)[0]
    pip.service.owed, pip.service.wage = 70, 1
    bench.do("start_session", absent=["Pete"], lend={"Chuck": "Gwen"})
    bench.do("drop_hoard", coins=100)
    downtime = {"days": 21, "activity": "train", "activities": {"Chuck": "rest"}}
    report = bench.do("end_session", split=["Treasure"], coins=11, pay=[pip.id], loyalty=1, **downtime)
    assert [(one.coins, one.training_days) for one in (brisket, chuck, flank)] == [(0, 21), (55, 0), (0, 21)]
    service = bench.table.creatures[pip.id].service
    assert (service.owed, service.loyalty) == (15 + 21, 11)
    assert "Brisket is broke, and owes Pip 15 coins." in report.lines
    assert [(one.name, one.coins) for one in bench.table.creatures.values() if one.kind == "pile"] == [
        ("Party stash", 1)
    ]


def test_the_award_is_the_action_that_the_game_declares(party):
    bench, brisket, chuck, _ = seated("meaty_bones")
    bench.do("start_session")
    with invalid("Chuck: Swap"):
        bench.do("end_session", awards={"Brisket": {}, "Chuck": {"swap": "sideways"}})
    chuck.me.status = "retired"
    with refused("Chuck has retired"):
        bench.do("end_session", awards={"Chuck": {}})
    bench.do("end_session", awards={"Brisket": {}, brisket.id: {}})
    assert (brisket.level, chuck.level) == (2, 1)
    party[0].do("start_session")
    with invalid("no XP or levels"):
        party[0].do("end_session", awards={"Brisket": {}})
