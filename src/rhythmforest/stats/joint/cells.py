"""Cells: a context and a yes-or-no question about the next symbol, and how units vary in each.

A unit's own probability of "yes" is Beta(κμ, κ(1 − μ)) round the common rate μ, and each cell has
its own concentration κ. Nothing here knows the groups. docs/comparing.md has the formulas.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from rhythmforest.model import Floats, Ints
from rhythmforest.model.special import log_beta, log_gamma, log_sum

# Does the sentence end? Does a word start? Is its first syllable stressed? Is a later one?
# Shape (symbols, questions). With half a count for each symbol, the priors give Dirichlet(½).
YES = np.array([[0, 0, 0, 0, 1], [0, 0, 1, 1, 0], [0, 0, 0, 1, 0], [0, 1, 0, 0, 0]]).T
NO = np.array([[1, 1, 1, 1, 0], [1, 1, 0, 0, 0], [0, 0, 1, 0, 0], [1, 0, 0, 0, 0]]).T
PRIOR_YES, PRIOR_NO = YES.sum(axis=0) / 2, NO.sum(axis=0) / 2
CONCENTRATIONS: Floats = np.exp2(np.arange(2.0, 21))


@dataclass(frozen=True, eq=False)
class Cells:
    """Open cells, which have both answers, fitted to the units' counts."""

    yes: Ints  # (unit, cell)
    totals: Ints  # (unit, cell)
    concentrations: Floats
    rates: Floats  # μ, shape (cell, concentration)
    log_posterior: Floats  # of κ, shape (cell, concentration)
    log_evidence: Floats  # (cell,), for one law shared by all units
    residuals: Floats  # (unit, cell): distance from the common law, near 0 with few counts

    @classmethod
    def fit(cls, yes: Ints, no: Ints, questions: Ints, concentrations: Floats) -> Self:
        """The cells with these answers (unit, cell). `questions` says which each one asks."""
        totals = _Distinct.of(yes + no)
        # A unit of n counts is worth only so many independent ones: n(κ + 1)/(κ + n).
        worth = (concentrations + 1) / (concentrations + totals.values)
        all_yes, all_no = totals.add(worth, yes), totals.add(worth, no)
        rates = all_yes / (all_yes + all_no)
        log_joint = (
            _Distinct.of(yes).log_rising(concentrations * rates)
            + _Distinct.of(no).log_rising(concentrations * (1 - rates))
            - totals.log_rising(np.broadcast_to(concentrations, rates.shape))
            + log_marginal(all_yes, all_no, questions[:, None])
            - all_yes * np.log(rates)
            - all_no * np.log1p(-rates)
            - np.log(len(concentrations))
        )
        log_evidence = log_sum(log_joint)
        log_posterior = log_joint - log_evidence[:, None]
        shares = worth * (np.exp(log_posterior) / np.sqrt(rates * (1 - rates)))[totals.cells]
        slopes = shares.sum(axis=1)[totals.positions]
        expected = (shares * rates[totals.cells] * totals.values).sum(axis=1)[totals.positions]
        residuals = slopes * yes - expected
        return cls(yes, yes + no, concentrations, rates, log_posterior, log_evidence, residuals)

    def scores(self, cell: int) -> tuple[Floats, Floats]:
        """Each unit's excess of "yes" in standard deviations, and its weight, for every κ."""
        yes, totals, rates = self.yes[:, cell, None], self.totals[:, cell, None], self.rates[cell]
        worth = (self.concentrations + 1) / (self.concentrations + totals)
        return worth * (yes - totals * rates) / np.sqrt(rates * (1 - rates)), worth * totals


@dataclass(frozen=True, eq=False)
class _Distinct:
    """The distinct counts of each cell. Short texts repeat a few, which are worked out once."""

    cells: Ints
    values: Ints  # shape (distinct, 1)
    positions: Ints  # (unit, cell): which of the distinct counts

    @classmethod
    def of(cls, counts: Ints) -> Self:
        """The tally of counts (unit, cell)."""
        # Each cell has a range of keys of its own, in a table that is filled only where needed.
        starts = np.cumsum([0, *counts.max(axis=0, initial=0) + 1])
        keys, positions = counts + starts[:-1], np.empty(starts[-1], np.int32)
        ordered = np.sort(keys, axis=None)
        distinct = ordered[np.diff(ordered, prepend=-1) > 0]
        positions[distinct] = np.arange(len(distinct))
        cells = starts.searchsorted(distinct, "right") - 1
        return cls(cells, (distinct - starts[cells])[:, None], positions[keys].astype(np.int64))

    def add(self, terms: Floats, times: Ints | None = None) -> Floats:
        """For each cell, the sum over units of their count's terms, each taken so many `times`."""
        weights = np.bincount(self.positions.ravel(), None if times is None else times.ravel())
        starts = np.flatnonzero(np.diff(self.cells, prepend=-1))
        return np.add.reduceat(terms * weights[:, None], starts)

    def log_rising(self, bases: Floats) -> Floats:
        """Σ ln[Γ(base + count) / Γ(base)] over the units."""
        return self.add(log_gamma(bases[self.cells] + self.values) - log_gamma(bases)[self.cells])


def log_marginal(yes: Floats | Ints, no: Floats | Ints, questions: Ints) -> Floats:
    """The log probability of so many answers from one rate with the question's Beta prior."""
    a, b = PRIOR_YES[questions], PRIOR_NO[questions]
    return log_beta(a + yes, b + no) - log_beta(a, b)
