"""The contexts in which an author stands out from the others of their group."""

from collections.abc import Iterator, Sequence

import numpy as np

from rhythmforest.model import RHYTHM
from rhythmforest.stats.units import Unit, frequencies, run_on_counts

FEWEST_OCCURRENCES = 30  # of a context, for a unit's rates there to count
FEWEST_OTHERS = 3
MOST_CONTEXTS = 3


def distinctive_contexts(units: Sequence[Unit]) -> Iterator[dict[str, object]]:
    """For each author among one group's units, the rates that lie furthest from the others' mean.

    The distance is in standard deviations of the others, widened by the author's sampling noise.
    """
    counts = run_on_counts(units).reshape(len(units), RHYTHM.size**2, RHYTHM.size)
    totals = counts.sum(axis=2, keepdims=True)
    known = totals >= FEWEST_OCCURRENCES
    rates = frequencies(counts) * known
    others = known.sum(axis=0) - known
    means = (rates.sum(axis=0) - rates) / np.maximum(others, 1)
    scatter = np.maximum((rates**2).sum(axis=0) - rates**2 - others * means**2, 0)
    variances = scatter / np.maximum(others - 1, 1) + means * (1 - means) / np.maximum(totals, 1)
    testable = known & (others >= FEWEST_OTHERS) & (variances > 1e-12)
    deviations = np.where(testable, (rates - means) / np.sqrt(np.maximum(variances, 1e-12)), 0)
    # If only two symbols may follow, they deviate equally: the commoner than usual is told.
    strength = np.abs(deviations).round(6) + 1e-7 * (deviations > 0)
    for index, unit in enumerate(units):
        strongest = np.argsort(-strength[index].max(axis=1), kind="stable")[:MOST_CONTEXTS]
        for rank, context in enumerate(strongest.tolist() if unit.author else [], start=1):
            cell = index, context, int(strength[index, context].argmax())
            if testable[cell]:
                yield {
                    "group": unit.group,
                    "unit": unit.name,
                    "rank": rank,
                    "context": RHYTHM.decode(context, 2),
                    "symbol": str(cell[2]),
                    "rate": rates[cell],
                    "others": others[index, context, 0],
                    "others_mean": means[cell],
                    "deviations": round(deviations[cell], 6),
                }
