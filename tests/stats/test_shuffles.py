from itertools import permutations

import numpy as np
import pytest
from scipy.stats import chisquare

from rhythmforest.errors import InputError
from rhythmforest.stats import shuffles as module
from rhythmforest.stats.shuffles import Shuffles, critical_value, holm, share_reaching


def every(shuffles):
    return np.concatenate(list(shuffles.chunks()))


def test_few_shuffles_are_enumerated_once_each_and_the_observed_is_first():
    labels, blocks = np.array([2, 0, 1, 0, 1, 0, 0]), np.array([0, 0, 0, 0, 1, 1, 1])
    found = every(Shuffles(labels, blocks, 999, 0))
    expected = {a + b for a in permutations([2, 0, 1, 0]) for b in permutations([1, 0, 0])}
    assert sorted(map(tuple, found.tolist())) == sorted(expected)
    assert found[0].tolist() == labels.tolist()


def test_sampled_shuffles_stay_in_blocks_whatever_the_chunks(monkeypatch):
    shuffles = Shuffles(np.arange(20), np.arange(20) // 10, 999, 0)
    found = every(shuffles)
    assert len(np.unique(found, axis=0)) > 990
    assert (found // 10 == shuffles.blocks).all()
    monkeypatch.setattr(module, "CHUNK_CELLS", 150)
    monkeypatch.setattr(module, "MOST_STORED", 0)
    assert np.array_equal(every(shuffles), found)


def test_fewer_shuffles_are_the_first_of_more_whatever_was_drawn_before():
    def drawn(count, seed=0):
        return every(Shuffles(np.arange(20), np.arange(20) // 10, count, seed))

    other, few, many, again = drawn(999, seed=1), drawn(99), drawn(999), drawn(99)
    assert np.array_equal(few, many[:100])
    assert np.array_equal(few, again)
    assert not np.array_equal(other, many)


def test_sampled_shuffles_are_uniform():
    labels, blocks = np.array([0, 1, 2, *[0, 1] * 20]), np.array([0, 0, 0, *np.arange(40) // 2 + 1])
    found = every(Shuffles(labels, blocks, 23_999, 0))
    counts = np.unique(found[:, :5], axis=0, return_counts=True)[1]
    assert len(counts) == 12
    assert chisquare(counts).pvalue > 0.01


def test_a_tie_in_all_but_the_last_digits_is_a_tie():
    assert share_reaching(np.array([0.1 + 0.2, 0.3, 0.1, 0.2]), 0.1 + 0.2) == 0.5


@pytest.mark.parametrize("size", [20, 21, 70, 100, 10_000])
def test_significant_just_when_above_the_critical_value(size):
    null = np.arange(1.0, size + 1)
    assert np.array_equal(null > critical_value(null), share_reaching(null, null) <= 0.05)


def test_holm_and_shaffer():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])
    assert holm([0.04, 0.01, 0.03, 0.5], most_true=2) == pytest.approx([0.08, 0.02, 0.06, 0.5])


@pytest.mark.parametrize(("count", "seed"), [(0, 0), (10**9, 0), (999, -1)])
def test_bad_settings_are_refused(count, seed):
    with pytest.raises(InputError, match="must be a whole number"):
        Shuffles(np.array([0, 1]), np.array([0, 0]), count, seed)


@pytest.mark.parametrize(
    "blocks", [[[0, 1]] * 9, [[0, 1, 2]] * 4, [[0, 0, 1, 1, 1]], [[0, 1], [0, 1, 1], [0, 0, 1]]]
)
def test_the_shortcuts_give_the_plain_sums(blocks):
    labels = np.concatenate(blocks)
    numbers = np.repeat(np.arange(len(blocks)), [len(block) for block in blocks])
    shuffles = Shuffles(labels, numbers, 99, 0)
    columns = np.random.default_rng(0).random((len(labels), 3))
    batch = (next(shuffles.chunks()) == np.unique(labels)[:, None, None]) * 1.0
    members = np.eye(len(blocks))[numbers]
    assert shuffles.block_sums(columns) == pytest.approx(members.T @ columns)
    assert shuffles.block_sums(batch, axis=-1) == pytest.approx(batch @ members)
