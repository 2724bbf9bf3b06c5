"""Who may pass time, and who may read the infirmary, the roster and a story."""

from tests.access.people_routes import GM, MEMBERS, table
from tests.access.play_routes import GM_POST, sheet

ROUTES = {
    "pass_time": [("GET", table("pass_time"), GM), ("POST", table("pass_time", days=2), GM_POST)],
    "time_preview": [("GET", table("time_preview", days=2), GM)],
    "infirmary": [("GET", table("infirmary"), MEMBERS)],
    "followers": [("GET", table("followers"), MEMBERS)],
    "story": [("GET", sheet("story"), MEMBERS)],
}
