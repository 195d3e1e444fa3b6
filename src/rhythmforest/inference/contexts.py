"""Where two groups differ: P(symbol | two symbols before), with max-T adjustment."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from rhythmforest.inference.design import Design
from rhythmforest.stats.shuffles import LEVEL, critical_value, share_reaching
from rhythmforest.inference.tables import Row, row
from rhythmforest.stats.units import Unit
from rhythmforest.model.symbols import Floats, Ints


@dataclass(frozen=True, eq=False)
class Rates:
    """Each unit's rate for each triple whose last symbol is neither forced nor forbidden."""

    triples: Ints
    totals: Floats  # (unit, triple): how often the unit shows the triple's context
    rates: Floats  # 0 where it never does

    @classmethod
    def of(cls, units: Sequence[Unit]) -> Self:
        counts = np.array([unit.triples for unit in units], dtype=np.float64).reshape(-1, 25, 5)
        seen = counts.any(axis=0)
        triples = np.flatnonzero(seen & (seen.sum(axis=1, keepdims=True) > 1))
        totals = counts.sum(axis=2)[:, triples // 5]
        return cls(triples, totals, counts.reshape(-1, 125)[:, triples] / np.maximum(totals, 1))

    @property
    def shown(self) -> Floats:
        return np.asarray(self.totals > 0, dtype=np.float64)


def spell(triple: int) -> Row:
    return {"context": f"{triple // 25}{triple // 5 % 5}", "symbol": triple % 5}


def unit_rate_rows(units: Sequence[Unit]) -> list[Row]:
    table = Rates.of(units)
    names = [spell(triple) for triple in table.triples.tolist()]
    return [
        {"group": unit.group, "unit": unit.name, **name, "probability": rate, "context_count": n}
        for unit, rates, totals in zip(units, table.rates.round(8), table.totals, strict=True)
        for name, rate, n in zip(names, rates.tolist(), totals.astype(int).tolist(), strict=True)
        if n
    ]


def unit_weights(design: Design, shown: Floats) -> Floats:
    """(unit, triple): the weights that make A minus B out of the units' rates.

    Without blocks they are 1/(A's units that show the context) and -1/(B's).
    """
    contrast = design.shuffles.centred(design.members[:, :1] * shown, shown)
    return np.asarray(design.sign * contrast / np.maximum((contrast**2).sum(axis=0), 1e-12))


def difference_rows(design: Design, pair: Row) -> list[Row]:
    """Each p-value is the share of shuffles whose largest |t|, over all rows, reaches the row's
    (max-T). The intervals use the same threshold, so the two always agree.
    """
    table = Rates.of(design.units)
    weights = unit_weights(design, table.shown)
    differences = (weights * table.rates).sum(axis=0)
    testable = np.flatnonzero(weights.any(axis=0)).tolist()
    if not testable:
        return []
    observed, errors, largest = _max_t(design, table)
    p_adjusted = np.maximum(share_reaching(largest, observed), design.smallest_p)
    units_a, units_b = (design.members.T @ table.shown)[:: design.sign]
    units = units_a + units_b
    margins = np.full(len(units), 2.0)
    if design.smallest_p <= LEVEL + 1e-12:
        # Residuals within blocks keep only part of a difference, and of its error.
        restored = (weights**2).sum(axis=0) * units_a * units_b / units
        known = np.isfinite(errors)
        margins[known] = (errors[known] * restored[known]) * critical_value(largest) * (1 + 1e-8)
    means = table.rates.sum(axis=0) / units
    strongest = sorted(testable, key=lambda cell: -round(float(observed[cell]), 6))
    return [
        row(
            "differences",
            **pair,
            **spell(int(table.triples[cell])),
            units_a=int(units_a[cell]),
            units_b=int(units_b[cell]),
            mean_a=means[cell] + differences[cell] * units_b[cell] / units[cell],
            mean_b=means[cell] - differences[cell] * units_a[cell] / units[cell],
            difference=differences[cell],
            low=max(differences[cell] - margins[cell], -1.0),
            high=min(differences[cell] + margins[cell], 1.0),
            p_adjusted=p_adjusted[cell],
            differs=p_adjusted[cell] <= LEVEL + 1e-12,
            rank=strongest.index(cell) + 1,
        )
        for cell in testable
    ]


def _max_t(design: Design, table: Rates) -> tuple[Floats, Floats, Floats]:
    """The observed |t| and standard errors, and each shuffle's largest |t|."""
    shown = table.shown
    residuals = design.shuffles.centred(table.rates, shown)
    mean = table.rates.sum(axis=0) / shown.sum(axis=0)
    binomial = shown * mean * (1 - mean) / np.maximum(table.totals, 1)
    columns = np.hstack([shown, residuals, residuals**2, binomial])
    whole = columns.sum(axis=0)

    def welch(labels: Ints) -> tuple[Floats, Floats]:
        sums = (labels == 0).astype(np.float64) @ columns
        mean_0, variance_0, noise_0 = _mean(sums)
        mean_1, variance_1, noise_1 = _mean(whole - sums)
        # A rate from N occurrences is biased by up to about its variance, p(1 − p)/N. Without
        # that in the error, many short texts would differ from long ones of the same source.
        errors = np.sqrt(variance_0 + variance_1 + (noise_0 - noise_1) ** 2)
        return np.abs(mean_0 - mean_1) / errors, errors

    chunks = design.shuffles.chunks(width=8 * columns.shape[1])
    largest = np.concatenate([welch(chunk)[0].max(axis=1) for chunk in chunks])
    observed, errors = welch(design.shuffles.labels[None])
    return observed[0], errors[0], largest


def _mean(sums: Floats) -> tuple[Floats, Floats, Floats]:
    """A group's mean, its variance (infinite below two units), and a unit's counting noise.

    Counting noise is a floor, since a few units may agree by luck, above all on a rate of 0.
    """
    units, total, squares, binomial = np.split(sums, 4, axis=1)
    size = np.maximum(units, 1)
    mean, noise = total / size, binomial / size
    spread = (squares - total * mean) / np.maximum(units - 1, 1)
    variance = np.maximum(spread, noise) / size
    variance[units < 1.5] = np.inf
    return mean, variance, noise
