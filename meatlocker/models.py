import secrets

from django.db import models


def new_key() -> str:
    return secrets.token_urlsafe(50)


class SecretKey(models.Model):
    """The default SECRET_KEY. It is kept here so that the database is all there is to share or back up."""

    value = models.TextField(default=new_key)

    @classmethod
    def current(cls) -> str:
        return cls.objects.get_or_create(pk=1)[0].value
