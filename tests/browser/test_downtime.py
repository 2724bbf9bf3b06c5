from playwright.sync_api import expect

from tests.browser.table import card, dashboard, panel, result, sideways_scroll, sit, tap, visit


def test_a_gm_passes_time_while_a_player_watches_the_infirmary_and_then_pays_up(cast, brisket, open_page, site):
    cast.other.meathead("Chuck", followers=[])
    cast.owner.do(brisket, "injure", kind="lift", cause="A portcullis")
    cast.owner.do(brisket, "set_wage", follower="Pip", coins=2)
    gm = sit(open_page, site, cast.gm, dashboard(cast), 1280)
    player = sit(open_page, site, cast.owner, f"/characters/{brisket}", 360)
    tap(player, "More")
    tap(panel(player), "Stay behind")
    expect(card(gm, "Brisket")).to_contain_text("Staying behind")
    visit(player, f"{dashboard(cast)}/infirmary")

    tap(gm, "Pass time")
    panel(gm).get_by_label("Days").fill("28")
    panel(gm).get_by_role("radio", name="Adventure").check()
    panel(gm).get_by_label("Chuck").select_option("train")
    expect(panel(gm)).to_contain_text("28 days of training, enough to pump iron")
    expect(panel(gm)).to_contain_text("Lift injury heals on day 8")
    tap(panel(gm), "Pass time")
    expect(player.get_by_role("region", name="Old wounds")).to_contain_text("Healed, day 8")
    assert sideways_scroll(player) == 0

    tap(player, "Menu")
    tap(player, "Toadies")
    tap(player, "Pay all")
    tap(panel(player), "Pay all")
    expect(result(player)).to_contain_text("Payday: 56 coins")
    expect(player.get_by_role("img", name="Pip's loyalty since day 1: 10, 11")).to_be_visible()
    assert sideways_scroll(player) == 0

    visit(player, f"/characters/{brisket}")
    tap(player, "The story so far")
    expect(player.locator(".timeline")).to_contain_text("A portcullis")
    tap(player, "Every event")
    player.get_by_label("What").select_option("injury")
    expect(player.locator("#log li")).to_have_count(1)
    player.reload()
    expect(player.locator("#log li")).to_have_count(1)
