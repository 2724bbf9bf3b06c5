from rules.meatheads import death


def check(me, table):
    assert me.hd >= 1
    assert sum(item.equipped and item.kind == "armour" for item in me.items) <= 1
    assert all((injury.days_left is None) == injury.permanent for injury in me.unhealed)
    if me.status == "dying":
        assert death.has_own_save(me, table.rules) or death.saving_helm(me)
    if me.kind == "character" and me.status == "alive":
        assert me.people in table.rules.peoples_by_key
    assert not me.own_save_failed or me.status == "dying"
    assert me.hp or me.status not in ("alive", "serving")
    assert not me.declared or (me.kind == "character" and me.status in ("alive", "dying"))
    assert not me.call or me.status in ("alive", "serving")
    assert me.kind == "character" or not (me.roles or me.forebears or me.heir)
    assert not me.employer or table.creatures[me.employer].kind == "character"
    assert not me.body_unclaimed or me.forebears
