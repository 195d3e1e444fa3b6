from rhythmforest.stats.sampling.sizes import affordable, common_size
from rhythmforest.stats.texts import Text

from rhythmforest.stats.units import group_units


def size(**groups):
    texts = [
        Text.of(f"{g}{i}", g, "", ["3" * n]) for g, ns in groups.items() for i, n in enumerate(ns)
    ]
    return common_size(group_units(texts))


def test_half_of_the_smaller_group():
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
