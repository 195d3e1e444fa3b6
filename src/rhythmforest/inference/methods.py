"""The methods that choose one tree, beside the forest, and how easily their trees change."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.inference.sampling import Pool
from rhythmforest.stats.shuffles import generator
from rhythmforest.inference.sizes import common_size
from rhythmforest.inference.tables import Row, Tables, row
from rhythmforest.inference.texts import STANDARD, FitSettings, Text, tree_family
from rhythmforest.stats.units import group_units
from rhythmforest.inference.winners import tree_cells
from rhythmforest.model import (
    MAX_SMC_DEPTH,
    count_contexts,
    fit_bic,
    fit_context,
    fit_smc,
    inner_nodes,
    tree_distance,
)
from rhythmforest.model.admissibility import MOVES, START
from rhythmforest.model.symbols import Symbols

LARGEST_N = 100_000  # the size of the 2012 paper's samples
STABILITY_DRAWS = 12
SPURIOUS_LENGTH = 20
SPURIOUS_COPIES = 5

Sample = list[Symbols]


def method_tables(
    texts: Sequence[Text], *, settings: FitSettings = STANDARD, seed: int = 0
) -> Tables:
    groups = group_units(texts)
    n, compared = common_size(groups)
    n = min(n, LARGEST_N)
    settings = replace(settings, top=1)
    family = tree_family(texts)
    tables: Tables = {"methods": [], "stability": []}
    for name in compared:
        pool = Pool(groups[name])
        samples = [pool.pieces(draw) for draw in pool.draws(n, STABILITY_DRAWS, seed)]
        cells = {"group": name, "n": n}
        tables["methods"] += _method_rows(cells, samples[0], settings, family, seed)
        tables["stability"] += _stability_rows(cells, samples, settings, family, seed)
    return tables


def _method_rows(
    cells: Row, sample: Sample, settings: FitSettings, family: str, seed: int
) -> list[Row]:
    depth, smc_depth = settings.depth, min(settings.depth, MAX_SMC_DEPTH)
    counts = count_contexts(sample, depth)
    forest = settings.fit(counts).best
    found: list[tuple[str, int | None, tuple[str, ...], float | None]] = [
        ("forest", depth, *forest),
        ("bct", depth, *replace(settings, prior="bct", estimator="kt").fit(counts).best),
        ("bic", depth, fit_bic(counts, trees=family).contexts, None),
    ]
    with suppress(InputError):  # too few sentences to resample
        smc = fit_smc(sample, smc_depth, seed=seed, trees=family)
        found.append(("smc", smc_depth, smc.contexts, None))
    found.append(("context", None, fit_context(sample, trees=family).contexts, None))
    return [
        row(
            "methods",
            **cells,
            method=method,
            depth=limit,
            **tree_cells(contexts),
            longest=max(map(len, contexts)),
            posterior=posterior,
            from_forest=tree_distance(contexts, forest.contexts),
        )
        for method, limit, contexts, posterior in found
    ]


def _stability_rows(
    cells: Row, samples: Sequence[Sample], settings: FitSettings, family: str, seed: int
) -> list[Row]:
    """Each sample's tree against the next sample's, and against its own with a string added."""
    depth = settings.depth
    methods: dict[tuple[str, int | None], Callable[[Sample], tuple[str, ...]]] = {
        ("forest", depth): lambda sample: settings.fit(count_contexts(sample, depth)).best.contexts,
        ("context", depth): lambda sample: fit_context(sample, depth, trees=family).contexts,
        ("context", None): lambda sample: fit_context(sample, trees=family).contexts,
    }
    rng = generator(seed, 4, 1)
    spoiled = [sample + [spurious_string(rng)] * SPURIOUS_COPIES for sample in samples]
    rows = []
    for (method, limit), fit in methods.items():
        trees = list(map(fit, samples))
        changes = {"resampling": [*trees[1:], trees[0]], "spurious": list(map(fit, spoiled))}
        for change, others in changes.items():
            distances = [len(_nodes(a) ^ _nodes(b)) for a, b in zip(trees, others, strict=True)]
            measured = {
                "draws": len(trees),
                "leaves": fmean(map(len, trees)),
                "changed": fmean(map(bool, distances)),
                "distance": fmean(distances),
            }
            rows.append(
                row("stability", **cells, method=method, depth=limit, change=change, **measured)
            )
    return rows


def _nodes(contexts: Sequence[str]) -> set[str]:
    """Leaves count too, since the Context algorithm keeps or drops them one by one."""
    return inner_nodes(contexts) | set(contexts)


def spurious_string(rng: np.random.Generator) -> Symbols:
    """Admissible, but with no regard for Portuguese: each allowed symbol is as likely as any."""
    state, symbols = START, []
    for _ in range(SPURIOUS_LENGTH):
        symbols.append(int(rng.choice(list(MOVES[state]))))
        state = MOVES[state][symbols[-1]]
    return np.array(symbols, np.uint8)
