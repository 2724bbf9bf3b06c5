import pytest

from tests.rules.kit import Bench


@pytest.fixture
def bench():
    return Bench("speed_metal")
