import pytest

from tests.rules.kit import Bench
from tests.rules.meatheads.cast import meathead, toadie


@pytest.fixture
def bench():
    """The core and the common actions need some game to be played in, and use Meatheads."""
    return Bench("meatheads")


@pytest.fixture
def olga(bench):
    return meathead(bench)


@pytest.fixture
def thud(bench):
    return meathead(bench, "Thud")


@pytest.fixture
def pip(olga):
    return toadie(olga)
