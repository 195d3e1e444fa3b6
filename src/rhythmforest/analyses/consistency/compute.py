"""The probability of the tree that codes were simulated from, against their number."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean
from typing import Any

from rhythmforest.model import ESTIMATORS, RHYTHM, count_contexts, fit_forest, inner_nodes, simulate
from rhythmforest.stats.sampling.forests import FitSettings
from rhythmforest.stats.sampling.sizes import affordable
from rhythmforest.stats.shuffles import generator
from rhythmforest.tables import Row, Tables

LARGEST_SOURCE = 128_000
SIZES = tuple(250 * 2**doubling for doubling in range(13))
DRAWS = 8


def compute(forest: Mapping[str, Any], seed: int, draws: int = DRAWS) -> Tables:
    """Simulate from a fit's JSON, and refit at growing n with each estimator.

    A tree fitted on millions of symbols has weak branches that only far longer simulations would
    show. It is therefore replaced by the best tree of a short simulation from it.
    """
    if not forest or not forest["trees"]:
        return {"consistency": []}
    given = forest["settings"]
    family = "all" if given["trees"] == "all" or not forest["admissible"] else "rhythm"
    depth = forest["depth"]
    settings = FitSettings(depth, given["estimator"], given["prior"], given["prior_c"], family)
    if forest["n"] > LARGEST_SOURCE:
        shorter = simulate(forest, LARGEST_SOURCE, seed)
        forest = fit_forest([shorter], top=1, **vars(settings)).to_dict()
    truth = _true_tree(forest, family)
    count = affordable(draws, depth, SIZES[-1])
    seeds = generator(seed, "consistency").integers(2**32, size=count).tolist()
    simulations = [simulate(forest, SIZES[-1], each) for each in seeds]
    rows: dict[str, list[Row]] = {estimator: [] for estimator in ESTIMATORS}
    for n in SIZES:
        samples = [count_contexts([symbols[:n]], depth) for symbols in simulations]
        for estimator, own in rows.items():
            forests = replace(settings, estimator=estimator).fit(samples)
            posteriors = forests.probabilities(truth)
            own.append(
                {
                    "estimator": estimator,
                    "n": n,
                    "draws": count,
                    "posterior": posteriors.mean(),
                    "low": posteriors.min(),
                    "high": posteriors.max(),
                    "share": forests.best.count(truth) / count,
                    "leaves": fmean(map(len, forests.best)),
                    "true_leaves": len(truth),
                }
            )
    return {"consistency": [row for own in rows.values() for row in own]}


def _true_tree(forest: Mapping[str, Any], family: str) -> tuple[str, ...]:
    """The fitted tree, with every run of 0s split if the codes are admissible.

    The symbol before such a run decides what may follow it, and the simulation obeys that.
    """
    inner = inner_nodes(forest["trees"][0]["contexts"])
    if forest["admissible"]:
        inner |= {"0" * length for length in range(forest["depth"])}
    return (RHYTHM if family == "rhythm" else RHYTHM.unrestricted()).leaves(inner)
