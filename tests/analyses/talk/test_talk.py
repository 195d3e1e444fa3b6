import numpy as np
from rhythmforest.stats.texts import Text

from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing

compute = computing("talk")


def test_each_group_at_the_sizes_that_it_can_supply(codes):
    copies = {"A": 32, "B": 8, "C": 1}
    texts = [Text.of(name, name, "", [np.tile(codes(1000), k)]) for name, k in copies.items()]
    talk = compute(Corpus("", texts), seed=0, draws=5)["talk"]
    cases = talk.query("rank == 1")[["group", "n", "estimator"]].to_numpy().tolist()
    sizes = [("A", 148_887), ("A", 619_282), ("B", 148_887)]
    assert cases == [[*size, estimator] for size in sizes for estimator in ("galves2005", "kt")]
    assert {max(map(len, tree.split())) for tree in talk["contexts"]} == {3}
