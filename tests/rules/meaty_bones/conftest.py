import pytest

from tests.rules.kit import Bench
from tests.rules.meaty_bones.cast import sailor


@pytest.fixture
def bench():
    return Bench("meaty_bones")


@pytest.fixture
def tria(bench):
    return sailor(bench)
