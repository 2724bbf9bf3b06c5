"""The most taps that each everyday task may take, and what must fit on a screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.meatheads import GUS, veteran
from tests.browser.table import (
    act,
    card,
    dashboard,
    device,
    hp,
    hurt,
    panel,
    result,
    sideways_scroll,
    sit,
    tap,
    taps,
    type_into,
    visit,
)
from tests.campaigns.people_kit import at, invite_path

SMALL_FIELDS = """
[...document.querySelectorAll("input:not([type=hidden], [type=checkbox], [type=radio]), select, textarea")]
  .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.outerHTML)"""
SMALL_TARGETS = """[...document.querySelectorAll("button, .btn, nav a")]
  .filter((one) => one.offsetWidth && Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML)"""


def test_a_stranger_has_a_character_in_four_taps_and_another_in_two(open_page, cast):
    page = device(open_page)
    page.goto(invite_path(cast))
    type_into(page.get_by_label("Your name"), "Ann")
    tap(page, "Join")
    tap(page, "One-tap meathead")
    expect(page.locator("#health")).to_be_visible()
    first = page.url
    assert taps(page) == 3

    tap(page, "New")
    tap(page, "One-tap meathead")
    expect(page.locator("#health")).to_be_visible()
    assert (taps(page), page.url == first) == (2, False)


def test_everyday_play_keeps_to_its_tap_budgets(open_page, site, cast):
    brisket = veteran(cast.owner, followers=[GUS], injuries=[{"kind": "lift"}])
    page = sit(open_page, site, cast.owner, brisket)
    hurt(page, 3)
    expect(hp(page)).to_have_text("7/10")
    assert taps(page) == 2

    tap(page, re.compile(r"^Save \d+%"))
    expect(result(page).locator(".verdict")).to_have_text(re.compile("Success|Failure"))
    assert taps(page) == 1

    tap(page, "Shop")
    tap(page, "Add Crowbar free")
    expect(page.locator("#receipt")).to_contain_text("gets Crowbar")
    tap(panel(page), "Close")
    expect(page.locator("#gear")).to_contain_text("Crowbar")
    assert taps(page) == 3

    tap(page, re.compile("^Gus"))
    tap(panel(page), re.compile("^Test loyalty"))
    expect(result(page)).to_contain_text("against loyalty 11")
    assert taps(page) == 2

    gm = sit(open_page, site, cast.gm, dashboard(cast), 1280)
    tap(gm, "Pass time")
    tap(panel(gm), "Pass time")
    expect(hp(card(gm, "Brisket"))).to_have_text("10/10")
    expect(page.locator("#injuries")).to_contain_text("Not a scratch")
    assert taps(gm) == 2


@pytest.mark.parametrize(("width", "height"), [(390, 664), (1280, 720)])
def test_six_characters_hp_fit_the_gms_first_screen(open_page, site, cast, width, height):
    """The heights are what a browser's own bars leave."""
    for number in range(6):
        veteran(cast.owner, f"Brisket Oxheaver {number}", followers=[GUS], injuries=[{"kind": "pull"}])
    gm = sit(open_page, site, cast.gm, dashboard(cast), width)
    gm.set_viewport_size({"width": width, "height": height})
    for number in range(6):
        expect(hp(card(gm, f"Brisket Oxheaver {number}"))).to_be_in_viewport(ratio=1)


def test_long_and_foreign_names_fit_a_small_phone_with_room_for_a_thumb(open_page, site, cast):
    long, foreign = "W" * 60, "筋肉の塊" * 5 + " عضلات ضخمة 💪🏿 Мясоголов"
    cast.gm.client.post(at(cast, "rename_campaign"), {"name": "M" * 80})
    toadies = [GUS | {"name": name} for name in (long, foreign)]
    gear = f"{long}\n{foreign} (3 slots)\nPlate\nTwo handed sword"
    paths = [veteran(cast.owner, name, followers=toadies, gear=gear, coins=999_999) for name in (foreign, long)]
    act(cast.gm, paths[0], "damage", amount=10)
    page = sit(open_page, site, cast.gm, dashboard(cast), 360)

    def fits():
        assert (sideways_scroll(page), page.evaluate(SMALL_FIELDS), page.evaluate(SMALL_TARGETS)) == (0, [], [])

    for path in (*(dashboard(cast) + tail for tail in ("", "/log", "/characters/new/paper")), *paths):
        visit(page, path)
        fits()
    page.locator("#rolls .roll").first.click()
    expect(result(page)).to_contain_text("tests Strength")
    fits()
    tap(page, "Dismiss")
    for opener in (".nameplate >> text=More", ".follower >> nth=0", "#gear header >> text=Shop", ".slot.full >> nth=0"):
        page.locator(opener).click()
        expect(panel(page)).to_be_visible()
        fits()
        if opener.startswith(".slot"):
            tap(panel(page), "Give")
            expect(panel(page).get_by_role("heading")).to_have_text("Give")
            fits()
        tap(panel(page), "Close")
