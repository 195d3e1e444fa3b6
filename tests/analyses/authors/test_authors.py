import numpy as np
import pytest
from rhythmforest.stats.texts import Text

from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.sampling import sizes
from tests.analyses.computing import computing

compute = computing("authors")


def table(name, texts):
    return compute(Corpus("", texts))[name]


@pytest.mark.parametrize("sentences", [5, 50, 1000])
def test_samples_of_one_source_are_at_no_distance(group, sentences):
    means = table("distances", group("A", 30, sentences)).mean(numeric_only=True)
    assert means["distance"] < 0.15 * means["uncorrected"]
    assert abs(means["squared"]) < 0.15 * means["uncorrected"] ** 2


def test_a_real_distance_does_not_depend_on_size(group):
    def between(sentences):
        texts = group("A", 8, sentences, longer=1) + group("B", 8, sentences)
        return table("distances", texts).query("group != other_group")["squared"].mean()

    assert between(30) == pytest.approx(between(1000), rel=0.2)


def test_the_map_parts_two_sources_and_a_tiny_text_does_not_turn_it(group):
    texts = [*group("A", 5, 300, longer=1), *group("B", 5, 300), Text.of("t", "C", "", ["3334"])]
    x = table("map", texts).set_index("group")["x"]
    assert abs(x["A"].mean() - x["B"].mean()) > 3 * max(np.ptp(x["A"]), np.ptp(x["B"]))


def test_many_units_keep_the_nearest_five_of_the_full_table(group, monkeypatch):
    texts = group("A", 20, 30, style=1) + group("B", 20, 30, style=1)
    full = table("distances", texts).sort_values("squared").groupby("unit").head(5)
    monkeypatch.setattr("rhythmforest.analyses.authors.compute.MAX_FULL_TABLE", 39)
    monkeypatch.setattr("rhythmforest.analyses.authors.compute.PAIRS_AT_ONCE", 100)
    nearest = table("distances", texts)
    assert nearest["rank"].tolist() == [1, 2, 3, 4, 5] * 40
    assert set(nearest["unit"] + nearest["other_unit"]) == set(full["unit"] + full["other_unit"])


def test_very_many_units_are_set_against_each_groups_longest(group, monkeypatch):
    monkeypatch.setattr(sizes, "MOST_CANDIDATES", 4)
    texts = group("A", 110, 4) + group("B", 110, 4)
    rows = table("distances", texts)
    assert (rows["unit"].nunique(), rows["other_unit"].nunique()) == (220, 8)
    assert (rows["unit"] != rows["other_unit"]).all()


def test_the_first_axis_is_named_after_the_patterns_that_part_the_sources(group):
    tables = compute(Corpus("", group("A", 5, 300, longer=1) + group("B", 5, 300)))
    ends = tables["map_axes"].query("axis == 'x'").set_index("end")["context"]
    longer_end = "high" if tables["map"].query("group == 'A'")["x"].mean() > 0 else "low"
    assert "20" in ends[longer_end] or "01" in ends[longer_end]
    assert "21" in ends.drop(longer_end).item()


def test_an_author_with_a_habit_stands_out_by_it(group, codes):
    odd = Text.of("odd", "A", "Odd", [codes(300, longer=1)])
    texts = [*group("A", 6, 300), odd, *group("B", 3, 300, longer=1)]
    rows = table("author_contexts", texts)
    top = rows.loc[rows["deviations"].abs().idxmax()]
    assert (top["unit"], top["rank"], top["others"]) == ("Odd", 1, 6)
    assert set(rows["group"]) == {"A"}  # two others show too little of how a group varies

    def rate(text):
        run_on = "".join(map(str, text.sequences[0])).replace("4", "")
        triples = [run_on[i : i + 3] for i in range(len(run_on) - 2)]
        return np.mean([t[2] == top["symbol"] for t in triples if t[:2] == top["context"]])

    assert top["rate"] == pytest.approx(rate(odd))
    assert top["others_mean"] == pytest.approx(np.mean([rate(text) for text in texts[:6]]))
