"""The consistency theorem as a study: the true tree's probability against n."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from statistics import fmean
from typing import Any

from rhythmforest.stats.shuffles import generator
from rhythmforest.inference.sizes import affordable
from rhythmforest.inference.tables import Tables, row
from rhythmforest.inference.texts import FitSettings
from rhythmforest.model import ESTIMATORS, count_contexts, inner_nodes, simulate
from rhythmforest.model.trees.contexts import FAMILIES, leaves_of

LARGEST_SOURCE = 128_000
SIZES = tuple(250 * 2**doubling for doubling in range(13))
DRAWS = 8


def consistency_tables(fit: Mapping[str, Any], seed: int = 0) -> Tables:
    """Simulate from a forest's `to_dict()`, and refit at growing n with each estimator.

    A tree fitted on millions of symbols has branches that take still more to show. The source is
    then the tree of a shorter simulation from it.
    """
    rng = generator(seed, 5, 1)
    weighing = {k: v for k, v in fit["settings"].items() if k in ("estimator", "prior", "prior_c")}
    family = "all" if fit["settings"]["trees"] == "all" or not fit["admissible"] else "rhythm"
    settings = FitSettings(fit["depth"], trees=family, top=1, **weighing)
    if fit["n"] > LARGEST_SOURCE:
        shorter = count_contexts([simulate(fit, LARGEST_SOURCE, seed)], settings.depth)
        fit = settings.fit(shorter).to_dict()
    truth = _true_tree(fit, settings)
    # Only what the rows need is kept, since a hundred deep forests would fill the memory.
    outcomes: dict[tuple[str, int], list[tuple[float, tuple[str, ...]]]] = defaultdict(list)
    for _ in range(affordable(DRAWS, settings.depth, SIZES[-1])):
        symbols = simulate(fit, SIZES[-1], int(rng.integers(2**32)))
        samples = [count_contexts([symbols[:n]], settings.depth) for n in SIZES]
        for estimator, counts in product(ESTIMATORS, samples):
            forest = replace(settings, estimator=estimator).fit(counts)
            outcomes[estimator, counts.n].append((forest.probability(truth), forest.best.contexts))
    rows = []
    for (estimator, n), found in outcomes.items():
        posteriors, winners = zip(*found, strict=True)
        rows.append(
            row(
                "consistency",
                estimator=estimator,
                n=n,
                draws=len(found),
                posterior=fmean(posteriors),
                low=min(posteriors),
                high=max(posteriors),
                share=fmean(tree == truth for tree in winners),
                leaves=fmean(map(len, winners)),
                true_leaves=len(truth),
            )
        )
    return {"consistency": rows}


def _true_tree(fit: Mapping[str, Any], settings: FitSettings) -> tuple[str, ...]:
    """What may follow a run of 0s depends on the symbol before it, so a simulation that keeps to
    admissible codes splits those nodes even if the fitted tree does not.
    """
    inner = inner_nodes(fit["trees"][0]["contexts"])
    if fit["admissible"]:
        inner |= {"0" * length for length in range(settings.depth)}
    return leaves_of(inner, FAMILIES[settings.trees].children)
