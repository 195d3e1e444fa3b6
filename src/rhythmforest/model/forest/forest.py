"""A fitted probabilistic forest, and the questions that it answers."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np

from rhythmforest.model.admissibility import check_admissible
from rhythmforest.model.estimators import ESTIMATORS, max_log_likelihood
from rhythmforest.model.forest.every_tree import EveryTree
from rhythmforest.model.forest.listed import ListedTrees
from rhythmforest.model.forest.settings import ForestSettings
from rhythmforest.model.forest.weights import Weights, prior_factors
from rhythmforest.model.limits import check_answer_size, number
from rhythmforest.model.notebook import as_frame, as_svg
from rhythmforest.model.sample import Sample
from rhythmforest.model.saved import Transition, fit_header, transition_rows
from rhythmforest.model.symbols import Floats, Texts, as_symbols
from rhythmforest.model.trees.contexts import Tree, read_context, read_tree
from rhythmforest.model.trees.recursion import softplus
from rhythmforest.model.trees.seen import Contexts

if TYPE_CHECKING:
    import pandas as pd


class Node(TypedDict):
    """The probabilities that a context is in the tree: at all, as a leaf, and split."""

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
        """ln Σ ω over all trees."""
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
        return as_frame(self.nodes(minimum))

    def transitions_frame(self) -> "pd.DataFrame":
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
