import pytest

from rhythmforest.coding import Coder


@pytest.fixture(scope="session")
def coder():
    return Coder()


@pytest.fixture(scope="session")
def codes(coder):
    """A text's codes as digits."""
    return lambda text, coder=coder: "".join(map(str, coder.code(text).symbols))


@pytest.fixture(scope="session")
def said(coder):
    """A text as it is read, with | at each sentence end but the last."""

    def reading(text, coder=coder):
        return " ".join(row.reading or "|" for row in coder.explain(text)).removesuffix(" |")

    return reading
