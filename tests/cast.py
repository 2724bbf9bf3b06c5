"""The standing cast: a GM, the owner of the character under test, another player, an outsider and nobody."""

import dataclasses

import pytest
from django.test import Client, RequestFactory

from accounts import credentials
from accounts.models import Credential, User
from campaigns import access, founding
from campaigns.models import Campaign, Member

ROLES = ("gm", "owner", "other", "outsider", "anonymous")


class Person:
    """Someone with a browser (`client`) and an API token."""

    def __init__(self, name=None, **fields):
        self.client, self.user, self.member, self.cookie, self.token = Client(), None, None, "", ""
        if name:
            self.user = User.objects.create(name=name, **fields)
            self.cookie = credentials.issue(self.user, Credential.Kind.SIGN_IN)
            self.token = credentials.issue(self.user, Credential.Kind.API)
            self.client.cookies[credentials.COOKIE] = self.cookie

    def join(self, campaign, **fields):
        self.member = Member.objects.create(campaign=campaign, user=self.user, name=self.user.name, **fields)
        return self

    def request(self):
        return RequestFactory().get("/", HTTP_COOKIE=f"{credentials.COOKIE}={self.cookie}")

    @property
    def seat(self):
        return access.member(self.request(), str(self.member.campaign_id))

    def api(self, path, body=None, key=""):
        """GET, or with a body POST."""
        headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": key}
        if body is None:
            return self.client.get(f"/api{path}", headers=headers)
        return self.client.post(f"/api{path}", body, "application/json", headers=headers)

    def sit_at(self, page, site):
        """Sign a browser page in as this person."""
        page.context.add_cookies([{"name": credentials.COOKIE, "value": self.cookie, "url": site}])
        return page


@dataclasses.dataclass
class Cast:
    campaign: Campaign
    gm: Person
    owner: Person
    other: Person
    outsider: Person
    anonymous: Person


def assemble(ruleset="meatheads"):
    gm = Person("Gwen", may_start_campaigns=True)
    campaign = founding.found(gm.user, "The Iron Pit", ruleset)
    gm.member = campaign.members.get()
    return Cast(campaign, gm, Person("Olga").join(campaign), Person("Pete").join(campaign), Person("Otto"), Person())


@pytest.fixture
def cast(db):
    return assemble()
