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

from rhythmforest.model.counts import run_bounds
from rhythmforest.model.symbols import Array, Bools, Floats, Ints

# Two scores this close are equal but for rounding; the smaller tree then wins.
TIE = 1e-9


def softplus(x: Floats) -> Floats:
    """ln(1 + exp x). On long arrays, np.logaddexp is several times slower than the formula."""
    if x.size < 256:
        return np.logaddexp(0.0, x)
    result: Floats = np.maximum(x, 0) + np.log1p(np.exp(-np.abs(x)))
    return result


def positive(x: Floats) -> Floats:
    """max(0, x)."""
    return np.maximum(x, 0.0)


class Skeleton:
    """Nodes numbered from the root, 0, level by level, with siblings next to each other."""

    def __init__(self, parents: Ints, lengths: Array) -> None:
        self.parents, self.lengths = parents, lengths
        eldest = run_bounds(parents[1:]) + 1
        bounds = run_bounds(lengths)[1:]
        places = zip(bounds.tolist(), eldest.searchsorted(bounds).tolist(), strict=True)
        # For each level below the root: its nodes, their parents, and where each family starts.
        self.levels = [
            (slice(start, stop), parents[eldest[i:j]], eldest[i:j] - start)
            for (start, i), (stop, j) in pairwise(places)
        ]

    def upward(
        self, gains: Floats, worth: Callable[[Floats], Floats], counted: Floats | None = None
    ) -> Floats:
        """The odds, if `worth` is `softplus`, or the margins, if it is `positive`.

        `counted` is the part of each node's worth that its parent's gain already holds.
        """
        scores = gains.copy()
        for nodes, parents, eldest in reversed(self.levels):
            worths = worth(scores[..., nodes])
            if counted is not None:
                worths -= counted[nodes]
            scores[..., parents] += np.add.reduceat(worths, eldest, axis=-1)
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
