"""Rissanen's Context algorithm, in the form of Bühlmann and Wyner's R package VLMC."""

import math

import numpy as np

from rhythmforest.model.alphabet import Alphabet, Letters, in_any_order
from rhythmforest.model.limits import (
    MAX_DEPTH,
    MAX_SYMBOLS,
    check_answer_size,
    number,
    whole_number,
)
from rhythmforest.model.sample import alphabet_for, read_symbols
from rhythmforest.model.saved import Arguments
from rhythmforest.model.single.tree import SingleTree
from rhythmforest.model.special import chi_square_95
from rhythmforest.model.symbols import Ints, Symbols, Texts
from rhythmforest.model.trees.pasts import Pasts
from rhythmforest.model.trees.seen import SeenTree
from rhythmforest.model.weights import divergence

_BLOCK = 2048  # nodes at a time


def fit_context(
    sequences: Texts,
    depth: int | None = None,
    cutoff: float | None = None,
    min_count: int = 2,
    trees: str = "rhythm",
    alphabet: Letters | None = None,
) -> SingleTree:
    """Grow every context seen `min_count` times, then drop leaves that gain at most `cutoff`.

    A leaf u·w gains Σ_a N(u·w, a) ln[P(a | u·w) / P(a | w)]. Leaves go one at a time, so a node
    may keep only some of its children. A context counts wherever its text has room for it.

    depth: the longest context; unless given, the most that is allowed.
    cutoff: unless given, that of a chi-square test at 5%, which is 4.74 for rhythm codes.
    trees, alphabet: as for `fit_forest`.
    """
    depth = whole_number("depth", MAX_DEPTH if depth is None else depth, 0, MAX_DEPTH)
    min_count = whole_number("min_count", min_count, 1)
    letters = alphabet_for(trees, alphabet)
    if cutoff is None:
        cutoff = chi_square_95(letters.size - 1) / 2
    cutoff = number("cutoff", cutoff, zero=True)
    texts, admissible = read_symbols(sequences, letters)
    counts = _prune(_grow(texts, depth, letters, cutoff), cutoff, min_count)
    settings: Arguments = {"depth": depth, "cutoff": cutoff, "min_count": min_count}
    return SingleTree("context", settings, sum(map(len, texts)), admissible, letters, counts)


def _grow(texts: list[Symbols], depth: int, alphabet: Alphabet, cutoff: float) -> SeenTree:
    """The tree of the contexts that occur often enough to gain more than `cutoff`.

    Blanks, an extra letter, go before each text, so that its early symbols have a full past. As in
    VLMC, a text's first symbol is never predicted.
    """
    blanks = np.full(depth, alphabet.size, np.uint8)
    padded = [np.concatenate([blanks, text])[1:] for text in texts]
    pasts = Pasts.of_texts(padded, depth, alphabet.size + 1)
    # A leaf gains at most N(u·w) ln[N(w) / N(u·w)], and that is at most N(w) / e.
    pasts.merge_rare(math.floor(min(cutoff, MAX_SYMBOLS) * math.e))
    return SeenTree(pasts, in_any_order(alphabet.letters + " "))


def _prune(seen: SeenTree, cutoff: float, min_count: int) -> dict[str, Ints]:
    """The counts of the kept nodes less those of their kept children, where any are left."""
    blank = seen.alphabet.size - 1
    parents = np.append(0, seen.forks[seen.parent_forks])
    nodes = np.flatnonzero(seen.totals >= min_count)
    totals = seen.totals[nodes]
    nodes = nodes[totals * np.log(seen.totals[parents[nodes]] / totals) > cutoff]
    blocks = np.array_split(nodes, 1 + len(nodes) // _BLOCK)
    gains = [divergence(seen.rows(block), seen.rows(parents[block])) for block in blocks]
    nodes = nodes[np.concatenate(gains) > cutoff]
    nodes = nodes[seen.oldest(nodes) != blank]
    kept = np.arange(len(parents)) == 0
    while len(nodes):
        kept[nodes] = True
        nodes = parents[nodes][~kept[parents[nodes]]]
    nodes = np.flatnonzero(kept)
    check_answer_size(len(nodes))

    rows = seen.rows(nodes)[:, :blank]
    left = rows.copy()
    np.subtract.at(left, nodes.searchsorted(parents[nodes[1:]]), rows[1:])
    order = seen.starts[nodes].argsort(kind="stable")
    used = order[left[order].any(axis=1)]
    return dict(zip(seen.names(nodes[used]), left[used], strict=True)) or {"": rows[0]}
