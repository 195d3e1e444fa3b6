import re
from dataclasses import replace

import numpy as np
import pytest

from rhythmforest.analyses.comparison.verdicts import compare
from rhythmforest.analyses.measures.compute import measure
from rhythmforest.concordance.measures import MEASURES
from rhythmforest.model import RHYTHM
from tests.analyses.computing import computed, worded
from tests.concordance import naive
from tests.concordance.corpora import prose
from tests.report.pages import figure_text, page_of, shown
from tests.writing import Text, corpus

ARTICLE = {"article": {"count": "o meu", "of": "meu"}}
ROWS = [
    (f"{group}{n}", group, f"{group} writer {n % 6}", prose([n, ord(group[0])], 40, article))
    for group, article in (("EP", 0.9), ("BP", 0.3))
    for n in range(8)
] + [("coded", "EP", "", "2130214" * 30)]


def tables_of(whole, **arguments):
    arguments |= {"permutations": 999}
    return computed(measure, whole, **arguments) | computed(compare, whole)


@pytest.fixture(scope="module")
def whole():
    return worded(ROWS)


@pytest.fixture(scope="module")
def tables(whole):
    return tables_of(whole, measures=ARTICLE)


def test_a_unit_pools_its_texts_and_a_group_is_the_mean_of_its_units(whole, tables):
    own = (whole["symbols"][whole.value("author") == f"BP writer {n}"] for n in range(6))
    expected = [naive.measures(*map(RHYTHM.spell, texts)) for texts in own]
    units = tables["unit_measures"].query("group == 'BP'")[list(MEASURES)]
    assert units.to_dict("records") == [pytest.approx(row) for row in expected]
    means = {name: naive.mean(row[name] for row in expected) for name in MEASURES}
    for table, column in (("group_measures", "mean"), ("measures", "mean_a")):
        rows = tables[table].query("group == 'BP'") if column == "mean" else tables[table]
        assert rows.set_index("measure")[column].drop("article").to_dict() == pytest.approx(means)


def test_a_measure_over_words_is_tested_on_the_texts_that_have_them(tables):
    row = tables["measures"].set_index("measure").loc["article"]
    assert (row.units_a, row.units_b, row.differs) == (6, 6, True)
    assert row.low < 0.3 - 0.9 < row.high < 0
    features = tables["features"].set_index("text_id")
    assert np.isnan(features.article["coded"])
    assert features.article_of["EP0"] == 40
    assert features.article_count["EP0"] == prose([0, ord("E")], 40, 0.9).count("O meu")
    assert "leaves out one text" in shown("measures", tables)


def test_pairs_reveal_a_difference_that_the_stories_hide():
    texts = [
        Text(f"{g}{n}", g, "", "2104" * 20 * n + "304" * 200 + extra, {"pair": n})
        for n in range(1, 11)
        for g, extra in (("A", "34" * 9), ("B", ""))
    ]
    for pairs, expected in ((texts, True), ([replace(t, columns={}) for t in texts], False)):
        rows = computed(measure, pairs)["measures"].set_index("measure")
        assert rows.differs["word_length"] == expected


def test_a_difference_between_strata_is_none_between_the_groups():
    sizes = {("A", "201004"): 12, ("B", "201004"): 2, ("A", "304"): 2, ("B", "304"): 12}
    texts = [
        Text(f"{g}{word}{n}", g, "", word * 99 + "34" * (n % 2), {"genre": word})
        for (g, word), size in sizes.items()
        for n in range(size)
    ]
    assert computed(measure, texts)["measures"].differs.any()
    assert not computed(measure, corpus(texts, strata=["genre"]))["measures"].differs.any()


def test_an_author_is_set_against_the_others_of_the_group(tables):
    units = tables["unit_measures"].query("group == 'BP'").set_index("unit")[[*MEASURES, "article"]]
    others = units.drop("BP writer 2")
    expected = (units.loc["BP writer 2"] - others.mean()) / others.std()
    rows = tables["distinctive_measures"].query("author == 'BP writer 2'").set_index("measure")
    assert rows.deviations.to_dict() == pytest.approx(expected[rows.index].to_dict())
    assert rows.deviations.abs().tolist() == pytest.approx(expected.abs().nlargest(3).tolist())
    text = shown("author", tables, subject={"author": "BP writer 2", "unit": "BP writer 2"})
    assert f"{rows.deviations.iloc[0]:+.1f} standard".replace("-", "−") in text


def test_metadata_never_replaces_a_measure():
    text = Text("t", "A", "", "3304", {"clash": "yes", "genre": "verse"})
    row = computed(measure, [text])["features"].iloc[0]
    assert (row.clash, row.clash_metadata, row.genre) == (1, "yes", "verse")


@pytest.mark.parametrize("groups", ["A", "AB", "ABC"])
@pytest.mark.parametrize("codes", ["34", "2103304"])
def test_the_smallest_corpora_get_every_table_and_page(groups, codes):
    tables = tables_of(worded([(g, g, g, codes) for g in groups]), measures=ARTICLE)
    assert len(tables["features"]) == len(groups)
    assert not tables["measures"].differs.any()
    assert "nan" not in re.findall(r"\w+", shown("measures", tables))
    assert "rhythmforest fetch" in shown("front", tables)


@pytest.mark.parametrize("language", ["en", "pt"])
def test_the_pages_give_the_tables_numbers(tables, language):
    row = tables["measures"].set_index("measure").loc["article"]
    mark = "." if language == "en" else ","
    assert f"BP {100 * row.mean_a:.1f}%".replace(".", mark) in shown("front", tables, language)
    assert f"{100 * row.mean_b:.2f}".replace(".", mark) in shown("measures", tables, language)
    points = figure_text(page_of("measures", tables, language), "measures", "csv")
    assert len(points.splitlines()) == 1 + 13


def test_the_ratio_of_clashes_is_not_presented_as_avoidance(tables):
    assert "does not measure any avoidance of clashes" in shown("measures", tables)


@pytest.mark.parametrize(("groups", "said"), [("AB", "your own differs"), ("ABC", "no measure of")])
def test_the_front_page_allows_for_the_number_of_pairs(group, groups, said):
    row = {"group_a": "A", "group_b": "B", "measure": "mine", "mean_a": 0.1, "mean_b": 0.2}
    row |= {"low": -0.2, "p_adjusted": 0.03, "differs": True, "rank": 1}
    tables = computed(compare, [text for name in groups for text in group(name, 4, 9)])
    assert said in shown("front", tables | {"measures": [row]})
