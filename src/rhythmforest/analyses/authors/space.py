"""Units as points, whose distances can be corrected for sampling noise."""

from collections.abc import Sequence

import numpy as np

from rhythmforest.model import Floats, Ints
from rhythmforest.stats.sampling.blocks import Blocks
from rhythmforest.stats.texts import Text
from rhythmforest.stats.units import Unit, frequencies

BLOCKS = 256  # to a text
SHORTEST_BLOCK = 16
FEWEST_BLOCKS = 8
TEXTS_AT_ONCE = 200
RARE = 0.002  # added to each frequency, so that no rare triple dominates a distance


class Space:
    """A distance is ½·√Σ (a − b)²/f over the `triples` that occur, with f the mean frequency.

    That is a little more than the total variation, and sampling noise can be subtracted from its
    square without bias. `noises` has the squared distance by which noise moves each point.
    """

    def __init__(self, units: Sequence[Unit]) -> None:
        shares = frequencies([unit.triples for unit in units])
        mean = shares.mean(axis=0)
        self.triples = np.flatnonzero(mean)
        scale = 0.5 / np.sqrt(mean[self.triples] + RARE)
        self.points = (shares - mean)[:, self.triples] * scale
        owned = [(i, t) for i, unit in enumerate(units) for t in unit.texts if t.triples.any()]
        owners, texts = [owner for owner, _ in owned], [text for _, text in owned]
        parts = (texts[i : i + TEXTS_AT_ONCE] for i in range(0, len(texts), TEXTS_AT_ONCE))
        noises = np.concatenate([_variances(part, self.triples) @ scale**2 for part in parts])
        sizes = np.array([text.triples.sum() for text in texts], np.float64)
        self.noises = np.bincount(owners, noises * sizes**2) / np.bincount(owners, sizes) ** 2


def _variances(texts: Sequence[Text], triples: Ints) -> Floats:
    """The sampling variance of each text's frequencies, shape (texts, triples).

    It is measured between blocks of sentences, since triples overlap and come in clusters.
    """
    owned = [(i, sequence) for i, text in enumerate(texts) for sequence in text.sequences]
    owners = np.array([owner for owner, _ in owned])
    sizes = np.array([max(text.n // BLOCKS, SHORTEST_BLOCK) for text in texts])
    blocks = Blocks([sequence for _, sequence in owned], sizes[owners])
    table, owners = blocks.count(2, triples), owners[blocks.sequence]
    shares = frequencies([text.triples[triples] for text in texts])
    lengths = table.sum(axis=1, dtype=np.float64)
    totals, squares, counts = (np.bincount(owners, w) for w in (lengths, lengths**2, lengths > 0))
    deviations = (table - lengths[:, None] * shares[owners]) ** 2
    scatter = np.add.reduceat(deviations, owners.searchsorted(np.arange(len(texts))))
    between_blocks = scatter / np.maximum(totals**2 - squares, 1)[:, None]
    binomial = shares * (1 - shares) / np.maximum(totals - 1, 1)[:, None]
    return np.where(counts[:, None] < FEWEST_BLOCKS, binomial, between_blocks)
