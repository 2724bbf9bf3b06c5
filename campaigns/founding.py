from typing import Any

from django.db import transaction

from accounts.models import User
from campaigns import setting
from campaigns.models import Campaign, Member
from rules.registry import game_named


def found(user: User, name: str, ruleset: str, house_rules: dict[str, Any] | None = None) -> Campaign:
    """A new campaign with `user` as its GM."""
    game = game_named(ruleset)
    with transaction.atomic():
        chosen = setting.house_rules_snapshot(game.read_house_rules(house_rules or {}))
        campaign = Campaign.objects.create(name=name, ruleset=game.id, house_rules=chosen)
        Member.objects.create(campaign=campaign, user=user, name=user.name, is_gm=True)
    return campaign
