"""The statistic of every test: Welch's t in each cell, made normal, squared and summed.

docs/comparing.md explains it with an example.
"""

import numpy as np

from rhythmforest.model import Array, Floats
from rhythmforest.stats.design import Design, Statistic
from rhythmforest.stats.shuffles import Shuffles, share_reaching

# A ridge keeps the narrow view from magnifying directions in which the units hardly vary. Among few
# units those are many, so the ridge is this number over theirs, if that is more than the least.
RIDGE_UNITS, LEAST_RIDGE = 6, 0.1
# The narrow view looks for a change in a few cells, so there a large square counts for more.
NARROW_POWER = 1.5
# It is also the more easily misled by unequal scatter, so its p-value is multiplied by this.
NARROW_HANDICAP = 1.5
_TINY = 1e-9


def standardised(residuals: Floats, shuffles: Shuffles) -> Floats:
    """Residuals (unit, cell) centred within blocks, with mean square 1; 0 if they do not vary."""
    values = shuffles.centred(residuals)
    spreads = np.sqrt((values**2).mean(axis=0))
    return np.asarray(values / np.where(spreads > _TINY, spreads, np.inf))


def views(residuals: Floats, shuffles: Shuffles) -> tuple[Floats, Floats]:
    """The broad view, and the narrow one, in which each cell is freed of what others share.

    Units vary mostly in word length. A small change elsewhere drowns in that in the broad view,
    and a real difference in word length drowns in the narrow one. Neither view uses the labels.
    """
    broad = standardised(residuals, shuffles)
    variances, axes = np.linalg.eigh(broad.T @ broad / len(broad))
    ridge = max(RIDGE_UNITS / len(broad), LEAST_RIDGE)
    return broad, broad @ ((axes / np.sqrt(variances + ridge)) @ axes.T)


def square_root(covariance: Floats) -> Floats:
    """The symmetric root of a covariance: independent normals times it have that covariance."""
    variances, axes = np.linalg.eigh(covariance)
    return np.asarray((axes * np.sqrt(np.maximum(variances, 0))) @ axes.T)


def normal_square(t_squared: Floats, freedom: Floats) -> Floats:
    """The square of the normal deviate that is as rare as Student's t, by Wallace's formula."""
    return np.asarray(_wallace(freedom) * np.log1p(t_squared / freedom))


def student_t(square: Floats | float, freedom: Floats | float) -> Floats:
    """The t whose `normal_square` is this."""
    return np.asarray(np.sqrt(freedom * np.expm1(square / _wallace(freedom))))


def _wallace(freedom: Floats | float) -> Floats:
    return np.asarray(((8 * freedom + 1) / (8 * freedom + 3)) ** 2 * freedom)


def satterthwaite(first: Floats, second: Floats, sizes: Floats) -> Floats:
    """The degrees of freedom of the sum of two variances, from `sizes[0]` and `sizes[1]` units."""
    freedoms = np.maximum(sizes - 1, 1)
    squares = first**2 / freedoms[0] + second**2 / freedoms[1]
    return np.asarray(np.maximum((first + second) ** 2 / (squares + 1e-300), 1))


def variance_weights(design: Design) -> Floats:
    """What each unit's squared residual adds to the variance of a difference.

    The shape is (side, unit, predictor). Side 0 has the units above their block's mean, such as
    a group's members, and side 1 those below. A residual is enlarged by the unit's leverage.
    """
    contrasts, blocks = design.contrasts, design.shuffles.blocks
    norms = (contrasts**2).sum(axis=0)
    left = 1 - 1 / np.bincount(blocks)[blocks, None] - contrasts**2 / norms
    least = _TINY * np.sqrt(norms)
    sides = np.array([contrasts > least, contrasts < -least])
    return np.asarray(sides * contrasts**2 / np.maximum(left, _TINY) * (left > _TINY))


class Welch:
    """Welch's test of every column of `values` (unit, column), which are centred within blocks."""

    def __init__(self, design: Design, values: Floats) -> None:
        contrasts, weights = design.contrasts, variance_weights(design)
        self._norms = (contrasts**2).sum(axis=0)[:, None, None]
        self._sizes = np.count_nonzero(weights, axis=1)[..., None, None] * 1.0
        self._constants = (weights * contrasts**2).sum(axis=1)[..., None, None]
        self._sums = design.summing(np.array([contrasts, *(weights * contrasts)]), values)
        self._squares = design.summing(weights, values**2)

    def __call__(self, labels: Array) -> tuple[Floats, Floats]:
        """The slopes and their normal squares, each (predictor, shuffle, column), for a batch."""
        sums = self._sums(labels)
        slopes = sums[0] / self._norms
        # Σ weight × (value − contrast × slope)² on each side, multiplied out
        variances = self._squares(labels) + slopes * (slopes * self._constants - 2 * sums[1:])
        above, below = np.maximum(variances, _TINY * self._norms)
        freedom = satterthwaite(above, below, self._sizes)
        return slopes, normal_square(sums[0] ** 2 / (above + below), freedom)


def welch_sums(design: Design, residuals: Floats) -> Statistic:
    """The statistic in the broad and the narrow view, of shape (predictor, view, shuffle)."""
    welch, width = Welch(design, np.hstack(views(residuals, design.shuffles))), residuals.shape[1]

    def sums(labels: Array) -> Floats:
        broad, narrow = np.split(welch(labels)[1], [width], axis=2)
        return np.stack([broad.sum(axis=2), (narrow**NARROW_POWER).sum(axis=2)], axis=1)

    return sums


def p_values(sums: Floats, smallest_p: float) -> tuple[float, float, float]:
    """The test's p-value, then the broad view's and the narrow one's, from sums (view, shuffle).

    The first is the share of shuffles whose smaller p-value is as small as the observed one's.
    The narrow view's is handicapped first, and ties go by the larger.
    """
    each = np.array([share_reaching(view, view) for view in sums])
    smaller, larger = np.sort(each * [[1], [NARROW_HANDICAP]], axis=0).round(12)
    reaches = (smaller < smaller[0]) | (smaller == smaller[0]) & (larger <= larger[0])
    together, broad, narrow = np.maximum([reaches.mean(), *each[:, 0]], smallest_p).tolist()
    return together, broad, narrow
