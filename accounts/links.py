"""Links that work once. Opening one only shows a page, since chat apps fetch what is pasted into them."""

from datetime import timedelta

from django.db.models import QuerySet
from django.db.models.functions import Now
from django.urls import reverse

from accounts.credentials import digest, new_secret
from accounts.models import Link, User

LASTS = timedelta(minutes=15)


def sign_in_path(user: User, next: str = "", lifetime: timedelta = LASTS) -> str:
    return make(Link.Kind.SIGN_IN, user, lifetime, next)


def make(kind: Link.Kind, user: User | None, lifetime: timedelta, next: str = "") -> str:
    token = new_secret()
    Link.objects.create(digest=digest(token), kind=kind, user=user, next=next, expires_at=Now() + lifetime)
    return reverse(f"{kind}_link", args=[token])


def find(kind: Link.Kind, token: str) -> Link | None:
    return live(kind).filter(digest=digest(token)).select_related("user").first()


def live(kind: Link.Kind) -> QuerySet[Link]:
    return Link.objects.filter(kind=kind, expires_at__gt=Now())


def spend(link: Link) -> bool:
    """False if another request got there first."""
    return bool(Link.objects.filter(id=link.id).delete()[0])
