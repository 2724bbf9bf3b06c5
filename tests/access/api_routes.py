"""Who may use each route of the API. Statuses are in the order of `tests.cast.ROLES`."""

from django.urls import reverse

from campaigns import invites
from tests.access.people_routes import ANYONE, plain, table
from tests.access.play_routes import GM_POST as GM
from tests.access.play_routes import MEMBERS_POST as MEMBERS
from tests.access.play_routes import RUNNERS_POST as RUNNERS
from tests.access.play_routes import at_table, owners_event, sheet, toadies

WITH_A_TOKEN = (200, 200, 200, 200, 401)
GM_MAKES = (201, 403, 403, 404, 401)


def invited(cast):
    return reverse("api:accept_invite", args=[invites.create(cast.gm.seat).token]), {}


ROUTES = {
    "api:api-root": [("GET", plain("api:api-root"), (404,) * 5)],
    "api:openapi-json": [("GET", plain("api:openapi-json"), ANYONE)],
    "api:campaigns": [
        ("GET", plain("api:campaigns"), WITH_A_TOKEN),
        ("POST", plain("api:campaigns", name="Two", ruleset="meatheads"), (201, 403, 403, 403, 401)),
    ],
    "api:read_campaign": [("GET", table("api:read_campaign"), MEMBERS)],
    "api:read_happenings": [("GET", table("api:read_happenings"), MEMBERS)],
    "api:read_graveyard": [("GET", table("api:read_graveyard"), MEMBERS)],
    "api:invite": [("POST", table("api:invite"), GM_MAKES)],
    "api:accept_invite": [("POST", invited, WITH_A_TOKEN)],
    "api:take_campaign_action": [("POST", at_table("api:take_campaign_action", "pass_time"), GM)],
    "api:roll_in_the_tray": [("POST", table("api:roll_in_the_tray", expression="d6"), MEMBERS)],
    "api:read_events": [("GET", table("api:read_events"), MEMBERS)],
    "api:undo_event": [
        ("POST", owners_event("api:undo_event", 6), RUNNERS),
        ("POST", owners_event("api:undo_event"), GM),
        ("POST", owners_event("api:undo_event", 6, secret=True), (200, 200, 404, 404, 401)),
    ],
    "api:create_character": [
        ("POST", table("api:create_character"), (201, 201, 201, 404, 401)),
        ("POST", table("api:create_character", player="Pete"), GM_MAKES),
    ],
    "api:read_character": [("GET", sheet("api:read_character"), MEMBERS)],
    "api:take_action": [
        ("POST", sheet("api:take_action", "bash"), RUNNERS),
        ("POST", toadies("api:take_action", "reinstate"), GM),
        ("POST", sheet("api:take_action", "edit_item", params={"item": "Rope", "gm_note": "Frayed"}), GM),
    ],
    "api:edit_notes": [("POST", sheet("api:edit_notes", text="Hello", version=0), RUNNERS)],
    "api:hand_over": [("POST", sheet("api:hand_over", to="Pete"), RUNNERS)],
}
