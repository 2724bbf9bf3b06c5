"""Who may read the rules and change them. Statuses are in the order of `tests.cast.ROLES`."""

import json
from io import BytesIO

from tests.access.people_routes import GM, MEMBERS
from tests.access.play_routes import GM_POST, MEMBERS_POST, at_table

FILE = {"format": "meatlocker-house-rules", "version": 1, "ruleset": "meatheads", "tables": {"rest_heals": 2}}


def with_the_version(route, *args, **data):
    def build(cast):
        version = cast.gm.api(f"{cast.gm.table}/house_rules").json()["version"]
        return at_table(route, *args, **data, version=version)(cast)

    return build


def uploaded(cast):
    return at_table("import_house_rules", file=BytesIO(json.dumps(FILE).encode()))(cast)


ROUTES = {
    "rules": [("GET", at_table("rules"), MEMBERS)],
    "rules_region": [("GET", at_table("rules_region"), MEMBERS)],
    "house_rules": [("GET", at_table("house_rules"), GM)],
    "house_rules_region": [("GET", at_table("house_rules_region"), GM)],
    "export_house_rules": [("GET", at_table("export_house_rules"), MEMBERS)],
    "import_house_rules": [("POST", uploaded, GM_POST)],
    "save_house_rules": [("POST", with_the_version("save_house_rules", file=json.dumps(FILE)), GM_POST)],
    "house_rule": [
        ("GET", at_table("house_rule", "monsters"), GM),
        ("POST", at_table("house_rule", "monsters", do="reset"), GM_POST),
    ],
    "api:read_house_rules": [("GET", at_table("api:read_house_rules"), MEMBERS_POST)],
    "api:export_house_rules": [("GET", at_table("api:export_house_rules"), MEMBERS_POST)],
    "api:edit_house_rule": [
        ("POST", with_the_version("api:edit_house_rule", "rest_heals", value=2), GM_POST),
        ("POST", at_table("api:edit_house_rule", "monsters", reset=True, preview=True), GM_POST),
    ],
    "api:import_house_rules": [("POST", with_the_version("api:import_house_rules", file=FILE), GM_POST)],
}
