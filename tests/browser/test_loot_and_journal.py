from playwright.sync_api import expect

from tests.browser.table import dashboard, listening, panel, sit, tap, visit


def test_a_hoard_is_dropped_taken_from_split_and_stashed(cast, brisket, open_page, site):
    cast.other.meathead("Chuck")
    path = f"{dashboard(cast)}/loot"
    gm, player = sit(open_page, site, cast.gm, path, 1280), sit(open_page, site, cast.owner, path)
    tap(gm, "Drop a hoard")
    panel(gm).get_by_label("Coins").fill("101")
    panel(gm).get_by_label("Items").fill("Ruby (worth 200)\nMaul")
    tap(panel(gm), "Drop a hoard")
    tap(player, "Take Ruby")
    tap(player, "Split")
    expect(gm.get_by_role("region", name="Treasure")).to_contain_text("1 coin")
    tap(gm, "The rest to the stash")
    expect(player.get_by_role("region", name="Party stash")).to_contain_text("Maul")
    sheet = cast.owner.sheet(brisket)
    assert (sheet["values"]["coins"], sheet["items"][-1]["name"]) == (150, "Ruby")


def test_two_people_edit_one_note_and_each_sees_both_edits(cast, open_page, site):
    first, second = (sit(open_page, site, who, f"{dashboard(cast)}/journal") for who in (cast.owner, cast.other))
    tap(first, "Write a note")
    first.get_by_label("Title").fill("Debts")
    first.get_by_label("Note", exact=True).fill("- Innkeeper")
    tap(first, "Save")
    second.get_by_role("link", name="Debts").click()
    expect(first.get_by_role("heading", name="Debts")).to_be_visible()
    for page, line in ((first, "Ogre"), (second, "Gus")):
        visit(page, f"{first.url.removesuffix('/edit')}/edit").get_by_label("Note", exact=True).fill(
            f"- Innkeeper\n- {line}"
        )
    tap(first, "Save")
    expect(first.locator(".prose li")).to_have_count(2)
    listening(first)
    tap(second, "Save")
    for page in (first, second):
        expect(page.locator(".prose li")).to_have_text(["Innkeeper", "Ogre", "Gus"])


def test_the_gm_tops_up_a_pile_and_the_dead_are_robbed_in_one_tap(cast, brisket, open_page, site):
    cast.gm.run("drop_hoard", coins=5)
    cast.gm.do(cast.other.meathead("Chuck", death_saves_used=1), "damage", amount=99)
    gm, player = (sit(open_page, site, who, f"{dashboard(cast)}/loot") for who in (cast.gm, cast.owner))
    tap(gm, "Add coins")
    panel(gm).get_by_label("Coins").fill("20")
    tap(panel(gm), "Add")
    expect(player.get_by_role("region", name="Treasure")).to_contain_text("25 coins")
    tap(player.get_by_role("region", name="Chuck"), "Take the coins")
    expect(gm.get_by_role("region", name="Chuck")).not_to_contain_text("100 coins")
    assert cast.owner.sheet(brisket)["values"]["coins"] == 200
