"""Many differences of means at once, with Westfall and Young's adjustment by the largest."""

import numpy as np

from rhythmforest.model import Array, Floats
from rhythmforest.stats.design import Design, member_sums
from rhythmforest.stats.shuffles import LEVEL, critical_value, generator, share_reaching
from rhythmforest.stats.welch import normal_square, satterthwaite, square_root, student_t
from rhythmforest.tables import Row, as_rows


def mean_differences(design: Design, values: Floats, noise: Floats | None = None) -> list[Row]:
    """A row for each `column` of `values` (unit, column) that both groups have; NaN is unknown.

    `noise` is each value's own sampling variance. Each column gets Welch's t, made normal. Its
    p-value is the share of shuffles whose largest, over all columns, is as large. The intervals
    use the same threshold, so the two always agree. Where no test can be made, both are NaN.
    """
    design = design.affordable()
    shown = np.isfinite(values) * 1.0
    contrasts = design.shuffles.centred(design.in_a[:, None] * shown, shown)
    columns = np.flatnonzero(contrasts.any(axis=0))
    contrasts, shown = contrasts[:, columns], shown[:, columns]
    values = np.where(shown, values[:, columns], 0)
    noise = 0 * values if noise is None else np.where(shown, noise[:, columns], 0)
    observed, errors, freedoms, largest = _welch(design, values, shown, noise)

    units, units_a, norms = shown.sum(axis=0), design.in_a @ shown, (contrasts**2).sum(axis=0)
    share_a = units_a / units
    is_tested = design.is_testable & (np.minimum(units_a, units - units_a) > 1)
    p_adjusted = np.maximum(share_reaching(largest, observed), design.smallest_p)
    # Residuals within blocks keep only part of a difference, and of its error.
    errors *= units_a * (1 - share_a) / norms
    threshold = student_t(critical_value(largest) * (1 + 1e-8), freedoms)
    margins = np.where(is_tested, errors * threshold, np.nan)
    means = values.sum(axis=0) / units
    differences = ((contrasts * values).sum(axis=0) / norms).round(12)
    table = {
        "column": columns,
        "units_a": units_a.astype(int),
        "units_b": (units - units_a).astype(int),
        "mean_a": means + differences * (1 - share_a),
        "mean_b": means - differences * share_a,
        "difference": differences + 0.0,
        "low": differences - margins,
        "high": differences + margins,
        "p_adjusted": np.where(is_tested, p_adjusted, np.nan),
        "differs": is_tested & (p_adjusted <= LEVEL + 1e-12),
        "rank": np.argsort(np.argsort(-observed.round(6), kind="stable")) + 1,
    }
    return as_rows(table)


def _welch(
    design: Design, values: Floats, shown: Floats, noise: Floats
) -> tuple[Floats, Floats, Floats, Floats]:
    """The observed normal squares, errors and degrees of freedom, and each shuffle's largest."""
    residuals = design.shuffles.centred(values, shown)
    residuals[np.abs(residuals) <= 1e-12 * np.abs(values)] = 0
    columns = np.hstack([shown, residuals, residuals**2, noise])
    whole = columns.sum(axis=0)
    # Groups that each agree exactly get a tiny error, which rounding cannot change.
    least = 1e-9 * (residuals**2).mean(axis=0) + 1e-100
    # The noise is known only roughly, and cannot be more than all the scatter that there is.
    real = np.minimum((residuals**2).sum(axis=0) / np.maximum(noise.sum(axis=0), 1e-300), 1)

    def test(labels: Array) -> tuple[Floats, Floats, Floats]:
        sums = member_sums(labels, columns)[0]
        sizes, totals, squares, noises = np.split(np.array([sums, whole - sums]), 4, axis=2)
        means, noises = totals / np.maximum(sizes, 1), noises / np.maximum(sizes, 1)
        # The noise is a floor, since a few units may agree by luck, above all on a rate of 0.
        spreads = np.maximum((squares - totals * means) / np.maximum(sizes - 1, 1), noises * real)
        first, second = np.maximum(spreads / np.maximum(sizes, 1), least)
        # A rate from N occurrences is biased by up to about its variance, p(1 − p)/N. Without
        # that in the error, many short texts would differ from long ones of the same source.
        variances = first + second + (noises[0] - noises[1]) ** 2
        # One degree of freedom fewer a side, as Welch's test is too bold in its far tail.
        freedoms = satterthwaite(first, second, sizes - 1)
        t_squared = (means[0] - means[1]) ** 2 / variances * (sizes.min(axis=0) > 1.5)
        return normal_square(t_squared, freedoms), np.sqrt(variances), freedoms

    batches = design.shuffles.chunks(values.shape[1])
    largest = np.concatenate([test(labels)[0].max(axis=1, initial=0) for labels in batches])
    observed, errors, freedoms = (each[0] for each in test(design.shuffles.labels[None]))
    normal = _largest_of_normals(residuals, len(largest), design.shuffles.seed)
    return observed, errors, freedoms, np.maximum(np.sort(largest), np.sort(normal))


def _largest_of_normals(residuals: Floats, draws: int, seed: int) -> Floats:
    """The largest square in each draw of normal deviates that are correlated as the columns are.

    It is a floor for the shuffles' largest, which is too low when a few units scatter widely.
    """
    scaled = residuals / np.maximum(np.linalg.norm(residuals, axis=0), 1e-300)
    normals = generator(seed, "normals").standard_normal((draws, scaled.shape[1]))
    return np.asarray(((normals @ square_root(scaled.T @ scaled)) ** 2).max(axis=1, initial=0))
