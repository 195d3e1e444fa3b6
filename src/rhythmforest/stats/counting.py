"""The counts that the tests start from, for many texts at once. Each has a row for each text."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from rhythmforest.model import RHYTHM, SENTENCE_END, Array, Floats, Ints, Symbols, window_codes

TRIPLES = RHYTHM.size**3
# A junction is the syllables after one stress (0, 1, 2 or more) and before the next (0 to 3+).
TAILS, HEADS = 3, 4
FEWEST_WORDS = 4  # in a sentence: with fewer, there is only one order of its inner words
_BATCH = 200_000  # symbols at a time, so that the work stays in the processor's cache


def in_batches(count: Callable[[Sequence[Symbols]], Array], texts: Sequence[Symbols]) -> Array:
    """The rows that `count` gives, for a few texts at a time."""
    batches = np.cumsum([len(text) + TRIPLES for text in texts], dtype=np.int64) // _BATCH
    edges = [0, *(np.flatnonzero(np.diff(batches)) + 1).tolist(), len(texts)]
    return np.concatenate([count(texts[a:b]) for a, b in pairwise(edges)])


def run_on(symbols: Symbols) -> Symbols:
    """The codes with every sentence end deleted."""
    return symbols.compress(symbols != SENTENCE_END)


def seam(syllables: Symbols, depth: int) -> Symbols:
    """The last and then the first `depth` of run-on codes; nothing if either end cuts a word.

    Without its seam a text lacks the word that would follow its last, and some hundreds of very
    short texts differ from longer ones for that alone.
    """
    ending = syllables[-32:].tobytes().rstrip(b"\0")[-1:]  # the last symbol that is not 0
    if len(syllables) <= depth or syllables[0] not in (2, 3) or ending == b"\2":
        return syllables[:0]
    return np.concatenate([syllables[-depth:], syllables[:depth]])


def count_windows(texts: Sequence[Symbols], width: int = 3, windows: Ints | None = None) -> Array:
    """How often each run of `width` symbols occurs, shape (texts, runs); by default, each triple.

    A run is numbered in base 5, with its oldest symbol first. `windows`, if given, has the numbers
    of all that occur, and only those get a column.
    """
    count = RHYTHM.size**width if windows is None else len(windows)
    columns = np.arange(RHYTHM.size**width)
    if windows is not None:
        columns[windows] = np.arange(count)

    def tally(part: Sequence[Symbols]) -> Array:
        offsets = np.repeat(np.arange(len(part)) * count, [len(text) for text in part])
        runs = window_codes(np.concatenate([np.zeros(0, np.uint8), *part]), width)
        is_inside = offsets[: len(runs)] == offsets[width - 1 :]
        places = (offsets[: len(runs)] + columns.take(runs))[is_inside]
        return (
            np.bincount(places, minlength=len(part) * count)
            .reshape(len(part), count)
            .astype(np.int32)
        )

    return in_batches(tally, texts)


def count_junctions(texts: Sequence[Symbols]) -> Floats:
    """The junctions of prosodic words as observed, and as expected, shape (texts, 2, 12).

    They are expected if each sentence keeps its first and last word, and has the others in random
    order. Column 0 is a clash. docs/comparing.md has the formula.
    """
    end = np.array([SENTENCE_END], np.uint8)
    symbols = np.concatenate([end, *(part for text in texts for part in (text, end))])
    places = np.flatnonzero(symbols)
    kinds, gaps = symbols[places], np.diff(places)
    stresses = np.flatnonzero((kinds == 3) | (kinds == 1) & (np.roll(kinds, 1) == 2))
    sentences = np.cumsum(kinds == SENTENCE_END)[stresses]
    is_long = np.bincount(sentences)[sentences] >= FEWEST_WORDS
    stresses, sentences = stresses[is_long], sentences[is_long]
    tails = np.minimum(gaps[stresses] - 1, TAILS - 1)
    heads = np.where(kinds[stresses] == 3, 0, np.minimum(gaps[stresses - 1], HEADS - 1))

    is_first = np.diff(sentences, prepend=-1) > 0
    is_last, sentences = np.roll(is_first, -1), np.cumsum(is_first) - 1
    count = int(is_first.sum())

    def tally(pairs: Ints, where: Array) -> Ints:
        cells = (pairs * count + sentences)[where]
        return np.bincount(cells, minlength=TAILS * HEADS * count).reshape(TAILS, HEADS, count)

    observed = tally(tails * HEADS + np.roll(heads, -1), ~is_last)
    shapes = tally(tails * HEADS + heads, ~is_first & ~is_last)
    inner_tails, inner_heads = shapes.sum(axis=1, keepdims=True), shapes.sum(axis=0)
    first_tail = np.arange(TAILS)[:, None, None] == tails[is_first]
    last_head = np.arange(HEADS)[:, None] == heads[is_last]
    pairs = (inner_tails + first_tail) * inner_heads + inner_tails * last_head - shapes
    expected = pairs / inner_heads.sum(axis=0)

    text_ends = np.cumsum([len(text) + 1 for text in texts])
    owners = np.searchsorted(text_ends, places[stresses[is_first]])
    by_sentence = np.vstack([observed, expected]).reshape(2 * TAILS * HEADS, count)
    return sum_rows(by_sentence.T, owners, len(texts)).reshape(-1, 2, TAILS * HEADS)


def count_texts(texts: Sequence[Symbols]) -> dict[str, Array]:
    """The columns of a corpus that hold these counts.

    `looped` has the run-on triples of a text whose end is joined to its start.
    """
    syllables = [run_on(text) for text in texts]
    within = count_windows(syllables)
    return {
        "size": np.array([len(text) for text in texts], np.int64),
        "triples": count_windows(texts),
        "run_on": within,
        "looped": within + count_windows([seam(text, 2) for text in syllables]),
        "junctions": in_batches(count_junctions, texts),
    }


def sum_rows(rows: Array, owners: Ints, count: int) -> Array:
    """For each of `count` owners, the sum of its rows. A row whose owner is -1 is left out."""
    order = np.argsort(owners, kind="stable")[np.count_nonzero(owners < 0) :]
    starts = np.flatnonzero(np.diff(owners[order], prepend=-1))
    sums = np.zeros((count, *rows.shape[1:]), rows.dtype)
    is_one_each = len(starts) == len(order)
    sums[owners[order[starts]]] = (
        rows[order] if is_one_each else np.add.reduceat(rows[order], starts)
    )
    return sums


def frequencies(counts: Array) -> Floats:
    """Each row as shares of its sum; a row of zeros stays so."""
    return np.asarray(counts / np.maximum(counts.sum(axis=-1, keepdims=True), 1))
