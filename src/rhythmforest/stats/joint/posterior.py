"""The joint forest with labels: each cell's law is shared by two groups, or it is not."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rhythmforest.model import Bools, Floats, Posterior
from rhythmforest.model.special import log_sum
from rhythmforest.stats.joint.forest import JointForest
from rhythmforest.stats.shuffles import Shuffles

SHARES = np.array([0.02, 0.1, 0.5])  # the prior probability that a cell differs; each as likely
LEAST_VARIANCE = 0.01  # the share of a cell's variance that blocks are taken to leave, at least


@dataclass(frozen=True, eq=False)
class JointPosterior:
    """What each of some labellings says. The labelling is the first axis of every array.

    `labels` is 1 in one group and 0 in the other, shape (labellings, units). Units are compared
    within the blocks of `shuffles`, and against the variance that those leave.
    """

    forest: JointForest
    labels: Floats
    shuffles: Shuffles

    @cached_property
    def log_ratios(self) -> Floats:
        """ln R, the evidence for separate laws over a shared one, shape (labellings, cells)."""
        cells = self.forest.cells
        ratios = np.empty((len(cells.rates), len(self.labels)))
        within = _share_within_blocks(self.labels, self.shuffles)
        for cell, log_posterior in enumerate(cells.log_posterior):
            scores, weights = cells.scores(cell)
            scores, variance = _within_blocks(scores, weights, self.shuffles)
            # The difference has, a priori, the variance of one unit.
            units, total = np.count_nonzero(weights[:, 0]), weights.sum(axis=0)
            columns = np.hstack([scores / variance * np.sqrt(units / total / 2), weights / total])
            sums = columns.T @ self.labels.T
            score, share = sums.reshape(2, -1, len(self.labels))  # each (κ, labelling)
            narrowing = 1 / (1 + share * (1 - share) * np.outer(units / variance, within))
            exponents = score * score * narrowing + log_posterior[:, None]
            top = exponents.max(axis=0)
            terms = np.exp(np.maximum(exponents - top, -100)) * np.sqrt(narrowing)
            ratios[cell] = top + np.log(terms.sum(axis=0))
        return ratios.T

    @cached_property
    def log_odds(self) -> Floats:
        """ln B, the evidence that laws may differ over the evidence that none does."""
        return self._mean_odds(self._trees)

    @cached_property
    def log_bayes_factor(self) -> Floats:
        """The same for "some context differs", which is "may differ" less "none does"."""
        log_none = self._mean_odds(self.forest.tree.weigh(self.forest.log_leaves + self._sharing))
        some, prior = (
            np.maximum(-np.expm1(x), 1e-300) for x in (log_none - self.log_odds, log_none)
        )
        return np.asarray(self.log_odds + np.log(some / prior))

    @property
    def p_leaf(self) -> Floats:
        """The probability that each context is a leaf of the tree."""
        return np.asarray(self._leaf_and_share.sum(axis=1))

    @property
    def p_differs(self) -> Floats:
        """The probability that a context is a leaf and its law differs."""
        return np.asarray((self._leaf_and_share * -np.expm1(self._sharing - self._gains)).sum(1))

    def best_leaves(self, labelling: int) -> Bools:
        """The best tree under the likeliest share of differing cells."""
        share = self._trees.log_evidence[labelling].argmax()
        return np.asarray(self._trees.best_leaves[labelling, share])

    @cached_property
    def _cells_of_contexts(self) -> Floats:
        return np.eye(len(self.forest.log_leaves))[self.forest.nodes]

    @cached_property
    def _gains(self) -> Floats:
        """ln ∏ (1 − π + πR) over each context's cells, shape (labellings, shares, contexts)."""
        ratios = self.log_ratios[:, None]
        top = np.maximum(ratios, 0)
        mixed = (1 - SHARES[:, None]) * np.exp(-top) + SHARES[:, None] * np.exp(ratios - top)
        return np.tensordot(top + np.log(mixed), self._cells_of_contexts, 1)

    @cached_property
    def _sharing(self) -> Floats:
        """ln of the prior probability that none of a context's cells differs."""
        return np.outer(np.log1p(-SHARES), self._cells_of_contexts.sum(axis=0))

    @cached_property
    def _trees(self) -> Posterior:
        return self.forest.tree.weigh(self.forest.log_leaves + self._gains)

    @cached_property
    def _leaf_and_share(self) -> Floats:
        evidence = self._trees.log_evidence
        of_share = np.exp(evidence - log_sum(evidence)[:, None])
        return np.asarray(self._trees.p_leaf * of_share[..., None])

    def _mean_odds(self, trees: Posterior) -> Floats:
        mean = log_sum(trees.log_evidence) - np.log(len(SHARES))
        return np.asarray(mean - self.forest.blind.log_evidence)


def _share_within_blocks(labels: Floats, shuffles: Shuffles) -> Floats:
    """The share of each labelling's variance that lies within blocks."""
    sizes, ones = np.bincount(shuffles.blocks), shuffles.block_sums(labels, axis=1)
    whole = ones.sum(axis=1) * (1 - ones.sum(axis=1) / sizes.sum())
    return np.asarray((ones * (1 - ones / sizes)).sum(axis=1) / whole)


def _within_blocks(scores: Floats, weights: Floats, shuffles: Shuffles) -> tuple[Floats, Floats]:
    """Scores centred within blocks, and the share of their variance that this leaves."""
    if len(shuffles.spans) == 1:
        return scores, np.ones(scores.shape[1])
    shown = weights[:, 0] > 0
    freedom = shown.sum() - np.count_nonzero(np.bincount(shuffles.blocks[shown]))
    deviations = scores / np.maximum(weights, 1e-300)
    centred = shuffles.centred(deviations, weights)
    left = (weights * centred**2).sum(axis=0) / max(freedom, 1)
    whole = (weights * deviations**2).sum(axis=0) / max(shown.sum() - 1, 1)
    return weights * centred, np.clip(left / np.maximum(whole, 1e-300), LEAST_VARIANCE, 1)
