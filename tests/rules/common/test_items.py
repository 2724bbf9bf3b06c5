from tests.rules.kit import invalid, refused


def test_quantity_counts_bundles_and_like_things_stack(olga):
    olga.do("buy", catalogue="Torches", quantity=2)
    olga.do("add_item", catalogue="torches")
    assert (olga.gear, olga.coins, olga["slots_used"]) == (["Torches ×18"], 98, 3)


def test_weapons_and_unlike_things_do_not_stack(olga):
    for params in [{"catalogue": "dagger"}] * 2 + [{"name": "Key"}, {"name": "Key", "note": "Brass"}]:
        olga.do("add_item", **params)
    assert olga.gear == ["Dagger", "Dagger", "Key", "Key"]
    assert not any(item.equipped for item in olga.items)


def test_buying_takes_the_whole_price(olga):
    olga.do("set", coins=49)
    with refused("takes 50 coins, and Olga has 49"):
        olga.do("buy", catalogue="plate")
    olga.do("gain_coins", amount=1)
    olga.do("buy", catalogue="plate", value=1)
    assert olga.coins == 0


def test_the_dying_do_not_go_shopping_for_a_helm(olga):
    olga.do("damage", amount=10)
    with refused("dying"):
        olga.do("buy", catalogue="helm", equipped=True)


def test_a_misspelt_ware_gets_a_suggestion(olga):
    with invalid("Did you mean halberd"):
        olga.do("buy", catalogue="halbard")
    with invalid("Give the item a name"):
        olga.do("add_item")


def test_a_stack_has_a_limit(olga):
    olga.do("add_item", name="Bean", quantity=9999)
    with refused("at most 9,999"):
        olga.do("add_item", name="Bean")


def test_one_armour_is_worn_at_a_time(olga):
    for key in ("chain", "shield", "leather"):
        olga.do("add_item", catalogue=key, equipped=True)
    assert olga["ac"] == 6
    olga.do("equip", item="chain")
    olga.do("unequip", item="shield")
    assert [item.name for item in olga.items if item.equipped] == ["Chain"]


def test_using_the_last_one_removes_the_stack(olga):
    olga.do("add_item", name="Ham", quantity=2)
    olga.do("add_item", catalogue="club")
    olga.do("use_item", item="ham")
    assert olga.gear == ["Ham", "Club"]
    olga.do("use_item", item="ham")
    with refused("not used up"):
        olga.do("use_item", item="club")
    assert olga.gear == ["Club"]


def test_an_item_keeps_its_id_and_state_wherever_it_goes(olga, thud):
    olga.do("add_item", catalogue="sword", enchanted=True, gm_note="Cursed", equipped=True)
    sword = olga.items[0].model_dump() | {"equipped": False}
    olga.do("give_item", item="sword", to="Thud")
    thud.do("drop_item", item="sword")
    assert thud["slots_used"] == 0
    olga.do("take_item", item="sword", source="Thud")
    assert ([item.model_dump() for item in olga.items], thud.items, thud.dropped) == ([sword], [], [])


def test_part_of_a_stack_can_be_given(olga, thud):
    olga.do("add_item", catalogue="rations")
    with refused("only 7"):
        olga.do("give_item", item="rations", to="Thud", quantity=8)
    olga.do("give_item", item="rations", to="Thud", quantity=3)
    assert (olga.gear, thud.gear) == (["Rations ×4"], ["Rations ×3"])
    assert olga.items[0].id != thud.items[0].id


def test_things_are_taken_from_the_dead_and_ones_own_follower_but_not_from_a_friend(olga, thud, pip):
    thud.do("add_item", name="Ham")
    pip.do("add_item", name="Jam")
    with refused("still has hold"):
        olga.do("take_item", item="ham", source="Thud")
    thud.do("damage", amount=10)
    thud.do("death_save", 1)
    olga.do("take_item", item="ham", source="Thud")
    olga.do("take_item", item="jam", source="Pip")
    assert olga.gear == ["Ham", "Jam"]
    with refused("not in play"):
        olga.do("give_item", item="ham", to="Thud")


def test_only_a_dropped_item_can_be_left_behind(olga):
    olga.do("add_item", name="Ham")
    with refused("dropped nothing"):
        olga.do("abandon", item="ham")
    olga.do("drop_item", item="ham")
    olga.do("abandon", item="ham")
    assert olga.items == olga.dropped == []


def test_a_sale_is_for_the_value_rounded_down_or_the_price_agreed(olga):
    olga.do("add_item", catalogue="rations")
    olga.do("sell", item="rations", quantity=4)
    assert olga.coins == 102
    olga.do("sell", item="rations", coins=0)
    assert (olga.coins, olga.items) == (102, [])


def test_an_edit_changes_only_what_is_given_and_can_bundle_a_stack(olga):
    olga.do("add_item", name="Arrows", quantity=20, note="Bent")
    assert olga["slots_used"] == 20
    assert olga.do("edit_item", item="arrows", bundle=20).by_hand
    assert (olga["slots_used"], olga.gear, olga.items[0].note) == (1, ["Arrows ×20"], "Bent")


def test_editing_only_the_gms_note_is_secret(olga):
    olga.do("add_item", name="Ring")
    assert olga.do("edit_item", item="ring", gm_note="Cursed", by_gm=True).secret
    assert not olga.do("edit_item", item="ring", note="Shiny").secret
