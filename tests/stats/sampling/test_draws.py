import numpy as np
import pytest
from rhythmforest.stats.texts import Text

from rhythmforest.model import count_contexts
from rhythmforest.stats.sampling.draws import Pool, Tally
from rhythmforest.stats.units import all_units


def marked_pool(sizes):
    """Unit i writes only sentences of 3 and i zeros, so a sample shows who wrote it."""
    texts = [
        Text.of(str(i), "A", "", [("3" + "0" * i + "4") * (n // (i + 2))])
        for i, n in enumerate(sizes)
    ]
    return Pool(all_units(texts))


def shares(pool, draw):
    sentences = "".join("".join(map(str, piece)) for piece in pool.pieces(draw)).split("4")[:-1]
    lengths = np.array([len(sentence) + 1 for sentence in sentences])
    return np.bincount(lengths - 2, lengths, len(pool.units))


@pytest.mark.parametrize("depth", [0, 1, 3, 5, 8, 20])
def test_a_draw_of_everything_has_the_texts_own_counts(group, depth):
    texts = [*group("A", 3), Text.of("short", "A", "A0", ["34", "", "304"])]
    pool = Pool(all_units(texts))
    (draw,) = pool.draws(sum(text.n for text in texts), 1, seed=0)
    assert Tally(pool, depth)(draw) == count_contexts(
        [s for t in texts for s in t.sequences], depth
    )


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
    assert np.array_equal(counts.dense(), expected.dense())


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
