import pytest

from rhythmforest.coding import Coder


@pytest.fixture(scope="module")
def prosodic():
    return Coder("prosodic")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("rapidamente", "300 30"),
        ("facilmente", "30 30"),
        ("felizmente", "21 30"),
        ("somente", "3 30"),
        ("necessariamente", "2010 30"),
        ("tecnologicamente", "20100 30"),
        ("cortesmente", "21 30"),
        ("cafezinho", "21 30"),
        ("sozinhas", "3 30"),
        ("lampadazinha", "300 30"),
        ("semente", "210"),
        ("experimente", "20010"),
        ("vizinho", "210"),
        ("rapazinho", "2010"),
    ],
)
def test_a_base_keeps_its_stress(codes, prosodic, text, expected):
    assert codes(text, prosodic) == expected.replace(" ", "") + "4"
