"""Which trees win over many draws."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from rhythmforest.inference.tables import Row
from rhythmforest.model import Forest


def tree_cells(contexts: Iterable[str]) -> Row:
    leaves = list(contexts)
    return {"contexts": " ".join(leaves), "leaves": len(leaves)}


def winners(forests: Sequence[Forest], top: int = 1) -> list[Row]:
    """The trees that are best most often; a tie goes to the more probable, then the smaller."""
    wins = Counter(forest.best.contexts for forest in forests)
    needed = sorted(wins.values(), reverse=True)[:top][-1]
    posteriors = {
        tree: fmean(forest.probability(tree) for forest in forests)
        for tree, count in wins.items()
        if count >= needed
    }
    ranked = sorted(posteriors, key=lambda t: (-wins[t], -round(posteriors[t], 9), len(t), t))
    return [
        {
            "rank": rank,
            "n": forests[0].n,
            "draws": len(forests),
            **tree_cells(tree),
            "share": wins[tree] / len(forests),
            "posterior": posteriors[tree],
            "posterior_when_best": fmean(
                forest.best.posterior for forest in forests if forest.best.contexts == tree
            ),
            "distinct_trees": len(wins),
        }
        for rank, tree in enumerate(ranked[:top], start=1)
    ]
