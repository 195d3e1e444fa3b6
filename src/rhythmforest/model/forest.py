"""The probabilistic forest: its settings, its fitting, and the questions that it answers."""

from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import Letters
from rhythmforest.model.counts import Counts
from rhythmforest.model.limits import MAX_TOP, check_answer_size, choice, number, whole_number
from rhythmforest.model.posterior import EveryTree, ListedTrees
from rhythmforest.model.sample import Sample, alphabet_for, depth_for, read_sample, read_symbols
from rhythmforest.model.saved import (
    Arguments,
    Transition,
    alphabet_arguments,
    as_frame,
    as_svg,
    fit_header,
    transition_rows,
)
from rhythmforest.model.symbols import Floats, Symbols, Texts, as_symbols, check_admissible
from rhythmforest.model.trees.contexts import Tree, read_context, read_contexts, read_tree
from rhythmforest.model.trees.recursion import softplus
from rhythmforest.model.trees.seen import Contexts
from rhythmforest.model.weights import (
    ESTIMATORS,
    PRIORS,
    Weights,
    max_log_likelihood,
    prior_factors,
)

if TYPE_CHECKING:
    import pandas as pd


class ForestSettings:
    """The arguments of `fit_forest`, checked. `listed` holds any trees that the user names."""

    def __init__(
        self,
        depth: int,
        estimator: str,
        prior: str,
        prior_c: float,
        trees: object,
        top: int,
        letters: Letters | None,
    ) -> None:
        self.depth = depth
        self.estimator = choice("estimator", estimator, ESTIMATORS)
        self.prior = choice("prior", prior, PRIORS)
        self.prior_c = number("prior_c", prior_c)
        self.top = whole_number("top", top, 1, MAX_TOP)
        self.listed: list[list[str]] = []
        if isinstance(trees, Iterable) and not isinstance(trees, str):
            alphabet = alphabet_for("rhythm", letters)
            self.listed = [list(alphabet.in_order(read_contexts(tree, alphabet))) for tree in trees]
            if not self.listed:
                raise InputError("the list of trees is empty. Name at least one.")
            admissible = all(alphabet.admits(context) for tree in self.listed for context in tree)
            trees = "rhythm" if admissible else "all"
        self.alphabet = alphabet_for(trees, letters)
        if prior == "bct":
            self.alphabet = self.alphabet.unrestricted()

    def arguments(self) -> Arguments:
        """The settings as the fit's JSON holds them."""
        return {
            "depth": self.depth,
            "estimator": self.estimator,
            "prior": self.prior,
            "prior_c": self.prior_c,
            **alphabet_arguments(self.alphabet),
            **({"trees": self.listed} if self.listed else {}),
            "top": self.top,
        }


class Node(TypedDict):
    """A context, with the probabilities that it is in the tree at all, a leaf, and split."""

    context: str
    count: int
    p_node: float
    p_leaf: float
    p_split: float


class Forest:
    """A probability for every context tree. Made by `fit_forest`."""

    def __init__(self, sample: Sample, settings: ForestSettings, prior_n: int) -> None:
        self._seen, self.n, self._admissible = sample
        self.depth, self.alphabet, self._top = settings.depth, settings.alphabet, settings.top
        self.settings = settings.arguments() | ({} if prior_n == self.n else {"prior_n": prior_n})
        self._estimator = ESTIMATORS[settings.estimator]
        factors = prior_factors(settings.prior, settings.prior_c, prior_n, self.alphabet.size)
        self._weights = Weights(self.alphabet, self._estimator, self.depth, *factors)
        listed = [read_tree(tree, self._seen) for tree in settings.listed]
        self._posterior = (
            ListedTrees(self._seen, self._weights, listed)
            if listed
            else EveryTree(self._seen, self._weights)
        )
        self.best: Tree = self._posterior.best

    def __repr__(self) -> str:
        contexts, posterior = self.best
        return (
            f"<Forest of {self.n:,} symbols, depth {self.depth}: the best tree has "
            f"{len(contexts)} leaves and probability {posterior:.4f}>"
        )

    def _repr_svg_(self) -> str:
        title = f"The best tree, of probability {self.best.posterior:.3g}"
        return as_svg(self.best.contexts, self.alphabet, title)

    @cached_property
    def trees(self) -> list[Tree]:
        """The most probable trees, best first."""
        return self._posterior.ranked(self._top)

    @cached_property
    def log_evidence(self) -> float:
        """The logarithm of the sum of all trees' weights, ln Σ ω."""
        row = self._seen.rows(self._seen.root().nodes)
        root = max_log_likelihood(row) + self._estimator.score(self.alphabet.size).remainder(row)
        return self._weights.unseen_leaf(0) + root.item() + self._posterior.log_gain

    def probability(self, contexts: Iterable[str] | Tree) -> float:
        """The probability of the tree with these leaves. Those never seen may be left out."""
        return self._posterior.probability(read_tree(contexts, self._seen))

    def split_probability(self, context: str) -> float:
        """The total probability of the trees that look further back than this context."""
        context = read_context(context, self.alphabet)
        if len(context) >= self.depth or not self.alphabet.admits(context):
            return 0.0
        return float(self._path(context)[2][-1])

    def nodes(self, minimum: float = 0.001) -> list[Node]:
        """The contexts that are in the tree with at least this probability, in drawing order."""
        minimum = number("minimum", minimum, 1, zero=True)
        level, log_reached = self._seen.root(), np.zeros(1)
        levels, logs, listed = [], [], 1
        while len(level.nodes):
            odds = self._posterior.odds(level)
            log_split = log_reached - softplus(-odds)
            levels.append(level)
            logs.append([log_reached, log_reached - softplus(odds), log_split])
            opened = (np.exp(log_split) >= minimum) & (level.lengths < self.depth)
            listed += int(np.count_nonzero(self.alphabet.child_kinds[level.kinds[opened]]))
            check_answer_size(listed)
            level, parents = self._seen.children(level.take(opened))
            log_reached = log_split[opened][parents]
        nodes = Contexts.joined(levels)
        order = nodes.drawing_order()
        names, counts = (
            nodes.take(order).names(self.alphabet),
            self._seen.totals[nodes.nodes[order]],
        )
        shares = np.exp(np.hstack(logs)[:, order]).tolist()
        return [
            {"context": name, "count": count, "p_node": node, "p_leaf": leaf, "p_split": split}
            for name, count, node, leaf, split in zip(names, counts.tolist(), *shares, strict=True)
        ]

    def transitions(self) -> list[Transition]:
        """P(symbol | context) in the best tree: a row for each context and symbol."""
        counts = self._seen.rows(self._posterior.best_leaves.nodes)
        return transition_rows(
            self.best.contexts, self.alphabet, counts, self._estimator.predict(counts)
        )

    def nodes_frame(self, minimum: float = 0.001) -> "pd.DataFrame":
        """`nodes` as a DataFrame."""
        return as_frame(self.nodes(minimum))

    def transitions_frame(self) -> "pd.DataFrame":
        """`transitions` as a DataFrame."""
        return as_frame(self.transitions())

    def predict(self, past: Texts) -> Floats:
        """The probability of each symbol after `past`, averaged over all trees.

        A tree that would look further back than `past` reaches uses what there is of it.
        """
        symbols = as_symbols(past, self.alphabet)
        if self.alphabet.restricted:
            check_admissible(symbols)
        known = self.alphabet.spell(symbols[max(0, len(symbols) - self.depth) :])
        path, shares, splits = self._path(known)
        shares[-1] += splits[-1]
        mixture: Floats = shares @ self._estimator.predict(self._seen.rows(path.nodes))
        return mixture

    def to_dict(self) -> dict[str, Any]:
        """The fit as JSON holds it."""
        return {
            **fit_header("forest", self.settings, self.n, self._admissible),
            "log_evidence": self.log_evidence,
            "trees": [
                {"contexts": list(contexts), "posterior": posterior}
                for contexts, posterior in self.trees
            ],
            "transitions": self.transitions(),
            "nodes": self.nodes(),
        }

    def _path(self, context: str) -> tuple[Contexts, Floats, Floats]:
        """The nodes from the root to this one, with their probabilities as leaves and as splits."""
        path = self._seen.find([context[i:] for i in range(len(context), -1, -1)])
        odds = self._posterior.odds(path)
        log_split = -softplus(-odds).cumsum()
        return path, np.exp(np.append(0, log_split[:-1]) - softplus(odds)), np.exp(log_split)


def fit_forest(
    sequences: Texts | Counts,
    depth: int | None = None,
    estimator: str = "kt",
    prior: str = "galves2005",
    prior_c: float = 500,
    trees: str | Iterable[Iterable[str] | Tree] = "rhythm",
    top: int = 5,
    alphabet: Letters | None = None,
) -> Forest:
    """Weigh every context tree against coded texts, exactly.

    sequences: one text or several (arrays, lists of numbers, strings), or `Counts`.
    depth: the longest context; 3 unless given, or that of the counts.
    estimator: a leaf's likelihood: "kt", "galves2005", "ml" or "laplace".
    prior: "galves2005" divides a tree's weight by prior_c · n for each leaf; "bct" is that of
        Bayesian Context Trees, and implies trees="all".
    trees: "rhythm" (admissible contexts only), "all", or a list of trees.
    top: how many of the best trees to list.
    alphabet: the letters of sequences that are not rhythm codes, as "ACGT". Implies trees="all".
    """
    settings = ForestSettings(
        depth_for(sequences, depth), estimator, prior, prior_c, trees, top, alphabet
    )
    sample = read_sample(sequences, settings.depth, settings.alphabet)
    return Forest(sample, settings, sample.n)


def sequential_weights(
    sequences: Texts,
    steps: Iterable[int],
    depth: int | None = None,
    estimator: str = "kt",
    prior: str = "galves2005",
    prior_c: float = 500,
    trees: str | Iterable[Iterable[str] | Tree] = "rhythm",
    top: int = 5,
    alphabet: Letters | None = None,
) -> list[Forest]:
    """The talk's weights after the first i symbols, for each i in `steps`.

    The texts are read in the order given. Each forest has the counts of i symbols, so its `n` is
    i, and the prior of the whole sample. The settings are those of `fit_forest`.
    """
    settings = ForestSettings(
        depth_for(sequences, depth), estimator, prior, prior_c, trees, top, alphabet
    )
    texts, admissible = read_symbols(sequences, settings.alphabet)
    n = sum(map(len, texts))
    if not isinstance(steps, Iterable):
        raise InputError(f"steps must be a list of numbers of symbols, not {steps!r}.")
    steps = [whole_number("each step", step, 0, n) for step in steps]
    samples = (
        Sample.of(_beginning(texts, step), admissible, settings.depth, settings.alphabet)
        for step in steps
    )
    return [Forest(sample, settings, n) for sample in samples]


def _beginning(texts: list[Symbols], length: int) -> list[Symbols]:
    starts = accumulate(map(len, texts), initial=0)
    return [text[: length - i] for text, i in zip(texts, starts, strict=False) if i < length]
