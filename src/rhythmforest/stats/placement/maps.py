"""Frequencies of triples, flattened to a map."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from rhythmforest.model import RHYTHM, Floats, Ints
from rhythmforest.tables import Row, as_rows


@dataclass(frozen=True, eq=False)
class Map:
    """The first two principal components: `axes` (triples, 2), and their `shares` of variance."""

    centre: Floats
    axes: Floats
    shares: Floats

    @classmethod
    def of(cls, points: Floats, weights: Floats) -> Self:
        """The map of points (point, triple), which have these weights in choosing its axes."""
        centre = np.average(points, axis=0, weights=weights)
        variances, axes = np.linalg.eigh(((points - centre).T * weights) @ (points - centre))
        shares = np.maximum(variances[:-3:-1], 0) / max(variances.sum(), 1e-12)
        axes = axes[:, :-3:-1]
        signs = np.sign(axes[np.abs(axes).round(6).argmax(axis=0), [0, 1]])
        return cls(centre, axes * signs, shares.round(6))

    def places(self, points: Floats) -> list[Row]:
        """Each point's `x` and `y`, with the axes' shares of the variance."""
        x, y = ((points - self.centre) @ self.axes).round(6).T
        return as_rows({"x": x, "y": y}, x_share=self.shares[0], y_share=self.shares[1])

    def ends(self, triples: Ints) -> list[dict[str, str]]:
        """For each end of each axis, which of the points' `triples` pulls furthest that way."""
        return [
            {"axis": name, "end": end, "context": RHYTHM.decode(triples[pulls.argmax()], 3)}
            for name, axis in zip("xy", self.axes.round(6).T, strict=True)
            for end, pulls in (("high", axis), ("low", -axis))
        ]
