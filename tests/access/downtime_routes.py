"""Who may pass time, and who may read the infirmary, the roster and a story."""

from tests.access.people_routes import GM, MEMBERS, table
from tests.access.play_routes import GM_POST, MEMBERS_POST, sheet

ROUTES = {
    "pass_time": [("GET", table("pass_time"), GM), ("POST", table("pass_time", days=2), GM_POST)],
    "time_preview": [("GET", table("time_preview", days=2), GM)],
    "infirmary": [("GET", table("infirmary"), MEMBERS)],
    "followers": [("GET", table("followers"), MEMBERS)],
    "api:read_infirmary": [("GET", table("api:read_infirmary"), MEMBERS_POST)],
    "api:read_roster": [("GET", table("api:read_roster"), MEMBERS_POST)],
    "story": [("GET", sheet("story"), MEMBERS)],
}
