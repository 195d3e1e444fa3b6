"""The forest and the Smallest Maximizer Criterion against the Rust package vlmc, by CPU time."""

import time
import tracemalloc
from collections.abc import Iterator
from functools import partial

import numpy as np
import vlmc

from benchmarks.measure import DATA, Figure, cpu_seconds
from rhythmforest.coding import Coder
from rhythmforest.model import Symbols, count_contexts, fit_forest, fit_smc, simulate
from rhythmforest.readers import read_file

LENGTH = 10_000_000
SPEED_UPS = {3: 25, 6: 25, 10: 15}


def run() -> Iterator[Figure]:
    folha = read_file(DATA / "newspapers" / "folha.txt").codes.sequences
    novels = coded_novels()
    # The novels fall a little short of the length, so their beginning comes round again.
    symbols = np.resize(np.concatenate(novels), LENGTH)
    rows = [symbols.tolist()]

    ours, theirs = {}, {}
    for depth, target in SPEED_UPS.items():
        peer = vlmc.VLMC(5, max_depth=depth, method="bct")
        theirs[depth] = cpu_seconds(partial(peer.fit, rows), repeats=2)
        ours[depth] = cpu_seconds(partial(fit_forest, [symbols], depth), repeats=7)
        yield Figure(f"fit_forest, 10 million symbols, depth {depth}: ms", 1000 * ours[depth])
        yield Figure("  times faster than vlmc", theirs[depth] / ours[depth], at_least=target)
    bincount = cpu_seconds(partial(np.bincount, symbols), repeats=7)
    yield Figure("fit_forest at depth 3 / one np.bincount", ours[3] / bincount, at_most=2)

    smc = cpu_seconds(partial(fit_smc, folha, 4, resamples=200))
    yield Figure("SMC on Folha, depth 4, 200 resamples: ms", 1000 * smc)
    yield Figure("  against vlmc at depth 6", smc / theirs[6], at_most=2)

    counts = count_contexts(folha, 3)
    hundred = cpu_seconds(lambda: [fit_forest(counts) for _ in range(100)])
    yield Figure("fit_forest from counts, depth 3: ms", 10 * hundred)
    drawing = cpu_seconds(partial(simulate, fit_forest(counts).to_dict(), 1_000_000))
    yield Figure("simulate, 1 million symbols: ms", 1000 * drawing)
    yield from deepest(novels)


def coded_novels() -> list[Symbols]:
    files = sorted(path for path in (DATA / "novels" / "mirror").rglob("*") if path.is_file())
    coder = Coder()
    return [coder.code(read_file(path).text).symbols for path in files]


def deepest(novels: list[Symbols]) -> Iterator[Figure]:
    tracemalloc.start()
    start = time.process_time()
    fit = fit_forest(novels, 20).to_dict()
    seconds = time.process_time() - start
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    yield Figure(f"depth 20 on the novels ({fit['n']:,} symbols): s", seconds)
    yield Figure("  most memory allocated: GB", peak / 1e9, at_most=2)
