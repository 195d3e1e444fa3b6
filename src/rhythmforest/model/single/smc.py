"""The Smallest Maximizer Criterion (Galves, Galves, García, Garcia and Leonardi, 2012).

A real branch gains log likelihood in proportion to n, and a spurious one only like ln n. So in
resamples of two sizes, gain / size^0.9 rises with size for the first and falls for the second.
The criterion takes the smallest champion tree from which the next step's gain falls.
"""

from bisect import bisect_left
from collections.abc import Set
from itertools import pairwise

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.model.counts import count_contexts
from rhythmforest.model.estimators import max_log_likelihood
from rhythmforest.model.limits import MAX_RESAMPLES, MAX_SMC_DEPTH, number, whole_number
from rhythmforest.model.sample import depth_for, read_texts
from rhythmforest.model.single.bic import LEAST_PENALTY, champion_path
from rhythmforest.model.single.tree import Champion, SingleTree
from rhythmforest.model.single.welch import welch_p
from rhythmforest.model.symbols import SENTENCE_END, Floats, Ints, Symbols, Texts, join
from rhythmforest.model.trees.seen import SeenTree
from rhythmforest.model.windows import reverse_codes, window_codes

_SHARES = (0.3, 0.9)  # the two sizes of resample, against the sample's
_EXPONENT = 0.9
_FEWEST_SENTENCES = 10
_BLOCK = 1024  # sentences at a time


def fit_smc(
    sequences: Texts,
    depth: int | None = None,
    resamples: int = 200,
    seed: int = 0,
    alpha: float = 0.01,
    trees: str = "rhythm",
) -> SingleTree:
    """Choose among the champion trees by resampling whole sentences.

    alpha: the level of the test that a gain falls. If none does, the largest champion is chosen.
    trees: "all" lifts the demand that the texts be admissible.
    """
    depth = depth_for(sequences, depth, MAX_SMC_DEPTH)
    resamples = whole_number("resamples", resamples, 2, MAX_RESAMPLES)
    seed = whole_number("seed", seed, 0)
    alpha = number("alpha", alpha, 1)
    texts, admissible = read_texts(sequences, trees)
    counts = count_contexts(texts, depth)
    seen = SeenTree(counts)
    path = champion_path(seen, counts.n, LEAST_PENALTY)
    if len(path) > 1:
        path = _test_steps(path, texts, depth, resamples, np.random.default_rng(seed))
    passed = [tree for tree in path if tree.p_value is not None and tree.p_value < alpha]
    chosen = passed[-1] if passed else path[0]
    settings = {"depth": depth, "resamples": resamples, "seed": seed, "alpha": alpha}
    rows = {context: seen.row(context) for context in chosen.contexts}
    return SingleTree("smc", settings | {"trees": trees}, counts.n, admissible, rows, tuple(path))


def _test_steps(
    path: list[Champion], texts: list[Symbols], depth: int, resamples: int, rng: np.random.Generator
) -> list[Champion]:
    # Newest symbol first and in order, the leaves below any node are neighbours.
    leaves = [context[::-1] for context in path[0].contexts]
    cells, bounds = _sentences(texts, leaves, depth)
    if len(bounds) - 1 < _FEWEST_SENTENCES:
        raise InputError(
            f"the Smallest Maximizer Criterion resamples sentences, and needs at least "
            f"{_FEWEST_SENTENCES}, not {len(bounds) - 1}. Give more text, or use another method."
        )
    drawn = [_resample(cells, bounds, 5 * len(leaves), share, resamples, rng) for share in _SHARES]
    counts = np.concatenate(drawn).astype(np.int64).reshape(-1, len(leaves), 5)
    totals = np.pad(counts.cumsum(axis=1), ((0, 0), (1, 0), (0, 0)))
    scale = np.maximum(totals[:, -1].sum(axis=1), 1) ** _EXPONENT

    def log_likelihood(contexts: Set[str]) -> Floats:
        nodes = sorted(context[::-1] for context in contexts)
        starts, stops = ([bisect_left(leaves, node + end) for node in nodes] for end in ("", "5"))
        result: Floats = max_log_likelihood(totals[:, stops] - totals[:, starts]).sum(axis=1)
        return result

    tested = path[:1]
    for larger, smaller in pairwise(path):
        before, after = set(smaller.contexts), set(larger.contexts)
        gains = (log_likelihood(after - before) - log_likelihood(before - after)) / scale
        tested.append(smaller._replace(p_value=welch_p(gains[:resamples], gains[resamples:])))
    return tested


def _sentences(texts: list[Symbols], leaves: list[str], depth: int) -> tuple[Ints, Ints]:
    """Each predicted symbol as 5 · (its leaf's number) + itself, and the sentences' bounds."""
    # In a fixed order, so that the order in which texts are given changes no draw.
    texts = sorted((text for text in texts if len(text) > depth), key=np.ndarray.tobytes)
    firsts = [int(leaf.ljust(depth, "0"), 5) for leaf in leaves]
    leaf_of = np.searchsorted(firsts, reverse_codes(np.arange(5**depth), depth), "right") - 1
    cell_of = (5 * leaf_of[:, None] + np.arange(5)).ravel()
    cells = cell_of[np.concatenate([window_codes(text, depth + 1) for text in texts])]
    ends = join([text[depth:] for text in texts]) == SENTENCE_END
    ends[np.cumsum([len(text) - depth for text in texts]) - 1] = True
    return cells, np.concatenate([[0], np.flatnonzero(ends) + 1])


def _resample(
    cells: Ints, bounds: Ints, width: int, share: float, resamples: int, rng: np.random.Generator
) -> Floats:
    """The cells' counts in each resample, which holds on average this share of the sentences.

    The bootstrap is balanced: equally many copies of every sentence are dealt out at random
    among the resamples. That makes their mean, and so the chosen tree, depend less on the seed.
    """
    copies = round(share * resamples)
    counts = np.zeros((resamples, width))
    for start in range(0, len(bounds) - 1, _BLOCK):
        block = bounds[start : start + _BLOCK + 1]
        size = len(block) - 1
        receivers = rng.integers(resamples, size=size * copies)
        dealt = _tabulate(np.full(size, copies), receivers, resamples)
        counts += dealt.T @ _tabulate(np.diff(block), cells[block[0] : block[-1]], width)
    return counts


def _tabulate(lengths: Ints, values: Ints, width: int) -> Floats:
    """A row of counts for each run of values. Floats multiply fast, and whole ones exactly."""
    places = np.repeat(np.arange(len(lengths)) * width, lengths) + values
    return np.bincount(places, minlength=len(lengths) * width).reshape(-1, width).astype(np.float64)
