import re

import numpy as np
import pytest
from rhythmforest.analyses.comparison.word_order import shuffled_counts
from rhythmforest.stats.texts import Text

from tests.stats.comparing import compare


def words_of(symbols):
    return re.findall("[23][01]*", "".join(map(str, symbols)))


def test_shuffled_counts_are_the_mean_over_real_shuffles(codes, rng):
    words = sorted(words_of(codes(100)))
    shuffles = (Text.of("", "", "", "".join(rng.permutation(words))) for _ in range(200))
    mean = np.mean([text.run_on_triples for text in shuffles], axis=0)
    (expected,) = shuffled_counts(Text.of("", "", "", "".join(words)).run_on_triples)
    assert expected == pytest.approx(mean, abs=2.5)


def test_a_change_of_shapes_is_kept_and_a_change_of_order_is_not(group):
    a, b = group("A", 10, 200), group("B", 10, 200)
    reordered = []
    for text in a:
        words = words_of(text.sequences[0])
        runs = (sorted(words[start : start + 4]) for start in range(0, len(words), 4))
        reordered.append(Text.of(text.text_id, "A", "", "".join(map("".join, runs))))
    assert compare(group("A", 10, 200, longer=0.8), b).kept_by_shuffling == pytest.approx(
        1, abs=0.15
    )
    assert compare(reordered, b).kept_by_shuffling == pytest.approx(0, abs=0.15)
