"""The rate of each symbol after each two, on run-on codes: by unit, and between two groups."""

from collections.abc import Sequence

import numpy as np

from rhythmforest.model import RHYTHM, Array, Floats, Ints
from rhythmforest.stats.design import Design
from rhythmforest.stats.differences import mean_differences
from rhythmforest.stats.units import Unit, run_on_counts
from rhythmforest.tables import Row, Rows


def context_differences(design: Design) -> list[Row]:
    """With too few units, an interval runs from −1 to 1."""
    triples, rates, totals = _rates(design.counts)
    common = np.nanmean(rates, axis=0)
    rows = mean_differences(design, rates, common * (1 - common) / np.maximum(totals, 1))
    contexts, symbols = _spelled(triples)
    return [
        row
        | {"context": contexts[row["column"]], "symbol": symbols[row["column"]]}
        | {"low": np.fmax(row["low"], -1), "high": np.fmin(row["high"], 1)}
        for row in rows
    ]


def unit_rates(units: Sequence[Unit]) -> Rows:
    triples, rates, totals = _rates(run_on_counts(units))
    (rows, columns), (contexts, symbols) = np.nonzero(totals), _spelled(triples)
    return {
        "group": np.array([unit.group for unit in units], object)[rows],
        "unit": np.array([unit.name for unit in units], object)[rows],
        "context": contexts[columns],
        "symbol": symbols[columns],
        "probability": rates[rows, columns].round(8),
        "context_count": totals[rows, columns],
    }


def _rates(counts: Ints) -> tuple[Ints, Floats, Ints]:
    """The triples whose last symbol is neither forced nor forbidden, each unit's rate of them
    (NaN if it lacks the context), and how often it has the context.
    """
    table = counts.reshape(-1, RHYTHM.size**2, RHYTHM.size)
    seen = table.any(axis=0)
    triples = np.flatnonzero(seen & (seen.sum(axis=1, keepdims=True) > 1))
    totals = table.sum(axis=2)[:, triples // RHYTHM.size]
    return triples, counts[:, triples] / np.where(totals, totals, np.nan), totals


def _spelled(triples: Ints) -> tuple[Array, Ints]:
    contexts = [RHYTHM.decode(triple, 3)[:2] for triple in triples.tolist()]
    return np.array(contexts, object), triples % RHYTHM.size
