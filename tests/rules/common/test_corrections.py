from tests.rules.kit import invalid, refused, told


def test_a_correction_is_logged_as_by_hand_and_rerolls_nothing(olga):
    report = olga.do("set", hd=4, coins=100, reason="Misheard")
    assert (report.by_hand, told(report)) == (True, "Olga is corrected: HD from 1 to 4 (Misheard).")
    assert (olga.max_hp, olga["save"]) == (10, 11)


def test_hp_stays_within_the_maximum(olga):
    with invalid("maximum of 10"):
        olga.do("set", hp=11)
    olga.do("set", max_hp=6)
    assert olga.hp == 6


def test_a_correction_goes_through_the_same_states_as_play(olga):
    olga.do("set", hp=0)
    assert olga.status == "dying"
    olga.do("set", death_saves_used=1)
    olga.do("set", max_hp=12)
    assert olga.status == "dead"
    olga.do("set", hp=2)
    assert (olga.status, olga.fate) == ("alive", None)


def test_the_unfinished_have_no_hp_to_correct(bench):
    draft = bench.begin("create", "Lug", 6, 6, 6)
    with refused("Finish them first"):
        draft.do("set", max_hp=5)
    draft.do("gains", 1, 1, 1)
    with refused("roll anew"):
        draft.do("set", hp=5, max_hp=5)


def test_the_form_sent_back_unchanged_is_accepted(bench, olga, pip):
    form = bench.game.actions["set"]
    for one in (olga, pip, bench.begin("create", "Lug", 1, 2, 3)):
        filled = form.suggested(one.me, bench.table, {})
        shown = {key: value for key, value in filled.items() if key not in form.irrelevant(one.me)}
        assert "no change" in told(one.do("set", **shown | {"reason": ""}))


def test_only_what_a_creature_has_can_be_set(olga, pip):
    with invalid("meathead has no loyalty"):
        olga.do("set", loyalty=3)
    with invalid("toadie has no people"):
        pip.do("set", people="orc")
    with invalid("no people"):
        olga.do("set", people="?")
    with invalid("at least one"):
        olga.do("set")


def test_the_retired_do_nothing_until_they_return(olga):
    olga.do("retire")
    with refused("has retired"):
        olga.do("damage", amount=1)
    olga.do("unretire")
    assert olga.status == "alive"


def test_an_injury_is_mended_by_id_or_by_kind_temporary_first(olga):
    olga.do("injure", kind="ego", permanent=True)
    olga.do("injure", kind="ego")
    olga.do("mend", injury="Ego")
    assert olga.hurts == [("ego", "permanent")]
    olga.do("mend", injury=olga.unhealed[0].id)
    assert (olga.hurts, len(olga.injuries)) == ([], 2)
