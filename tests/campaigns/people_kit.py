from django.test import Client
from django.urls import reverse

from campaigns import invites, roster


def at(cast, route, *args):
    return reverse(route, args=[cast.campaign.id, *args])


def invite_path(cast):
    return reverse("invite", args=[invites.create(cast.gm.seat).token])


def names(cast):
    return sorted(roster.at(cast.campaign.id).values_list("name", flat=True))


def logged(cast):
    return list(cast.campaign.events.order_by("number").values_list("text", flat=True))


def knock(cast, member, client=None):
    """A device asks for `member`'s seat."""
    client = client or Client()
    client.post(f"{invite_path(cast)}/as/{member.id}")
    return client


def copy_of(client):
    """The same browser, before any later reply has reached it."""
    twin = Client()
    twin.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
    return twin
