"""What django-axes needs to know about our sign-ins."""

from typing import Any

from django.http import HttpRequest


def username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Usernames match in any letter case, so each spelling must not get guesses of its own."""
    return str((credentials or {}).get("username") or "").upper().lower()
