"""Each method's tree on one sample, and how it changes on other or spoiled samples."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean
from typing import Any

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.model import (
    MAX_SMC_DEPTH,
    MOVES,
    START,
    Symbols,
    count_contexts,
    fit_bic,
    fit_context,
    fit_smc,
    inner_nodes,
    tree_distance,
)
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.sampling.draws import Pool
from rhythmforest.stats.sampling.forests import Contexts, FitSettings, tree_family
from rhythmforest.stats.sampling.sizes import common_size
from rhythmforest.stats.shuffles import generator
from rhythmforest.stats.units import group_units
from rhythmforest.tables import Row, Tables

LARGEST_N = 100_000  # the size of the 2012 paper's samples
DRAWS = 12
SPURIOUS_LENGTH = 20
SPURIOUS_COPIES = 5

Sample = list[Symbols]


def compute(corpus: Corpus, seed: int, draws: int = DRAWS, **fit: Any) -> Tables:
    settings, family = FitSettings(**fit), tree_family(corpus.texts)
    groups = group_units(corpus.texts)
    n, compared = common_size(groups)
    n = min(n, LARGEST_N)
    rows: dict[str, list[Row]] = {"methods": [], "stability": []}
    for name in compared:
        pool, cells = Pool(groups[name]), {"group": name, "n": n}
        samples = [pool.pieces(draw) for draw in pool.draws(n, draws, seed)]
        rows["methods"] += [cells | row for row in _methods(samples[0], settings, family, seed)]
        rows["stability"] += [cells | row for row in _stability(samples, settings, family, seed)]
    return rows


def _methods(sample: Sample, settings: FitSettings, family: str, seed: int) -> Iterator[Row]:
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
    samples: list[Sample], settings: FitSettings, family: str, seed: int
) -> Iterator[Row]:
    """Each sample's tree against the next sample's, and against its own with a string added."""
    depth, rng = settings.depth, generator(seed, "spurious strings")
    both = samples + [sample + [spurious_string(rng)] * SPURIOUS_COPIES for sample in samples]
    methods: dict[tuple[str, int | None], Sequence[Contexts]] = {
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
