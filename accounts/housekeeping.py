from django.db.models.functions import Now

from accounts.credentials import SIGN_IN_LASTS
from accounts.models import Counter, Credential, Link


def sweep() -> None:
    Link.objects.filter(expires_at__lt=Now()).delete()
    Counter.objects.filter(expires_at__lt=Now()).delete()
    Credential.objects.filter(kind=Credential.Kind.SIGN_IN, used_at__lt=Now() - SIGN_IN_LASTS).delete()
