"""The sum, or the maximum, over every tree, without listing any.

With ℓ(s) the weight of s as a leaf, W(s) = ℓ(s) + ∏ W(a·s) sums the weights of the subtrees at s.
Only ratios to ℓ(s) are kept, as they stay accurate at any n:

    gain(s)   = ln[∏ ℓ(a·s) / ℓ(s)]      what one split gains; −∞ at full depth
    odds(s)   = ln[∏ W(a·s) / ℓ(s)]      the log odds that s is split, if the tree reaches it
              = gain(s) + Σ ln(1 + exp odds(a·s))
    margin(s) = gain(s) + Σ max(0, margin(a·s))      the same for the best subtree alone

Arrays have a value for each node on their last axis, and any batch axes before it.
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from rhythmforest.model.symbols import Bools, Floats, Ints

# Two scores this close are equal but for rounding; the smaller tree then wins.
TIE = 1e-9


def softplus(x: Floats) -> Floats:
    """ln(1 + exp x), several times faster than np.logaddexp."""
    result: Floats = np.maximum(x, 0) + np.log1p(np.exp(-np.abs(x)))
    return result


class Skeleton:
    """Nodes numbered from the root, 0, level by level, with siblings next to each other."""

    def __init__(self, parents: Ints, level_sizes: list[int]) -> None:
        self.parents = parents
        self.lengths = np.arange(len(level_sizes)).repeat(level_sizes)
        bounds = np.cumsum(level_sizes).tolist()
        # For each level below the root: its nodes, their parents, and where each family starts.
        self.levels: list[tuple[slice, Ints, Ints]] = []
        for start, stop in pairwise(bounds):
            eldest = np.flatnonzero(np.diff(parents[start:stop], prepend=-1))
            self.levels.append((slice(start, stop), parents[start:stop][eldest], eldest))

    def odds(self, gains: Floats) -> Floats:
        return self._upward(gains, softplus)

    def margins(self, gains: Floats) -> Floats:
        return self._upward(gains, lambda margins: np.maximum(margins, 0))

    def _upward(self, gains: Floats, worth: Callable[[Floats], Floats]) -> Floats:
        scores = gains.copy()
        for nodes, parents, eldest in reversed(self.levels):
            scores[..., parents] += np.add.reduceat(worth(scores[..., nodes]), eldest, axis=-1)
        return scores

    def along_paths(self, values: Floats) -> Floats:
        """For each node, the sum of the values of the nodes above it."""
        sums = np.zeros(values.shape)
        for nodes, _, _ in self.levels:
            above = self.parents[nodes]
            sums[..., nodes] = sums[..., above] + values[..., above]
        return sums

    def best_splits(self, margins: Floats) -> Bools:
        """Which nodes the best tree splits."""
        splits = margins > TIE
        for nodes, _, _ in self.levels:
            splits[..., nodes] &= splits[..., self.parents[nodes]]
        return splits

    def reached(self, splits: Bools) -> Bools:
        """Which nodes are in the tree with these splits."""
        reached = splits[..., self.parents]
        reached[..., 0] = True
        return reached
