"""A fitted probabilistic forest, and the questions that it answers."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypedDict

import numpy as np

from rhythmforest.model.admissibility import check_admissible
from rhythmforest.model.forest.family import FamilyPosterior
from rhythmforest.model.forest.listed import ListPosterior
from rhythmforest.model.forest.weights import Weights
from rhythmforest.model.limits import check_tree_size, number
from rhythmforest.model.sample import Sample
from rhythmforest.model.saved import fit_header
from rhythmforest.model.symbols import Floats, Texts, as_symbols, digits
from rhythmforest.model.trees.contexts import (
    Transition,
    Tree,
    read_context,
    read_tree,
    transition_rows,
)
from rhythmforest.model.trees.seen import SeenTree


class Node(TypedDict):
    """The probabilities that a context is in the tree: at all, as a leaf, and split."""

    context: str
    count: int
    p_node: float
    p_leaf: float
    p_split: float


class Forest:
    """A probability for every context tree. Made by `fit_forest`.

    `trees` holds the most probable ones, best first, and `log_evidence` is ln Σ ω over all.
    """

    def __init__(
        self,
        sample: Sample,
        weights: Weights,
        settings: dict[str, Any],
        listed: list[list[str]] | None = None,
    ) -> None:
        self.n = sample.counts.n
        self.depth = weights.depth
        self.settings = settings
        self._admissible = sample.admissible
        self._weights = weights
        self._seen = SeenTree(sample.counts)
        self._posterior = (
            FamilyPosterior(self._seen, weights)
            if listed is None
            else ListPosterior(self._seen, weights, map(self._read, listed))
        )
        self.trees: list[Tree] = self._posterior.best(settings["top"])
        self.best: Tree = self.trees[0]

    def __repr__(self) -> str:
        contexts, posterior = self.best
        return (
            f"<Forest of {self.n:,} symbols, depth {self.depth}: the best tree has "
            f"{len(contexts)} leaves and probability {posterior:.4f}>"
        )

    @cached_property
    def log_evidence(self) -> float:
        root = self._weights.estimator.log_likelihood(self._seen.row(""))
        return self._weights.root_prior + root + self._posterior.log_gain

    def probability(self, contexts: Iterable[str] | Tree) -> float:
        """The probability of the tree with these leaves. Those never seen may be left out."""
        return self._posterior.probability(self._read(contexts))

    def split_probability(self, context: str) -> float:
        """The total probability of the trees that look further back than this context."""
        if len(read_context(context)) >= self.depth or not self._weights.family.kind(context):
            return 0.0
        return self._posterior.chances(context)[1]

    def nodes(self, minimum: float = 0.001) -> list[Node]:
        """The contexts that are in the tree with at least this probability, in drawing order."""
        minimum = number("minimum", minimum, 1, zero=True)
        rows: list[Node] = []
        waiting = [("", 1.0)]
        while waiting:
            context, reached = waiting.pop()
            leaf, split = self._posterior.chances(context)
            count = int(self._seen.row(context).sum())
            rows.append(
                Node(context=context, count=count, p_node=reached, p_leaf=leaf, p_split=split)
            )
            check_tree_size(len(rows))
            if len(context) < self.depth and split >= minimum:
                children = self._weights.family.children(context)
                waiting += [(child, split) for child in reversed(children)]
        return rows

    def transitions(self) -> list[Transition]:
        """P(symbol | context) in the best tree: five rows for each of its contexts."""
        counts = np.array([self._seen.row(context) for context in self.best.contexts])
        return transition_rows(self.best.contexts, counts, self._weights.estimator.predict(counts))

    def predict(self, past: Texts) -> Floats:
        """The probabilities of the five symbols after `past`, averaged over all trees.

        A tree that would look further back than `past` reaches uses what there is of it.
        """
        symbols = as_symbols(past)
        if self._weights.family.rhythm:
            check_admissible(symbols)
        known = digits(symbols[max(0, len(symbols) - self.depth) :])
        contexts = [known[i:] for i in range(len(known) + 1)]
        shares = [self._posterior.chances(context)[0] for context in contexts]
        shares[0] += self._posterior.chances(known)[1]
        laws = self._weights.estimator.predict(np.array(list(map(self._seen.row, contexts))))
        mixture: Floats = np.array(shares) @ laws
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

    def _read(self, contexts: object) -> frozenset[str]:
        return read_tree(
            contexts, self._weights.family, self.depth, lambda s: self._seen.index(s) is not None
        )
