from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.credentials import COOKIE, digest
from accounts.models import User

PASSWORD = "eleven barbells"


def who(client):
    """The user that a browser is signed in as, if any."""
    cookie = client.cookies.get(COOKIE)
    return User.objects.filter(credentials__digest=digest(cookie.value)).first() if cookie else None


def give_password(person, username):
    person.user.username = username
    person.user.set_password(PASSWORD)
    person.user.save()


def sign_in(username, password=PASSWORD, path="/sign-in", **extra):
    return Client().post(path, {"username": username, "password": password}, **extra)


def ago(**span):
    return timezone.now() - timedelta(**span)


def together(*steps):
    """Each step's result, with all of them run at once on connections of their own."""
    start = Barrier(len(steps))

    def run(step):
        start.wait()
        try:
            return step()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(steps)) as pool:
        return list(pool.map(run, steps))
