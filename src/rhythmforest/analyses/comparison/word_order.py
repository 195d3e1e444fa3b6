"""Does a difference lie in the shapes of the prosodic words, or in their order?"""

from math import nan

import numpy as np

from rhythmforest.model import Floats, Ints
from rhythmforest.stats.design import Design
from rhythmforest.stats.hotelling import Standardised
from rhythmforest.stats.units import looped_counts

_STARTS_WORD = np.array([False, False, True, True, False])


def shuffled_counts(counts: Ints) -> Floats:
    """The run-on triples that each unit would have, on average, with its words in random order.

    A triple that spans a word boundary is then a word's end times another's start, and both are
    in the counts already. So nothing is drawn, and no codes are read.
    """
    triples = counts.reshape(-1, 5, 5, 5).astype(np.float64)
    middle = triples[:, :, _STARTS_WORD]  # a word starts at the second symbol
    words = np.maximum(middle.sum(axis=(1, 2, 3), keepdims=True), 1)
    ends, heads = middle.sum(axis=(2, 3), keepdims=True), middle.sum(axis=1, keepdims=True)
    triples[:, :, _STARTS_WORD] = ends * heads / words
    last = triples[..., _STARTS_WORD]  # a word starts at the third
    words = np.maximum(last.sum(axis=(1, 2, 3), keepdims=True), 1)
    ends, heads = last.sum(axis=3, keepdims=True), last.sum(axis=(1, 2), keepdims=True)
    triples[..., _STARTS_WORD] = ends * heads / words
    return triples.reshape(-1, 125)


def kept_by_shuffling(design: Design) -> float:
    """The projection, on the groups' difference, of the one left when words are shuffled.

    Both are differences of mean standardised residuals. What is kept lies in the words' shapes.
    """
    forest, counts = design.forest, looped_counts(design.units)
    scales = Standardised.of(forest.residuals, design.shuffles).scales
    moved = forest.residuals + forest.residual_changes(shuffled_counts(counts) - counts)
    before, after = (design.contrasts[:, 0] @ each / scales for each in (forest.residuals, moved))
    return round(float(before @ after / (before @ before)), 6) if before @ before > 1e-12 else nan
