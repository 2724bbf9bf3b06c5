from playwright.sync_api import expect

from tests.browser.table import control, dashboard, listening, panel, result, sideways_scroll, sit, tap

PASTED = "Our table\nSTR\tSlots\tBash\tGrapple\tToadies\n9 or less\t−1\t0\t0\t0\n12+\t+5\t+4\t+1\t+1\n3-4\t0\t0\t0\t0"


def test_a_gm_pastes_and_mends_a_table_on_a_phone_and_a_sheet_follows(open_page, site, cast, brisket):
    player = sit(open_page, site, cast.owner, f"/characters/{brisket}")
    gm = sit(open_page, site, cast.gm, dashboard(cast), 360)
    tap(gm, "Menu")
    assert sideways_scroll(gm) == 0
    tap(gm, "House rules")
    gm.get_by_role("link", name="Strength adjustments").click()
    listening(gm).get_by_text("Paste from a spreadsheet").click()
    gm.get_by_label("Rows to paste").fill(PASTED)
    tap(gm, "Replace these rows")
    expect(gm.get_by_text("Row 3 overlaps row 1.")).to_be_visible()
    assert sideways_scroll(gm) == 0

    tap(gm.get_by_role("group", name="Row 3"), "Remove the row")
    tap(gm, "Preview")
    expect(gm.get_by_text("Row 2 leaves a gap: nothing covers 10 to 11.")).to_be_visible()
    expect(gm.get_by_role("group", name="Row 2").get_by_label("Slots")).to_have_value("+5")
    tap(gm, "Add a row")
    for cell, text in zip(
        gm.get_by_role("group", name="Row 3").get_by_role("textbox").all(), ["10-11", *"0000"], strict=True
    ):
        cell.fill(text)
    tap(gm, "Preview")
    expect(panel(gm)).to_contain_text("Slots 14 → 17")
    tap(panel(gm), "Save")
    expect(player.locator("#value-bash")).to_contain_text("5")

    tap(result(gm), "Undo")
    expect(player.locator("#value-bash")).to_contain_text("3")
    player.locator("#value-bash").click()
    control(panel(player), "Rules: Bashing").click()
    expect(player.get_by_role("heading", name="Bashing")).to_be_in_viewport()
    assert sideways_scroll(player) == 0
