from itertools import product

import numpy as np
import pytest
from scipy.special import betaln, gammaln
from scipy.stats import betabinom

from rhythmforest.model import RHYTHM
from rhythmforest.stats.joint.cells import CONCENTRATIONS
from rhythmforest.stats.joint.posterior import SHARES, JointPosterior
from tests.stats.eight_units import FOREST, SHUFFLES, UNITS

IN_A = np.array([[1.0] * 4 + [0.0] * 4])
# The symbols that mean "yes", those that mean "no", and the Beta prior.
QUESTIONS = [("4", "0123", 0.5, 2), ("23", "01", 1, 1), ("3", "2", 0.5, 0.5), ("1", "0", 0.5, 0.5)]


def by_context(values, contexts):
    return [values[FOREST.tree.index(context)] for context in contexts.split()]


def test_the_labelled_values_to_meet():
    found = JointPosterior(FOREST, IN_A, SHUFFLES)
    (cell,) = np.flatnonzero((FOREST.nodes == FOREST.tree.index("2")) & (FOREST.questions == 3))
    assert np.exp(found.log_ratios[0, cell]) == pytest.approx(187.626, abs=1e-3)
    assert [*found.log_odds, *found.log_bayes_factor] == pytest.approx([4.0046, 4.4378], abs=1e-4)
    assert by_context(found.p_leaf[0], "1 2 4 21") == pytest.approx(
        [0.2063, 1, 0.8310, 0.7937], abs=1e-4
    )
    assert by_context(found.p_differs[0], "1 2 3 4 10 21") == pytest.approx(
        [0.1651, 0.9826, 0.8584, 0.2574, 0.5290, 0.5611], abs=1e-4
    )


def cell_by_the_formulas(context, question):
    """L0, and R or None, from the strings themselves."""
    yes, no, a, b = question
    following = [[u[i] for i in range(2, len(u)) if u[:i].endswith(context)] for u in UNITS]
    k, m = (np.array([sum(s in kind for s in own) for own in following]) for kind in (yes, no))
    if not (k.any() and m.any()):
        return np.exp(betaln(a + k.sum(), b + m.sum()) - betaln(a, b)), None
    evidences, ratios, n = [], [], k + m
    for kappa in CONCENTRATIONS:
        d = (kappa + 1) / (kappa + n)
        mu, total = d @ k / (d @ n), d @ n
        orders = gammaln(n + 1) - gammaln(k + 1) - gammaln(m + 1)
        units = (betabinom.logpmf(k, n, kappa * mu, kappa * (1 - mu)) - orders).sum()
        common = betaln(a + d @ k, b + d @ m) - betaln(a, b)
        evidences.append(np.exp(units + common) / mu ** (d @ k) / (1 - mu) ** (d @ m))
        score, weight = (d * (k - n * mu))[:4].sum() / np.sqrt(mu * (1 - mu)), (d * n)[:4].sum()
        g = np.count_nonzero(n) / total
        h = 1 + g * weight * (1 - weight / total)
        ratios.append(np.exp(g * score**2 / 2 / h) / np.sqrt(h))
    return np.mean(evidences), np.average(ratios, weights=evidences)


def test_equals_brute_force_over_all_trees_and_sharings_at_depth_2():
    options = [[(symbol,), RHYTHM.children(symbol)] for symbol in "01234"]
    trees = [("",), *(sum(choice, ()) for choice in product(*options))]
    cells = {c: [cell_by_the_formulas(c, q) for q in QUESTIONS] for c in FOREST.tree.contexts}
    assert len(trees) == 33

    def sharings(context, share):
        """The weight of each choice of the cells that differ; in the first, none does."""
        choices = [
            [l0] if r is None else [l0 * (1 - share), l0 * share * r] for l0, r in cells[context]
        ]
        return np.array([np.prod(choice) / 2 for choice in product(*choices)])

    shared = {context: np.prod([l0 for l0, _ in own]) / 2 for context, own in cells.items()}
    blind = sum(np.prod([shared[context] for context in tree]) for tree in trees)
    total = none = 0
    leaf, differs = (dict.fromkeys(cells, 0) for _ in range(2))
    for share in SHARES:
        weights = {context: sharings(context, share) for context in cells}
        for tree in trees:
            weight = np.prod([weights[context].sum() for context in tree]) / 3
            total += weight
            none += np.prod([weights[context][0] for context in tree]) / 3
            for context in tree:
                leaf[context] += weight
                differs[context] += weight * weights[context][1:].sum() / weights[context].sum()
    found = JointPosterior(FOREST, IN_A, SHUFFLES)
    assert FOREST.blind.log_evidence == pytest.approx(np.log(blind))
    assert np.exp(found.log_bayes_factor[0]) == pytest.approx((total - none) / (blind - none), 1e-5)
    assert found.p_leaf[0] == pytest.approx(np.array([*leaf.values()]) / total, abs=1e-6)
    assert found.p_differs[0] == pytest.approx(np.array([*differs.values()]) / total, abs=1e-6)
