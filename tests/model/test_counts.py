from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest import InputError
from rhythmforest.model import MAX_DEPTH, Counts, count_contexts, sum_counts
from tests.model import truth

TEXTS = st.lists(st.text("01234", max_size=40), max_size=6)
DEPTHS = st.integers(0, 4) | st.integers(0, MAX_DEPTH)


def arrays(texts):
    return [np.array(list(map(int, text)), np.uint8) for text in texts]


def assert_counted(counts, texts):
    width = counts.depth + 1
    windows = Counter(text[i : i + width] for text in texts for i in range(len(text) - width + 1))
    expected = sorted((int(window, 5), times) for window, times in windows.items())
    assert list(zip(counts.windows.tolist(), counts.counts.tolist(), strict=True)) == expected
    assert counts.n == sum(map(len, texts))
    assert counts.windows.dtype == counts.counts.dtype == np.int64


@given(TEXTS, DEPTHS)
def test_texts_of_any_lengths_in_any_order(texts, depth):
    assert_counted(count_contexts(arrays(texts), depth), texts)


@pytest.mark.parametrize("depth", [0, 2, 3, 5, 6, 8, 12, 13, 20])
def test_long_texts_with_the_largest_codes(depth):
    texts = [truth.prose(8000), "21", "4" * 30]
    assert len(texts[0]) > 2**17, "more than one block"
    assert_counted(count_contexts(texts, depth), texts)


@pytest.mark.parametrize("extra", range(-1, 7))
def test_the_last_symbols_of_a_long_text(extra):
    text = ("2103420010" * 14_000)[: 2**17 + extra]
    assert_counted(count_contexts(text, 3), [text])


@given(st.lists(st.tuples(st.text("01234", max_size=60), st.integers(0, 3)), min_size=1), DEPTHS)
def test_counts_add_up(weighted, depth):
    texts, weights = zip(*weighted, strict=True)
    parts = [count_contexts(text, depth) for text in texts]
    assert_counted(sum_counts(iter(parts)), texts)
    assert_counted(sum_counts(parts, weights), [t for t, times in weighted for _ in range(times)])


def test_saved_and_loaded(tmp_path):
    counts = count_contexts(truth.prose(20), 4)
    np.savez(tmp_path / "counts.npz", **vars(counts))
    with np.load(tmp_path / "counts.npz") as saved:
        loaded = Counts(**saved)
    assert loaded == counts
    assert type(loaded.n) is type(loaded.depth) is int


ONE = count_contexts("21034", 1)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sum_counts([]), "one depth"),
        (lambda: sum_counts([ONE, count_contexts("34", 2)]), "one depth"),
        (lambda: sum_counts([ONE], [1, 2]), "weights"),
        (lambda: sum_counts([ONE], [0.5]), "whole numbers"),
        (lambda: sum_counts([ONE], [-1]), "whole numbers"),
        (lambda: sum_counts([ONE], [10**15]), "n must be"),
        (lambda: count_contexts("34", 21), "from 0 to 20"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(InputError, match=message):
        call()
