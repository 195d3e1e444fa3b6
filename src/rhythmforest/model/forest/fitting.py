"""Fitting a forest: to a whole sample, or to its first i symbols."""

from collections.abc import Iterable, Iterator
from typing import Any

from rhythmforest.errors import InputError
from rhythmforest.model.counts import Counts, count_contexts, sum_counts
from rhythmforest.model.estimators import ESTIMATORS
from rhythmforest.model.forest.forest import Forest
from rhythmforest.model.forest.weights import PRIORS, Weights, prior_factors
from rhythmforest.model.limits import MAX_TOP, choice, number, whole_number
from rhythmforest.model.sample import Sample, depth_for, read_sample, read_texts
from rhythmforest.model.symbols import Symbols, Texts
from rhythmforest.model.trees.contexts import FAMILIES, Tree, in_order, read_contexts


def fit_forest(
    sequences: Texts | Counts,
    depth: int | None = None,
    estimator: str = "kt",
    prior: str = "galves2005",
    prior_c: float = 500,
    trees: str | Iterable[Iterable[str] | Tree] = "rhythm",
    top: int = 5,
) -> Forest:
    """Weigh every context tree against coded texts, exactly.

    sequences: one text or several (arrays, lists of numbers, strings of digits), or `Counts`.
    depth: the longest context; 3 unless given, or that of the counts.
    estimator: a leaf's likelihood: "kt", "galves2005", "ml" or "laplace".
    prior: "galves2005" divides a tree's weight by prior_c · n for each leaf; "bct" is that of
        Bayesian Context Trees, and implies trees="all".
    trees: "rhythm" (admissible contexts only), "all", or a list of trees.
    top: how many of the best trees to list.
    """
    plan = _Plan(depth_for(sequences, depth), estimator, prior, prior_c, trees, top)
    sample = read_sample(sequences, plan.depth, plan.family)
    return plan.fit(sample, sample.counts.n)


def sequential_weights(
    sequences: Texts,
    steps: Iterable[int],
    depth: int | None = None,
    estimator: str = "kt",
    prior: str = "galves2005",
    prior_c: float = 500,
    trees: str | Iterable[Iterable[str] | Tree] = "rhythm",
    top: int = 5,
) -> list[Forest]:
    """The talk's weights after the first i symbols, for each i in `steps`.

    The texts are read in the order given. Each forest has the counts of i symbols, so its `n` is
    i, and the prior of the whole sample. The settings are those of `fit_forest`.
    """
    plan = _Plan(depth_for(sequences, depth), estimator, prior, prior_c, trees, top)
    texts, admissible = read_texts(sequences, plan.family)
    n = sum(map(len, texts))
    if not isinstance(steps, Iterable):
        raise InputError(f"steps must be a list of numbers of symbols, not {steps!r}.")
    steps = [whole_number("each step", step, 0, n) for step in steps]
    forests = {
        counts.n: plan.fit(Sample(counts, admissible), n)
        for counts in _growing_counts(texts, sorted(set(steps)), plan.depth)
    }
    return [forests[step] for step in steps]


class _Plan:
    """A forest's settings, checked."""

    def __init__(
        self, depth: int, estimator: str, prior: str, prior_c: float, trees: object, top: int
    ) -> None:
        self.depth = depth
        self.estimator = choice("estimator", estimator, ESTIMATORS)
        self.prior = choice("prior", prior, PRIORS)
        self.prior_c = number("prior_c", prior_c)
        self.top = whole_number("top", top, 1, MAX_TOP)
        self.listed = None
        if isinstance(trees, Iterable) and not isinstance(trees, str):
            self.listed = [list(in_order(read_contexts(tree))) for tree in trees]
            if not self.listed:
                raise InputError("the list of trees is empty. Name at least one.")
            contexts = (context for tree in self.listed for context in tree)
            trees = "rhythm" if all(map(FAMILIES["rhythm"].kind, contexts)) else "all"
        family = choice("trees", trees, FAMILIES)
        self.family = "all" if prior == "bct" else family

    def fit(self, sample: Sample, prior_n: int) -> Forest:
        factors = prior_factors(self.prior, self.prior_c, prior_n)
        weights = Weights(FAMILIES[self.family], ESTIMATORS[self.estimator], self.depth, *factors)
        settings: dict[str, Any] = {
            "depth": self.depth,
            "estimator": self.estimator,
            "prior": self.prior,
            "prior_c": self.prior_c,
            "trees": self.listed or self.family,
            "top": self.top,
        }
        if prior_n != sample.counts.n:
            settings["prior_n"] = prior_n
        return Forest(sample, weights, settings, self.listed)


def _growing_counts(texts: list[Symbols], steps: list[int], depth: int) -> Iterator[Counts]:
    """The counts of the first i symbols for rising i, counting each symbol once."""
    total = count_contexts([], depth)
    index = offset = 0
    for step in steps:
        pieces = []
        missing = step - total.n
        while missing:
            stop = min(len(texts[index]), offset + missing)
            pieces.append(texts[index][max(0, offset - depth) : stop])
            missing -= stop - offset
            index, offset = (index + 1, 0) if stop == len(texts[index]) else (index, stop)
        added = count_contexts(pieces, depth)
        total = sum_counts([total, Counts(depth, step - total.n, added.windows, added.counts)])
        yield total
