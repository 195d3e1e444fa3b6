"""What held-out texts show: how often a placement is right, and how sure it may be."""

from dataclasses import dataclass
from math import sqrt
from typing import Self

import numpy as np

from rhythmforest.model import Floats, Ints

Z_95 = 1.96
LOG_SCALES = (-16.0, 8.0)  # the range searched
SEARCH_STEPS = 16


@dataclass(frozen=True)
class Trial:
    """The accuracy with its 95% interval, and the `scale` that makes distances probabilities."""

    cases: int
    candidates: int
    accuracy: float
    low: float
    high: float
    chance: float
    above_chance: bool
    scale: float

    @classmethod
    def of(cls, squared: Floats, truth: Ints, weights: Floats, cases: int, worth: float) -> Self:
        """`squared` has the distances (excerpts, classes), and `weights` add up to 1.

        The excerpts come from `cases` texts, and are worth `worth` independent ones.
        """
        count, chance = squared.shape[1], 1 / squared.shape[1]
        accuracy = round(float(weights @ (squared.argmin(axis=1) == truth)), 9)
        pull = Z_95**2 / worth  # Wilson's interval
        centre = (accuracy + pull / 2) / (1 + pull)
        margin = sqrt(pull * accuracy * (1 - accuracy) + pull**2 / 4) / (1 + pull)
        low, high = centre - margin, centre + margin
        # A few cases that are all right do not give certainty: one more might have been a guess.
        scale = _scale_for(min(accuracy, (worth + chance) / (worth + 1)), squared, weights)
        return cls(cases, count, accuracy, low, high, chance, low > chance, scale)


def probabilities(squared: Floats, scale: float) -> Floats:
    odds = np.exp(scale * (squared.min(axis=1, keepdims=True) - squared))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _scale_for(accuracy: float, squared: Floats, weights: Floats) -> float:
    """The scale at which the first candidate's mean probability is this accuracy, by bisection."""
    low, high = LOG_SCALES
    for _ in range(SEARCH_STEPS):
        middle = (low + high) / 2
        too_sure = weights @ probabilities(squared, np.exp(middle)).max(axis=1) > accuracy
        low, high = (low, middle) if too_sure else (middle, high)
    return float(np.exp(low))
