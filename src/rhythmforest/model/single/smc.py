"""The Smallest Maximizer Criterion (Galves, Galves, García, Garcia and Leonardi, 2012).

A real branch gains log likelihood in proportion to n, and a spurious one only like ln n. So in
resamples of two sizes, gain / size^0.9 rises with size for the first and falls for the second.
The criterion takes the smallest champion tree from which the next step's gain falls.
"""

import math
from itertools import pairwise

import numpy as np

from rhythmforest.errors import InputError
from rhythmforest.model.alphabet import Alphabet, Letters
from rhythmforest.model.counts import window_codes
from rhythmforest.model.limits import MAX_RESAMPLES, MAX_SMC_DEPTH, number, whole_number
from rhythmforest.model.sample import Sample, alphabet_for, depth_for, read_symbols
from rhythmforest.model.saved import Arguments
from rhythmforest.model.single.bic import LEAST_PENALTY, champion_path
from rhythmforest.model.single.tree import Champion, SingleTree
from rhythmforest.model.special import student_tail
from rhythmforest.model.symbols import Floats, Ints, Symbols, Texts, join
from rhythmforest.model.weights import max_log_likelihood

_SHARES = (0.3, 0.9)  # the two sizes of resample, against the sample's
_EXPONENT = 0.9
_FEWEST_SENTENCES = 10
_STRETCH = 50  # symbols that count as a sentence, in an alphabet that has none
_BLOCK = 128  # sentences at a time: their tables stay in the processor's cache


def fit_smc(
    sequences: Texts,
    depth: int | None = None,
    resamples: int = 200,
    seed: int = 0,
    alpha: float = 0.01,
    trees: str = "rhythm",
    alphabet: Letters | None = None,
) -> SingleTree:
    """Choose among the champion trees by resampling whole sentences.

    alpha: the level of the test that a gain falls. If none does, the largest champion is chosen.
    trees, alphabet: as for `fit_forest`.
    """
    depth = depth_for(sequences, depth, MAX_SMC_DEPTH)
    resamples = whole_number("resamples", resamples, 2, MAX_RESAMPLES)
    seed = whole_number("seed", seed, 0)
    alpha = number("alpha", alpha, 1)
    letters = alphabet_for(trees, alphabet)
    texts, admissible = read_symbols(sequences, letters)
    seen, n, _ = sample = Sample.of(texts, admissible, depth, letters)
    path = champion_path(sample, LEAST_PENALTY)
    if len(path) > 1:
        path = _test_steps(path, texts, depth, letters, resamples, np.random.default_rng(seed))
    passed = [tree for tree in path if tree.p_value is not None and tree.p_value < alpha]
    chosen = (passed[-1] if passed else path[0]).contexts
    settings: Arguments = {"depth": depth, "resamples": resamples, "seed": seed, "alpha": alpha}
    rows = dict(zip(chosen, seen.rows(seen.find(chosen).nodes), strict=True))
    return SingleTree("smc", settings, n, admissible, letters, rows, tuple(path))


def _test_steps(
    path: list[Champion],
    texts: list[Symbols],
    depth: int,
    alphabet: Alphabet,
    resamples: int,
    rng: "np.random.Generator",
) -> list[Champion]:
    def pasts(context: str) -> tuple[int, int]:
        """The range of the codes, newest symbol first, of the pasts that end in this context."""
        code, span = alphabet.encode(context[::-1]), alphabet.size ** (depth - len(context))
        return code * span, (code + 1) * span

    firsts = np.array([pasts(leaf)[0] for leaf in path[0].contexts])
    cells, bounds = _sentences(texts, firsts, depth, alphabet)
    if len(bounds) - 1 < _FEWEST_SENTENCES:
        pieces = "sentences" if alphabet.is_rhythm else f"stretches of {_STRETCH} symbols"
        raise InputError(
            f"the Smallest Maximizer Criterion resamples {pieces}, and needs at least "
            f"{_FEWEST_SENTENCES}, not {len(bounds) - 1}. Give more text, or use another method."
        )
    width = len(firsts) * alphabet.size
    occurs = np.bincount(cells, minlength=width) > 0
    cells = (occurs.cumsum() - 1)[cells]
    counts = np.zeros((width, len(_SHARES) * resamples), np.int64)
    counts[occurs] = np.hstack([_resample(cells, bounds, s, resamples, rng) for s in _SHARES])
    by_leaf = counts.reshape(len(firsts), alphabet.size, -1)
    running = np.pad(by_leaf.cumsum(axis=0), ((1, 0), (0, 0), (0, 0)))
    scale = np.maximum(running[-1].sum(axis=0), 1) ** _EXPONENT

    def log_likelihood(contexts: set[str]) -> Floats:
        starts, stops = firsts.searchsorted(sorted(map(pasts, contexts))).T
        result: Floats = max_log_likelihood((running[stops] - running[starts]).mT).sum(axis=0)
        return result

    tested = path[:1]
    for larger, smaller in pairwise(path):
        before, after = set(smaller.contexts), set(larger.contexts)
        gains = (log_likelihood(after - before) - log_likelihood(before - after)) / scale
        tested.append(smaller._replace(p_value=welch_p(gains[:resamples], gains[resamples:])))
    return tested


def _sentences(
    texts: list[Symbols], firsts: Ints, depth: int, alphabet: Alphabet
) -> tuple[Ints, Ints]:
    """The cell (leaf and symbol) of each predicted symbol, and the sentences' bounds."""
    # In a fixed order, so that the order in which texts are given changes no draw.
    texts = sorted((text for text in texts if len(text) > depth), key=np.ndarray.tobytes)
    pasts = [window_codes(text[:-1], depth, alphabet.size, newest_first=True) for text in texts]
    following = join([text[depth:] for text in texts])
    codes, possible = np.concatenate(pasts), alphabet.size**depth
    if possible < len(codes):  # looking up is several times faster than searching
        leaves = firsts.searchsorted(np.arange(possible), "right").take(codes)
    else:
        leaves = firsts.searchsorted(codes, "right")
    cells = (leaves - 1) * alphabet.size + following
    if alphabet.is_rhythm:
        ends = following == alphabet.sentence_end
    else:
        ends = np.arange(1, len(following) + 1) % _STRETCH == 0
    ends[np.cumsum([len(text) - depth for text in texts]) - 1] = True
    return cells, np.concatenate([[0], np.flatnonzero(ends) + 1])


def _resample(
    cells: Ints, bounds: Ints, share: float, resamples: int, rng: "np.random.Generator"
) -> Floats:
    """The cells' counts in each resample, which holds on average this share of the sentences.

    The bootstrap is balanced: equally many copies of every sentence are dealt out at random
    among the resamples. That makes their mean, and so the chosen tree, depend less on the seed.
    """
    copies, width = round(share * resamples), cells.max() + 1
    counts = np.zeros((width, resamples))
    for start in range(0, len(bounds) - 1, _BLOCK):
        block = bounds[start : start + _BLOCK + 1]
        sentences = np.arange(len(block) - 1)
        receivers = rng.integers(resamples, size=(len(sentences), copies))
        receivers += sentences[:, None] * resamples
        places = np.repeat(sentences * width, np.diff(block)) + cells[block[0] : block[-1]]
        own = _tabulate(places, len(sentences), width)
        counts += own.T @ _tabulate(receivers.ravel(), len(sentences), resamples)
    return counts


def _tabulate(places: Ints, rows: int, width: int) -> Floats:
    """How often each place of a table is named. Floats multiply fast, and whole ones exactly."""
    return np.bincount(places, minlength=rows * width).reshape(rows, width).astype(np.float64)


def welch_p(a: Floats, b: Floats) -> float:
    """The p-value of Welch's t-test that the mean of `a` is greater than that of `b`."""
    difference = float(a.mean() - b.mean())
    spread_a, spread_b = (float(x.var(ddof=1)) / len(x) for x in (a, b))
    spread = spread_a + spread_b
    if not spread:
        return float(difference <= 0)
    share = spread_a / spread
    freedom = 1 / (share**2 / (len(a) - 1) + (1 - share) ** 2 / (len(b) - 1))
    tail = student_tail(abs(difference) / math.sqrt(spread), freedom)
    return tail if difference > 0 else 1 - tail
