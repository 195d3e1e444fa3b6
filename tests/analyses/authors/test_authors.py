from dataclasses import replace

import numpy as np
import pytest

from rhythmforest.analyses.authors import compute
from rhythmforest.analyses.authors.placement import place_samples
from rhythmforest.report.outline import Outline, Subject
from tests.analyses.computing import computed, rate
from tests.report.pages import figure_text, markup, page_of, shown
from tests.writing import Text


def table(name, texts):
    return computed(compute.map_authors, texts)[name]


def sample(name, symbols, **columns):
    return Text(name, "", "", symbols, columns, "sample")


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
    texts = [*group("A", 5, 300, longer=1), *group("B", 5, 300), Text("t", "C", "", "3334")]
    x = table("map", texts).set_index("group")["x"]
    assert abs(x["A"].mean() - x["B"].mean()) > 3 * max(np.ptp(x["A"]), np.ptp(x["B"]))


def test_many_units_keep_the_nearest_five_of_the_full_table(group, monkeypatch):
    texts = group("A", 20, 30, style=1) + group("B", 20, 30, style=1)
    full = table("distances", texts).sort_values("squared").groupby("unit").head(5)
    monkeypatch.setattr(compute, "MAX_FULL_TABLE", 39)
    monkeypatch.setattr(compute, "PAIRS_AT_ONCE", 100)
    nearest = table("distances", texts)
    assert nearest["rank"].tolist() == [1, 2, 3, 4, 5] * 40
    assert set(nearest["unit"] + nearest["other_unit"]) == set(full["unit"] + full["other_unit"])


def test_of_very_many_units_each_groups_longest_are_mapped(group, monkeypatch):
    monkeypatch.setattr(compute, "MOST_MAPPED", 8)
    texts = group("A", 20, 4) + group("B", 20, 4)
    mapped = table("map", texts).groupby("group")["n"].apply(sorted).tolist()
    assert mapped == [sorted(len(t.symbols) for t in own)[-4:] for own in (texts[:20], texts[20:])]


def test_the_first_axis_is_named_after_the_patterns_that_part_the_sources(group):
    tables = computed(compute.map_authors, group("A", 5, 300, longer=1) + group("B", 5, 300))
    ends = tables["map_axes"].query("axis == 'x'").set_index("end")["context"]
    longer_end = "high" if tables["map"].query("group == 'A'")["x"].mean() > 0 else "low"
    assert "20" in ends[longer_end] or "01" in ends[longer_end]
    assert "21" in ends.drop(longer_end).item()


def test_an_author_with_a_habit_stands_out_by_it(group, codes):
    odd = Text("odd", "A", "Odd", codes(300, longer=1))
    texts = [*group("A", 6, 300), odd, *group("B", 3, 300, longer=1)]
    rows = table("author_contexts", texts)
    top = rows.loc[rows["deviations"].abs().idxmax()]
    assert (top["unit"], top["rank"], top["others"]) == ("Odd", 1, 6)
    assert set(rows["group"]) == {"A"}  # two others show too little of how a group varies
    rates = [rate(text, top["context"] + top["symbol"]) for text in texts[:7]]
    assert [top["rate"], top["others_mean"]] == pytest.approx([rates[6], np.mean(rates[:6])])


def test_an_axis_is_glossed_by_the_measure_that_follows_it():
    units = [{"group": "A", "unit": str(i), "n": 9, "x": i, "y": i % 2} for i in range(8)]
    measures = [{"word_length": 3 - i / 10, "clash": 0.1, "lapse": i % 3} for i in range(8)]
    tables = {
        "map": [unit | {"x_share": 0.6, "y_share": 0.2} for unit in units],
        "map_axes": [
            {"axis": a, "end": e, "context": "210"} for a in "xy" for e in ("low", "high")
        ],
        "unit_measures": [unit | own for unit, own in zip(units, measures, strict=True)],
    }
    text = shown("authors", tables)
    assert (
        "Further left, the measure “syllables per prosodic word” rises (correlation 1.00)" in text
    )
    assert text.count("the measure “") == 1


def test_every_dot_has_its_name_and_page_and_the_map_points_to_the_true_distances(group):
    texts = group("A", 3) + group("B", 3)
    subjects = [Subject("author", f"author-{t.author}", "A", t.author, t.author) for t in texts]
    page = page_of(
        "authors", computed(compute.map_authors, texts), outline=Outline(subjects=subjects)
    )
    for text in texts:
        assert f"<title>{text.author}</title>" in figure_text(page, "author-map")
        assert f'href="../authors/{text.author}.html"' in figure_text(page, "author-map")
    assert "see the table of true distances" in markup(page)
    assert markup(page).partition('data-table="distances"')[2].count("<tr>") == 1 + 15


@pytest.mark.parametrize(("deviations", "told"), [(-2.5, "follows 31.0% of"), (1.5, "None does")])
def test_an_authors_page_tells_only_the_contexts_that_stand_out(deviations, told):
    row = {"group": "A", "unit": "Ana", "context": "21", "symbol": "0", "rate": 0.31, "others": 5}
    tables = {"author_contexts": [{**row, "others_mean": 0.4, "deviations": deviations}]}
    assert told in shown("author", tables, subject={"variety": "A", "author": "Ana", "unit": "Ana"})


def test_a_sample_is_placed_with_the_accuracy_at_its_length(group, codes):
    samples = [sample("long", codes(100, 0.6)[:2048]), sample("short", codes()[:30])]
    samples += [sample("empty", ""), sample("foreign", codes(), text_language="en")]
    texts = group("A", 12, 300, 0.6) + group("B", 12, 300)
    placements, accuracy = computed(place_samples, texts + samples).values()
    best = placements.query("level == 'group' and rank == 1").set_index("sample")
    by_length = accuracy.fillna({"n": 0}).set_index("n")["accuracy"]
    assert best.loc["long", ["group", "above_chance"]].tolist() == ["A", True]
    assert best["accuracy"]["short"] == by_length[32] < 0.75
    assert best["probability"]["short"] < 0.9 < best["probability"]["long"] < 1
    assert by_length[0] == 1
    assert set(placements["sample"]) == {"long", "short"}
    subject = {"text_id": "foreign", "words": None}
    assert "is not placed" in shown("text", {"placements": placements}, subject=subject)


@pytest.mark.parametrize(("longer", "warned"), [(1, False), (0, True)])
def test_authors_are_only_ranked_and_a_placement_like_a_guess_says_so(group, codes, longer, warned):
    texts = group("A", 8, longer=longer) + group("B", 8)
    texts = [replace(text, author=f"{text.group}{i % 4}") for i, text in enumerate(texts)]
    tables = computed(place_samples, [*texts, sample("s", codes())])
    assert tables["placements"].query("level != 'group'")["probability"].isna().all()
    text = shown("text", tables, subject={"text_id": "s", "words": None})
    groups, _, authors = text.partition("Nearest author")
    assert ("That is not clearly better" in groups) == warned
    assert ("Probability" in groups, "Probability" in authors) == (True, False)
