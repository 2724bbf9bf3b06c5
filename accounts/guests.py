import uuid
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.credentials import new_secret
from accounts.models import User

REPEATS_WITHIN = timedelta(minutes=2)


def create(request: HttpRequest, name: str) -> User:
    """A new guest. A form sent twice, before the first reply's cookie has arrived, makes only one."""
    browser = request.META.get("CSRF_COOKIE") or new_secret()
    mark = salted_hmac(__name__, f"{browser} {request.path} {name}", algorithm="sha256").digest()
    user, _ = User.objects.get_or_create(id=uuid.UUID(bytes=mark[:16]), defaults={"name": name})
    if user.username or user.created_at < timezone.now() - REPEATS_WITHIN:
        return User.objects.create(name=name)
    return user
