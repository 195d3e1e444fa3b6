from statistics import fmean

import numpy as np
import pytest

from rhythmforest.inference import Text, author_tables


@pytest.mark.parametrize("sentences", [5, 50, 1000])
def test_samples_of_one_source_are_at_no_distance(group, sentences):
    rows = author_tables(group("A", 30, sentences))["distances"]
    uncorrected = fmean(row["uncorrected"] for row in rows)
    assert fmean(row["distance"] for row in rows) < 0.15 * uncorrected
    assert abs(fmean(row["squared"] for row in rows)) < 0.15 * uncorrected**2


def test_a_real_distance_does_not_depend_on_size(group):
    def between(sentences):
        rows = author_tables(group("A", 8, sentences, longer=1) + group("B", 8, sentences))
        return fmean(r["squared"] for r in rows["distances"] if r["group"] != r["other_group"])

    assert between(30) == pytest.approx(between(1000), rel=0.2)


def test_the_map_parts_two_sources_and_a_tiny_text_does_not_turn_it(group):
    texts = [*group("A", 5, 300, longer=1), *group("B", 5, 300), Text.of("t", "C", "", ["3334"])]
    places = author_tables(texts)["map"]
    a, b = ([row["x"] for row in places if row["group"] == name] for name in "AB")
    assert abs(fmean(a) - fmean(b)) > 3 * max(np.ptp(a), np.ptp(b))


def test_many_units_keep_their_nearest_five(group):
    texts = group("A", 150, 4) + group("B", 150, 4)
    rows = author_tables(texts)["distances"]
    assert [row["rank"] for row in rows] == [1, 2, 3, 4, 5] * 300
    assert all(row["unit"] != row["other_unit"] for row in rows)
