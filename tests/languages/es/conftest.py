import pytest

from rhythmforest.coding import Coder
from tests.coding_fixtures import codes, said  # noqa: F401


@pytest.fixture(scope="session")
def coder():
    return Coder(language="es")
