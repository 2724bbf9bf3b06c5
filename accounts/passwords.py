from django.db import transaction

from accounts import credentials
from accounts.models import Credential, User


@transaction.atomic
def change(user: User, password: str, *, sparing: str | None = None) -> None:
    """Replacing a password ends the sign-ins and links that the old one may have let someone else make."""
    if user.has_password:
        credentials.end(user.credentials.filter(kind=Credential.Kind.SIGN_IN).exclude(id__in=[sparing]))
        user.links.all().delete()
    user.set_password(password)
    user.save(update_fields=["password"])
