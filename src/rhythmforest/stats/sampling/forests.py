"""The forests of many samples, and the trees that are best in most of them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypedDict

import numpy as np

from rhythmforest.model import (
    Counts,
    Floats,
    Inadmissible,
    check_sequences,
    fit_forest,
    fit_tables,
)
from rhythmforest.stats.corpus import Corpus

DEEPEST_BATCH = 6

Leaves = tuple[str, ...]


class Winner(TypedDict):
    """A tree that is best in `share` of the draws. `posterior` is its mean over all of them."""

    rank: int
    draws: int
    contexts: str
    leaves: int
    share: float
    posterior: float
    posterior_when_best: float
    distinct_trees: int


@dataclass(frozen=True)
class Forests:
    """Each sample's best tree, and a function that gives any tree's probability in each."""

    best: list[Leaves]
    probabilities: Callable[[Leaves], Floats]

    def batches(self, size: int) -> Iterator["Forests"]:
        """The first `size` forests, then the next `size`, and so on."""
        everywhere = cache(self.probabilities)

        def part(span: slice) -> Forests:
            return Forests(self.best[span], lambda tree: everywhere(tree)[span])

        return (part(slice(start, start + size)) for start in range(0, len(self.best), size))

    def winners(self, top: int = 1) -> list[Winner]:
        """The trees that are best most often; a tie goes to the more probable, then the smaller."""
        wins = Counter(self.best)
        needed = sorted(wins.values(), reverse=True)[:top][-1]
        chances = {tree: self.probabilities(tree) for tree in wins if wins[tree] >= needed}
        ranked = sorted(chances, key=lambda t: (-wins[t], -round(chances[t].mean(), 9), len(t), t))
        return [
            Winner(
                rank=rank,
                draws=len(self.best),
                contexts=" ".join(tree),
                leaves=len(tree),
                share=wins[tree] / len(self.best),
                posterior=chances[tree].mean(),
                posterior_when_best=chances[tree][[best == tree for best in self.best]].mean(),
                distinct_trees=len(wins),
            )
            for rank, tree in enumerate(ranked[:top], start=1)
        ]


@dataclass(frozen=True)
class FitSettings:
    """The settings of a forest, as the arguments of `fit_forest`."""

    depth: int = 3
    estimator: str = "kt"
    prior: str = "galves2005"
    prior_c: int | float = 500
    trees: str = "rhythm"

    def best_trees(self, samples: Iterable[Counts]) -> list[Leaves]:
        """Like `fit(samples).best`, but deep forests are large, so each is dropped at once."""
        if self.depth > DEEPEST_BATCH:
            return [self.fit([counts]).best[0] for counts in samples]
        return self.fit(list(samples)).best

    def fit(self, samples: Sequence[Counts]) -> Forests:
        """A forest for each sample. Shallow ones are fitted all at once."""
        if self.depth > DEEPEST_BATCH:
            forests = [fit_forest(counts, top=1, **vars(self)) for counts in samples]
            return Forests(
                [forest.best.contexts for forest in forests],
                lambda tree: np.array([forest.probability(tree) for forest in forests]),
            )
        windows = np.flatnonzero(np.bincount(np.concatenate([each.windows for each in samples])))
        tables = np.zeros((len(samples), len(windows)), np.int64)
        for table, counts in zip(tables, samples, strict=True):
            table[windows.searchsorted(counts.windows)] = counts.counts
        sizes = np.array([counts.n for counts in samples])
        fitted = fit_tables(tables, sizes, windows=windows, **vars(self))
        leaves = cache(lambda splits: fitted.tree.leaves(np.frombuffer(splits, np.bool_)))
        return Forests(
            [leaves(splits.tobytes()) for splits in fitted.best_splits],
            lambda tree: fitted.probability(fitted.tree.splits(tree)),
        )


def tree_family(corpus: Corpus) -> str:
    """The setting `trees` that the texts allow: "rhythm", or "all" if any is inadmissible."""
    try:
        check_sequences(corpus["symbols"].tolist())
    except Inadmissible:
        return "all"
    return "rhythm"
