from django.urls import include, path

import campaigns.paths  # noqa: F401
from play.pages import acting, creating, dashboard, events, journal, loot, panels, sheet

of_a_character = [
    path("region", sheet.region, name="sheet_region"),
    path("actions/<slug:action_id>", acting.action, name="action"),
    path("actions/<slug:action_id>/odds", acting.odds, name="odds"),
    path("notes", sheet.save_notes, name="notes"),
    path("values/<slug:name>", panels.value, name="value"),
    path("items/<id:item_id>", panels.item, name="item"),
    path("followers/<id:follower_id>", panels.follower, name="follower"),
    path("shop", panels.shop, name="shop"),
    path("more", panels.more, name="more"),
    path("portraits", sheet.set_portrait, name="set_portrait"),
    path("portraits/<id:portrait_id>", sheet.portrait, name="portrait"),
    path("hand-over", sheet.hand_over, name="hand_over"),
    path("delete", sheet.delete, name="delete_character"),
]
of_a_campaign = [
    path("party", dashboard.region, name="party"),
    path("door", dashboard.door, name="door"),
    path("latest", events.latest, name="latest"),
    path("actions/<slug:action_id>", dashboard.action, name="campaign_action"),
    *journal.urlpatterns,
    *loot.urlpatterns,
    path("clock", dashboard.clock, name="clock"),
    path("dice", dashboard.dice_tray, name="dice_tray"),
    path("log", events.page, name="log"),
    path("log/region", events.region, name="log_region"),
    path("mine", sheet.mine, name="my_sheet"),
    path("characters/new", creating.ways, name="new_character"),
    path("characters/new/<slug:way>", creating.create, name="create_character"),
]
urlpatterns = [
    path("characters/<id:character_id>", sheet.page, name="sheet"),
    path("characters/<id:character_id>/", include(of_a_character)),
    path("campaigns/<id:campaign_id>", dashboard.page, name="campaign"),
    path("campaigns/<id:campaign_id>/", include(of_a_campaign)),
    path("events/<id:event_id>/undo", events.undo_event, name="undo"),
    path("real-dice", dashboard.switch_real_dice, name="switch_real_dice"),
]
