from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.concordance.measures import MEASURES, SUMS, measure_sums, ratios, terms
from rhythmforest.model import as_sequences
from rhythmforest.stats import counting
from tests.concordance import naive


def sums_of(*texts):
    return measure_sums([as_sequences(codes)[0] for codes in texts])


@given(st.lists(naive.cut_codes, max_size=4))
def test_every_measure_equals_its_definition(texts):
    found = ratios(*terms(sums_of(*texts)))
    assert found.shape == (len(texts), len(MEASURES))
    for row, text in zip(found, texts, strict=True):
        expected = pytest.approx(naive.measures(text), nan_ok=True)
        assert dict(zip(MEASURES, row, strict=True)) == expected


def test_expected_clashes_are_the_mean_over_every_order_of_the_words():
    orders = ["".join(order) + "4" for order in permutations(["3", "21", "30", "201", "3"])]
    sums = dict(zip(SUMS, sums_of(*orders).T, strict=True))
    assert sums["expected_clashes"] == pytest.approx(sums["clashes"].mean())


def test_batches_do_not_change_the_sums(monkeypatch):
    texts = ["20103212104", "3304", "21", "", "0130214"]
    whole = sums_of(*texts)
    monkeypatch.setattr(counting, "_BATCH", 5)
    np.testing.assert_array_equal(sums_of(*texts), whole)
