"""Many differences of means at once, with Westfall and Young's max-T adjustment."""

import numpy as np

from rhythmforest.model import Floats
from rhythmforest.stats.design import Design
from rhythmforest.stats.shuffles import LEVEL, critical_value, share_reaching, significant
from rhythmforest.tables import Row, as_rows

FEWEST_PERMUTATIONS = 1999


def unit_weights(design: Design, shown: Floats) -> Floats:
    """The weights that make A minus B out of the units' values, shape (units, columns).

    `shown` is 1 where a unit has a value. Without blocks the weights are 1/(A's units that have
    one) and −1/(B's).
    """
    contrast = design.shuffles.centred(design.in_a[:, None] * shown, shown)
    return np.asarray(contrast / np.maximum((contrast**2).sum(axis=0), 1e-12))


def mean_differences(design: Design, values: Floats, noise: Floats | None = None) -> list[Row]:
    """A row for each `column` of `values` (unit, column) that both groups have; NaN is unknown.

    `noise` is each value's own sampling variance. A p-value is the share of shuffles whose largest
    |t|, over all columns, reaches the row's. The intervals use the same threshold, so the two
    always agree. With too few units an interval is NaN.
    """
    design = design.affordable(FEWEST_PERMUTATIONS)
    weights = unit_weights(design, np.isfinite(values) * 1.0)
    columns = np.flatnonzero(weights.any(axis=0))
    weights, shown = weights[:, columns], np.isfinite(values[:, columns]) * 1.0
    values = np.where(shown, values[:, columns], 0)
    noise = 0 * values if noise is None else np.where(shown, noise[:, columns], 0)
    observed, errors, largest = _max_t(design, values, shown, noise)
    p_adjusted = np.maximum(share_reaching(largest, observed), design.smallest_p)
    units, units_a = shown.sum(axis=0), design.in_a @ shown
    share_a = units_a / units
    # Residuals within blocks keep only part of a difference, and of its error.
    errors *= (weights**2).sum(axis=0) * units_a * (1 - share_a)
    known = np.isfinite(errors) & significant(design.smallest_p)
    margins = np.where(known, errors, np.nan) * critical_value(largest) * (1 + 1e-8)
    means, differences = values.sum(axis=0) / units, (weights * values).sum(axis=0).round(12)
    table = {
        "column": columns,
        "units_a": units_a.astype(int),
        "units_b": (units - units_a).astype(int),
        "mean_a": means + differences * (1 - share_a),
        "mean_b": means - differences * share_a,
        "difference": differences + 0.0,
        "low": differences - margins,
        "high": differences + margins,
        "p_adjusted": p_adjusted,
        "differs": p_adjusted <= LEVEL + 1e-12,
        "rank": np.argsort(np.argsort(-observed.round(6), kind="stable")) + 1,
    }
    return as_rows(table)


def _max_t(
    design: Design, values: Floats, shown: Floats, noise: Floats
) -> tuple[Floats, Floats, Floats]:
    """The observed |t| and standard errors, and each shuffle's largest |t|."""
    residuals = design.shuffles.centred(values, shown)
    residuals[np.abs(residuals) <= 1e-12 * np.abs(values)] = 0
    columns = np.hstack([shown, residuals, residuals**2, noise])
    whole = columns.sum(axis=0)[:, None]
    # Groups that each agree exactly get a tiny error, which rounding cannot change.
    least = 1e-9 * (residuals**2).mean(axis=0)[:, None] + 1e-100

    def welch(batch: Floats) -> tuple[Floats, Floats]:
        sums = design.shuffles.sums(batch, columns)[0]
        mean_0, variance_0, noise_0 = _mean(sums)
        mean_1, variance_1, noise_1 = _mean(whole - sums)
        # A rate from N occurrences is biased by up to about its variance, p(1 − p)/N. Without
        # that in the error, many short texts would differ from long ones of the same source.
        errors = np.sqrt(np.maximum(variance_0 + variance_1 + (noise_0 - noise_1) ** 2, least))
        return np.abs(mean_0 - mean_1) / errors, errors

    largest = [welch(batch)[0].max(axis=0, initial=0) for batch in design.shuffled()]
    observed, errors = welch(design.observed.T[:, None])
    return observed[:, 0], errors[:, 0], np.concatenate(largest)


def _mean(sums: Floats) -> tuple[Floats, Floats, Floats]:
    """A group's mean, its variance (infinite below two units), and a unit's sampling noise.

    The noise is a floor, since a few units may agree by luck, above all on a rate of 0.
    """
    units, total, squares, noises = np.split(sums, 4)
    share = 1 / np.maximum(units, 1)
    mean, noise = total * share, noises * share
    variance = np.maximum((squares - total * mean) / np.maximum(units - 1, 1), noise) * share
    variance[units < 1.5] = np.inf
    return mean, variance, noise
