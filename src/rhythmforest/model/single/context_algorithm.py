"""Rissanen's Context algorithm, in the form of Bühlmann and Wyner's R package VLMC."""

from typing import NamedTuple

import numpy as np

from rhythmforest.model.estimators import divergence, max_log_likelihood
from rhythmforest.model.limits import MAX_DEPTH, check_tree_size, number, whole_number
from rhythmforest.model.sample import read_texts
from rhythmforest.model.single.tree import SingleTree
from rhythmforest.model.symbols import ALPHABET, Ints, Symbols, Texts, join

# Half the 95% point of chi-square with 4 degrees of freedom.
CUTOFF = 4.743864518390577
_TEXT_START = 5


class _Level(NamedTuple):
    """The contexts of one length that were grown."""

    parents: Ints
    oldest: Ints
    counts: Ints


def fit_context(
    sequences: Texts,
    depth: int | None = None,
    cutoff: float = CUTOFF,
    min_count: int = 2,
    trees: str = "rhythm",
) -> SingleTree:
    """Grow every context seen `min_count` times, then drop leaves that gain at most `cutoff`.

    A leaf u·w gains Σ_a N(u·w, a) ln[P(a | u·w) / P(a | w)]. Leaves go one at a time, so a node
    may keep only some of its children. A context counts wherever its text has room for it.

    depth: the longest context; unless given, the most that is allowed.
    trees: "all" lifts the demand that the texts be admissible.
    """
    depth = whole_number("depth", MAX_DEPTH if depth is None else depth, 0, MAX_DEPTH)
    cutoff = number("cutoff", cutoff, zero=True)
    min_count = whole_number("min_count", min_count, 1)
    texts, admissible = read_texts(sequences, trees)
    counts = _prune(_grow(texts, depth, cutoff, min_count), cutoff)
    settings = {"depth": depth, "cutoff": cutoff, "min_count": min_count, "trees": trees}
    return SingleTree("context", settings, sum(map(len, texts)), admissible, counts)


def _grow(texts: list[Symbols], depth: int, cutoff: float, min_count: int) -> list[_Level]:
    mark = np.array([_TEXT_START], np.uint8)
    symbols = join([part for text in texts for part in (mark, text)])
    # As in VLMC, a text's first symbol is never predicted.
    positions = np.flatnonzero((symbols[1:] != _TEXT_START) & (symbols[:-1] != _TEXT_START)) + 1
    following = symbols[positions]
    nodes = np.zeros(len(positions), np.int64)
    levels = [_Level(nodes[:0], nodes[:0], np.bincount(following, minlength=5)[None])]
    open_ = np.ones(1, np.bool_)
    while len(levels) <= depth and len(positions):
        # Each open node has six slots: its five children, and the start of a text.
        slots = nodes * 6 + symbols[positions - len(levels)]
        counts = np.bincount(slots * 5 + following, minlength=30 * open_.sum()).reshape(-1, 5)
        counts[_TEXT_START::6] = 0
        grown = np.flatnonzero(counts.sum(axis=1) >= min_count)
        levels.append(_Level(np.flatnonzero(open_)[grown // 6], grown % 6, counts[grown]))
        # No descendant can gain more than its ancestor's whole log likelihood.
        open_ = -max_log_likelihood(counts[grown]) > cutoff
        numbers = np.full(len(counts), -1)
        numbers[grown[open_]] = np.arange(open_.sum())
        nodes = numbers[slots]
        going_on = np.flatnonzero(nodes >= 0)
        positions, following, nodes = positions[going_on], following[going_on], nodes[going_on]
    return levels


def _prune(levels: list[_Level], cutoff: float) -> dict[str, Ints]:
    """The counts of the kept nodes less those of their kept children, where any are left."""
    kept = [np.zeros(len(level.counts), np.bool_) for level in levels]
    for length in range(len(levels) - 1, 0, -1):
        level = levels[length]
        kept[length] |= divergence(level.counts, levels[length - 1].counts[level.parents]) > cutoff
        kept[length - 1][level.parents[kept[length]]] = True
    check_tree_size(sum(int(flags.sum()) for flags in kept))

    counts = {"": levels[0].counts[0]}
    names = {0: ""}
    for level, flags in zip(levels[1:], kept[1:], strict=True):
        above, names = names, {}
        for index in np.flatnonzero(flags).tolist():
            parent = above[level.parents.item(index)]
            names[index] = ALPHABET[level.oldest[index]] + parent
            counts[names[index]] = level.counts[index]
            counts[parent] = counts[parent] - level.counts[index]
    return {context: row for context, row in counts.items() if row.any()} or counts
