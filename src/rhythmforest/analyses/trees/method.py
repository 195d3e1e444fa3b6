"""Tests of the method itself: beside other methods, beside the 2005 talk, and on known trees."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from statistics import fmean
from typing import Any

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.model import (
    ESTIMATORS,
    MAX_SMC_DEPTH,
    MOVES,
    RHYTHM,
    START,
    Symbols,
    count_contexts,
    fit_bic,
    fit_context,
    fit_forest,
    fit_smc,
    inner_nodes,
    simulate,
    tree_distance,
)
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.sampling.draws import Tally, affordable, common_size, pool_of
from rhythmforest.stats.sampling.forests import FitSettings, Leaves, tree_family
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.units import units_of
from rhythmforest.tables import Row, Tables

LARGEST_N = 100_000  # the size of the 2012 paper's samples
DRAWS = 12
SPURIOUS_LENGTH = 20
SPURIOUS_COPIES = 5
TALK_SIZES = {"EP": 148_887, "BP": 619_282}
TALK_DEPTH, TALK_DRAWS = 3, 100
LARGEST_SOURCE = 128_000
SIMULATED_SIZES = tuple(250 * 2**doubling for doubling in range(13))
SIMULATIONS = 8

Pieces = list[Symbols]


def try_single_trees(corpus: Corpus, fitting: FitSettings, seed: int) -> Tables:
    """Each method's tree on one sample, and how it changes on other or spoiled samples."""
    family = tree_family(corpus.studied)
    n, pools = common_size(units_of(corpus).main_groups)
    n = min(n, LARGEST_N)
    rows: dict[str, list[Row]] = {"methods": [], "stability": []}
    for name, pool in pools.items():
        samples, cells = list(map(pool.pieces, pool.draws(n, DRAWS, seed))), {"group": name, "n": n}
        rows["methods"] += [cells | row for row in _methods(samples[0], fitting, family, seed)]
        rows["stability"] += [cells | row for row in _stability(samples, fitting, family, seed)]
    return rows


def _methods(sample: Pieces, settings: FitSettings, family: str, seed: int) -> Iterator[Row]:
    depth, smc_depth = settings.depth, min(settings.depth, MAX_SMC_DEPTH)
    counts = count_contexts(sample, depth)
    forests = {
        "forest": settings.fit([counts]),
        "bct": replace(settings, prior="bct", estimator="kt").fit([counts]),
    }
    trees = {method: forest.best[0] for method, forest in forests.items()}
    trees["bic"] = fit_bic(counts, trees=family).contexts
    with suppress(InputError):  # too few sentences to resample
        trees["smc"] = fit_smc(sample, smc_depth, seed=seed, trees=family).contexts
    trees["context"] = fit_context(sample, trees=family).contexts
    for method, tree in trees.items():
        yield {
            "method": method,
            "depth": {"smc": smc_depth, "context": None}.get(method, depth),
            "contexts": " ".join(tree),
            "leaves": len(tree),
            "longest": max(map(len, tree)),
            "posterior": forests[method].probabilities(tree)[0] if method in forests else None,
            "from_forest": tree_distance(tree, trees["forest"]),
        }


def _stability(
    samples: list[Pieces], settings: FitSettings, family: str, seed: int
) -> Iterator[Row]:
    """Each sample's tree against the next sample's, and against its own with a string added."""
    depth, rng = settings.depth, generator(seed, "spurious strings")
    both = samples + [sample + [spurious_string(rng)] * SPURIOUS_COPIES for sample in samples]
    methods: dict[tuple[str, int | None], Sequence[Leaves]] = {
        ("forest", depth): settings.best_trees(count_contexts(sample, depth) for sample in both)
    }
    for limit in (depth, None):
        methods["context", limit] = [fit_context(s, limit, trees=family).contexts for s in both]
    for (method, limit), trees in methods.items():
        # Leaves count too, since the Context algorithm keeps or drops them one by one.
        nodes = [inner_nodes(tree) | set(tree) for tree in trees]
        clean, spoiled = nodes[: len(samples)], nodes[len(samples) :]
        for change, others in {"resampling": clean[1:] + clean[:1], "spurious": spoiled}.items():
            distances = [len(a ^ b) for a, b in zip(clean, others, strict=True)]
            yield {
                "method": method,
                "depth": limit,
                "change": change,
                "draws": len(samples),
                "leaves": fmean(map(len, trees[: len(samples)])),
                "changed": fmean(map(bool, distances)),
                "distance": fmean(distances),
            }


def spurious_string(rng: np.random.Generator) -> Symbols:
    """An admissible string in which each allowed symbol is as likely as any other."""
    state, symbols = START, []
    for _ in range(SPURIOUS_LENGTH):
        allowed = list(MOVES[state])
        symbols.append(allowed[rng.integers(len(allowed))])
        state = MOVES[state][symbols[-1]]
    return np.array(symbols, np.uint8)


def repeat_talk(corpus: Corpus, seed: int) -> Tables:
    """The trees that win at the talk's two sizes, under its settings.

    There are none unless the groups are EP and BP, and each has as much text as the talk had.
    """
    groups, rows = units_of(corpus).by_group, []
    pools = {name: pool_of(groups[name]) for name in groups if groups.keys() == TALK_SIZES.keys()}
    if not pools or any(pools[name].sizes.sum() < size for name, size in TALK_SIZES.items()):
        return {"talk": []}
    family = tree_family(corpus.studied)
    for name, pool in pools.items():
        sizes = [size for size in TALK_SIZES.values() if size <= pool.sizes.sum()]
        tally, drawn = Tally(pool, TALK_DEPTH), pool.draws(sizes[-1], TALK_DRAWS, seed)
        for size in sizes:
            samples = [tally(draw.first(size)) for draw in drawn]
            for estimator in ("galves2005", "kt"):
                winners = FitSettings(TALK_DEPTH, estimator, trees=family).fit(samples).winners(5)
                rows += [{"group": name, "estimator": estimator, "n": size, **w} for w in winners]
    return {"talk": rows}


def simulate_and_refit(forest: Mapping[str, Any], seed: int) -> Tables:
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
    count = affordable(SIMULATIONS, depth, SIMULATED_SIZES[-1])
    seeds = generator(seed, "consistency").integers(2**32, size=count).tolist()
    simulations = [simulate(forest, SIMULATED_SIZES[-1], each) for each in seeds]
    samples = {n: [count_contexts([s[:n]], depth) for s in simulations] for n in SIMULATED_SIZES}
    rows = []
    for estimator, n in product(ESTIMATORS, SIMULATED_SIZES):
        forests = replace(settings, estimator=estimator).fit(samples[n])
        posteriors, sizes = forests.probabilities(truth), list(map(len, forests.best))
        rows.append(
            {"estimator": estimator, "n": n, "draws": count}
            | {"posterior": posteriors.mean(), "low": posteriors.min(), "high": posteriors.max()}
            | {"share": forests.best.count(truth) / count, "leaves": fmean(sizes)}
        )
    return {"consistency": [row | {"true_leaves": len(truth)} for row in rows]}


def _true_tree(forest: Mapping[str, Any], family: str) -> tuple[str, ...]:
    """The fitted tree, with every run of 0s split if the codes are admissible.

    The symbol before such a run decides what may follow it, and the simulation obeys that.
    """
    inner = inner_nodes(forest["trees"][0]["contexts"])
    if forest["admissible"]:
        inner |= {"0" * length for length in range(forest["depth"])}
    return (RHYTHM if family == "rhythm" else RHYTHM.unrestricted()).leaves(inner)
