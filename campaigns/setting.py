"""The clock and the house rules: the state that belongs to no creature, kept on the campaign's row."""

import json
from dataclasses import dataclass
from functools import lru_cache

from campaigns.models import Campaign
from campaigns.stores import Change, Snapshot
from campaigns.write import Write
from rules.core.clock import Clock
from rules.core.house_rules import HouseRules
from rules.registry import GAMES


@lru_cache(maxsize=256)
def house_rules(ruleset: str, stored: str) -> HouseRules:
    return GAMES[ruleset].house_rules.model_validate_json(stored)


def house_rules_snapshot(chosen: HouseRules) -> Snapshot:
    """Only the tables the GM replaced, each whole, so that the rest follow our corrections."""
    defaults = type(chosen)()
    return chosen.model_dump(mode="json", include={name for name, value in chosen if value != getattr(defaults, name)})


def clock(stored: str) -> Clock:
    return Clock.model_validate_json(stored)


@dataclass(frozen=True)
class ColumnStore:
    column: str

    def load(self, write: Write, ids: list[str]) -> dict[str, Snapshot]:
        return {write.seat.campaign_id: json.loads(getattr(write, self.column))}

    def save(self, write: Write, changes: list[Change]) -> None:
        after = changes[0].after
        Campaign.objects.filter(id=write.seat.campaign_id).update(**{self.column: after})
        setattr(write, self.column, json.dumps(after))
        write.setting_changed = True
