import numpy as np
import pytest

from rhythmforest.model import count_contexts
from rhythmforest.stats.sampling.draws import Pool, Tally, affordable, common_size
from rhythmforest.stats.units import units_of
from tests.model.tables import dense
from tests.writing import Text, corpus


def all_units(texts):
    return units_of(corpus(texts))


def marked_pool(sizes):
    """Unit i writes only sentences of 3 and i zeros, so a sample shows who wrote it."""
    texts = [
        Text(str(i), "A", "", ("3" + "0" * i + "4") * (n // (i + 2))) for i, n in enumerate(sizes)
    ]
    return Pool(all_units(texts))


def shares(pool, draw):
    sentences = "".join("".join(map(str, piece)) for piece in pool.pieces(draw)).split("4")[:-1]
    lengths = np.array([len(sentence) + 1 for sentence in sentences])
    return np.bincount(lengths - 2, lengths, len(pool.units))


@pytest.mark.parametrize("depth", [0, 1, 3, 5, 8, 20])
def test_a_draw_of_everything_has_the_texts_own_counts(group, depth):
    texts = [*group("A", 3), Text("short", "A", "A0", "34")]
    pool = Pool(all_units(texts))
    (draw,) = pool.draws(sum(len(text.symbols) for text in texts), 1, seed=0)
    assert Tally(pool, depth)(draw) == count_contexts([text.symbols for text in texts], depth)


@pytest.mark.parametrize("n", [1, 2, 777, 3001])
def test_a_draw_has_exactly_n_symbols_in_whole_sentences(group, n):
    pool = Pool(all_units(group("A", 3)))
    (draw,) = pool.draws(n, 1, seed=0)
    pieces = pool.pieces(draw)
    assert sum(map(len, pieces)) == n
    assert all(piece[0] in (2, 3) for piece in pieces)
    assert all(piece[-1] == 4 for piece in pieces[:-1])
    counts, expected = Tally(pool, 3)(draw), count_contexts(pool.pieces(draw, past=3), 3)
    assert counts.n == n
    assert np.array_equal(dense(counts), dense(expected))


def test_authors_give_equally_until_they_run_out():
    pool = marked_pool([3000, 60_000, 60_000, 180_000])
    (draw,) = pool.draws(93_000, 1, seed=0)
    assert shares(pool, draw) == pytest.approx([3000, 30_000, 30_000, 30_000], abs=1100)
    assert shares(pool, draw.first(33_000))[1:] == pytest.approx([10_000] * 3, abs=1100)


def test_an_author_drawn_twice_gives_twice_as_much_but_nothing_twice(rng):
    pool = marked_pool([60_000] * 3)
    draw = pool.draw(45_000, rng, np.array([2, 0, 1]))
    assert sorted(shares(pool, draw)) == pytest.approx([0, 15_000, 30_000], abs=800)
    assert len(set(draw.blocks)) == len(draw.blocks)


def test_resampled_authors_always_supply_n(rng):
    pool = marked_pool([60, 60, 60_000])
    assert {pool.draw_resampled(10_000, rng).lengths.sum() for _ in range(30)} == {10_000}


def test_the_seed_decides_the_draw(group):
    pool = Pool(all_units(group("A", 3)))
    first, again, other = (pool.draws(2000, 1, seed)[0].blocks.tolist() for seed in (0, 0, 1))
    assert first == again != other


def size(**groups):
    texts = [Text(f"{g}{i}", g, "", "3" * n) for g, ns in groups.items() for i, n in enumerate(ns)]
    n, pools = common_size(all_units(texts).by_group)
    return n, list(pools)


def test_the_common_size_is_half_of_the_smaller_group():
    assert size(A=[1000] * 4, B=[1234] * 3) == (1800, ["A", "B"])


def test_a_very_short_author_does_not_shrink_it():
    assert size(A=[1000] * 4 + [5], B=[1000] * 9)[0] == 1600


def test_a_prolific_author_does_not_fill_it():
    assert size(A=[1000] * 9 + [91_000])[0] == 9500


def test_a_tiny_third_group_is_left_out_but_not_a_tiny_second():
    assert size(A=[4000], B=[5000], C=[30]) == (2000, ["A", "B"])
    assert size(A=[4000], C=[30]) == (15, ["A", "C"])


def test_only_deep_fits_on_many_symbols_get_fewer_draws():
    assert affordable(40, 5, 10**8) == affordable(40, 20, 50_000) == 40
    assert (affordable(40, 8, 10**6), affordable(40, 20, 10**6)) == (10, 3)
