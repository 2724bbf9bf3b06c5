"""What whoever runs the server can do from its command line."""

import uuid
from contextlib import suppress
from datetime import timedelta

from django.db.models import Max

from accounts import credentials, links, names
from accounts.models import Credential, Link, User
from rules.core.params import one_line

SETUP_LASTS = timedelta(days=7)
RECOVERY_LASTS = timedelta(hours=1)


def exists() -> bool:
    return User.objects.filter(is_owner=True).exists()


def setup_path() -> str | None:
    return None if exists() else links.make(Link.Kind.SETUP, None, SETUP_LASTS)


def recovery_path(username: str | None) -> str:
    return links.make(Link.Kind.RECOVERY, _called(username) if username else _owner(), RECOVERY_LASTS)


def token_for(username: str) -> str:
    new = {"name": one_line(username), "may_start_campaigns": True}
    user, _ = User.objects.get_or_create(username=names.username(username), defaults=new)
    return credentials.issue(user, Credential.Kind.API, "Command line")


def _owner() -> User:
    if owner := User.objects.filter(is_owner=True).order_by("created_at").first():
        return owner
    raise LookupError("There is no owner yet. Start the server, and open the link that it prints.")


def _called(typed: str) -> User:
    """By username; or, since a guest has none, by display name or id."""
    with suppress(User.DoesNotExist):
        return User.objects.get_by_natural_key(typed)
    with suppress(User.DoesNotExist, ValueError):
        return User.objects.get(id=uuid.UUID(typed))
    name = one_line(typed)
    found = list(User.objects.filter(name__iexact=name).annotate(seen=Max("credentials__used_at")).order_by("seen"))
    if not found:
        raise LookupError(f"Nobody here is called “{name}”. Give a username, or a guest's name.")
    if len(found) > 1:
        lines = [f"{one.id}  " + (f"last seen {one.seen:%Y-%m-%d}" if one.seen else "signed out") for one in found]
        raise LookupError("\n".join([f"Several people are called “{name}”. Give one of these ids instead:", *lines]))
    return found[0]
