import pytest

from rhythmforest.model import inner_nodes, tree_distance
from tests.model.truth import T14, T15


@pytest.mark.parametrize(
    ("contexts", "inner"),
    [([""], set()), (list("01234"), {""}), (T14, {"", "0", "1", "00", "10", "01"})],
)
def test_inner_nodes(contexts, inner):
    assert inner_nodes(contexts) == inner


@pytest.mark.parametrize(
    ("a", "b", "distance"), [(T14, T14, 0), (T14, T15, 1), ([""], T14, 6), (["10"], ["21"], 2)]
)
def test_distance(a, b, distance):
    assert tree_distance(a, b) == tree_distance(b, a) == distance
