import uuid

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models.functions import Lower, Now


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username__iexact=username)

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        user = User(username=username, name=username, is_owner=True, may_start_campaigns=True)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser):
    """A person. Without a username they are a guest, known only by the devices they are signed in on."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=60)
    username = models.CharField(max_length=60, null=True, unique=True)
    is_owner = models.BooleanField(default=False)
    may_start_campaigns = models.BooleanField(default=False)
    real_dice = models.BooleanField(default=False)
    created_at = models.DateTimeField(db_default=Now())

    objects = UserManager()
    USERNAME_FIELD = "username"

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_in_any_case")]


class Credential(models.Model):
    """A signed-in browser or an API token. Only a digest of the secret is kept."""

    class Kind(models.TextChoices):
        SIGN_IN = "sign_in"
        API = "api"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(User, models.CASCADE, related_name="credentials")
    kind = models.CharField(max_length=10, choices=Kind)
    digest = models.BinaryField(unique=True)
    label = models.CharField(max_length=100, blank=True)
    created_at = models.DateTimeField(db_default=Now())
    used_at = models.DateTimeField(db_default=Now())
