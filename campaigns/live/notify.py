"""What writers tell every server process, through Postgres's NOTIFY."""

import json

from django.db import connection

CHANNEL = "meatlocker"
EVERYONE = "hang up on everyone"
MAX_BYTES = 7999  # Postgres refuses a longer payload


def payload(campaign_id: str, revision: int, creatures: list[str] | None, secret_to: str | None = None) -> str:
    """Announce a write. No `creatures` means that anything may have changed; `secret_to` is a member's id."""
    text = json.dumps({"campaign": campaign_id, "revision": revision, "creatures": creatures, "secret_to": secret_to})
    return text if len(text) <= MAX_BYTES else payload(campaign_id, revision, None, secret_to)


def hang_up_everyone() -> None:
    """The same as `hang_up`, for every stream of every campaign."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, EVERYONE])


def hang_up(campaign_id: str, *member_ids: object) -> None:
    """End members' streams once this transaction commits. Their browsers reconnect and are authorised afresh."""
    messages = [json.dumps({"campaign": str(campaign_id), "hang_up": str(member_id)}) for member_id in member_ids]
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, unnest(%s::text[]))", [CHANNEL, messages])
