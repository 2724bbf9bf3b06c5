from playwright.sync_api import expect

from tests.browser.table import card, dashboard, hurt, listening, panel, result, sideways_scroll, sit, tap, taps, visit


def greeting(page):
    return page.get_by_role("region", name="Since you were last here")


def test_two_game_sessions_with_three_weeks_between(cast, open_page, site):
    brisket, _ = cast.owner.meathead(training_days=7), cast.other.meathead("*Chuck*", followers=[])
    cast.owner.do(brisket, "set_wage", follower="Pip", coins=1)
    gm = sit(open_page, site, cast.gm, dashboard(cast), 1280, permissions=["clipboard-read"])
    phone = sit(open_page, site, cast.owner, dashboard(cast))

    tap(gm, "Start session")
    panel(gm).get_by_role("radiogroup", name="Pete").get_by_label("Away").check()
    panel(gm).get_by_label("*Chuck*").select_option(label="Lent to Olga")
    tap(panel(gm), "Start")
    expect(card(phone, "*Chuck*")).to_contain_text("Olga")
    hurt(card(gm, "*Chuck*"), 6)
    expect(result(gm)).to_contain_text("6 damage")
    cast.gm.do(cast.gm.events()[0]["character"], "injure", kind="ego")
    cast.gm.run("drop_hoard", coins=100)

    tap(gm, "End session")
    gm.get_by_label("Split Treasure").check()
    gm.get_by_label("Days").fill("21")
    gm.get_by_label("Days").press("Enter")
    gm.get_by_role("region", name="Downtime").get_by_label("Brisket").select_option("train")
    expect(gm.get_by_role("region", name="Downtime")).to_contain_text("Earns 21 coins")
    gm.get_by_label("Date").fill("2999-01-01")
    tap(gm, "End the game session")
    expect(gm.get_by_role("article")).to_contain_text("At the table: Gwen, Olga. Away: Pete.")
    tap(gm, "Edit the recap")
    gm.get_by_label("Note", exact=True).press_sequentially("Ham!\n")
    tap(gm, "Save")
    tap(gm, "Copy for the chat")
    copied = gm.evaluate("navigator.clipboard.readText()")
    assert all(words in copied for words in ("Ham!", r"- \*Chuck\* takes an Ego injury", "Tuesday 1 January 2999"))

    # Nothing springs up under her thumb; it is there when she comes back.
    expect(card(phone, "*Chuck*")).to_contain_text("Pete")
    expect(greeting(phone)).to_have_count(0)
    visit(phone, f"/characters/{brisket}")
    for words in ("day 22", "1 January 2999", "Ham!", "Coins 100 → 150", "28 days: ready", "Pip is owed 21 coins"):
        expect(greeting(phone)).to_contain_text(words)
    assert sideways_scroll(phone) == 0
    tap(greeting(phone), "Pay")
    tap(panel(phone), "Pay")
    expect(greeting(phone)).not_to_contain_text("is owed")
    laptop = sit(open_page, site, cast.owner, f"{dashboard(cast)}/log", 1280)
    expect(greeting(laptop)).to_be_visible()
    tap(phone, "Got it")
    for page in (phone, laptop):
        expect(greeting(page)).to_have_count(0)

    taps(visit(gm, dashboard(cast)))
    tap(gm, "Start session")
    tap(panel(gm), "Start")
    expect(result(gm)).to_contain_text("Game session 2 begins.")
    assert taps(gm) == 2
    pete = sit(open_page, site, cast.other, dashboard(cast))
    for words in ("You missed 1 game session", "*Chuck* takes an Ego injury", "Coins 100 → 150"):
        expect(greeting(pete)).to_contain_text(words)
    phone.reload()
    expect(greeting(listening(phone))).to_have_count(0)
    tap(gm, "End session")
    tap(gm, "End the game session")
    expect(gm.get_by_role("article")).to_have_count(2)
    tap(result(gm), "Undo")
    expect(gm.get_by_role("article", name="Game session 2")).to_contain_text("Running")
