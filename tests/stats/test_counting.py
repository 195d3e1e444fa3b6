from collections import Counter
from itertools import pairwise, permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.model import RHYTHM, as_sequences
from rhythmforest.stats.counting import HEADS, TAILS, count_texts

WORD = st.sampled_from(["3", "34", "30", "3004", "21", "214", "2010", "200104"])
SHAPES = st.sampled_from(["3", "30", "300", "3000", "21", "210", "201", "20010", "2000100"])


def counted(column, *texts):
    return count_texts([as_sequences(text)[0] for text in texts])[column]


@given(st.lists(WORD, min_size=3, max_size=5).map("".join))
def test_looped_counts_are_those_of_the_syllables_in_a_ring(written):
    ring = written.replace("4", "")
    expected = Counter((ring * 2)[start : start + 3] for start in range(len(ring)))
    _, counts = counted("looped", "2104", written)
    assert {RHYTHM.decode(t, 3): n for t, n in enumerate(counts.tolist()) if n} == expected


@pytest.mark.parametrize("written", ["2103020", "10302104"])
def test_a_text_cut_inside_a_word_is_not_looped(written):
    assert np.array_equal(counted("looped", written), counted("run_on", written))


def junctions(words):
    table = np.zeros((TAILS, HEADS))
    for first, second in pairwise(word.replace("3", "1") for word in words):
        table[min(len(first) - first.index("1") - 1, 2), min(second.index("1"), 3)] += 1
    return table.ravel()


@given(st.lists(st.lists(SHAPES, min_size=1, max_size=6), min_size=1, max_size=3))
def test_expected_junctions_are_the_mean_over_every_order_of_the_inner_words(sentences):
    observed, expected = np.zeros((2, TAILS * HEADS))
    for first, *inner, last in (words for words in sentences if len(words) >= 4):
        observed += junctions([first, *inner, last])
        orders = [junctions([first, *order, last]) for order in permutations(inner)]
        expected += np.mean(orders, axis=0)
    written = "".join("".join(words) + "4" for words in sentences)
    _, found = counted("junctions", "330321214", written)
    assert found == pytest.approx(np.array([observed, expected]))
