import re
from dataclasses import replace

import numpy as np
import pytest
from rhythmforest.stats.texts import Text

from rhythmforest.concordance.measures import MEASURES, measure_sums
from rhythmforest.model import RHYTHM
from rhythmforest.report.figures import draw
from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing
from tests.concordance import naive
from tests.concordance.corpora import corpus_of, prose
from tests.report.pages import results_of, shown

compute = computing("measures")

ARTICLE = {"article": {"count": "o meu", "of": "meu"}}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    rows = [
        (f"{group}{n}", group, f"{group} writer {n % 6}", prose([n, ord(group[0])], 40, article))
        for group, article in (("EP", 0.9), ("BP", 0.3))
        for n in range(8)
    ]
    return corpus_of(tmp_path_factory.mktemp("words"), [*rows, ("coded", "EP", "", "2130214" * 30)])


@pytest.fixture(scope="module")
def tables(corpus):
    return compute(corpus, 0, 999, ARTICLE)


def codes_of(corpus, author):
    return [RHYTHM.spell(text.sequences[0]) for text in corpus.texts if text.author == author]


def test_a_unit_pools_its_texts_and_a_group_is_the_mean_of_its_units(corpus, tables):
    expected = [naive.measures(*codes_of(corpus, f"BP writer {n}")) for n in range(6)]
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


def test_stored_sums_spare_the_codes(corpus, tables):
    sums = measure_sums([text.sequences for text in corpus.texts])
    texts = [
        replace(t, measure_sums=s, codes=None) for t, s in zip(corpus.texts, sums, strict=True)
    ]
    features = compute(Corpus("", texts), 0, 99)["features"]
    assert features[list(MEASURES)].equals(tables["features"][list(MEASURES)])


def test_pairs_reveal_a_difference_that_the_stories_hide():
    texts = [
        Text.of(f"{g}{n}", g, "", "2104" * 20 * n + "304" * 200 + extra, pair=str(n))
        for n in range(1, 11)
        for g, extra in (("A", "34" * 9), ("B", ""))
    ]
    for pairs, expected in ((texts, True), ([replace(text, pair="") for text in texts], False)):
        rows = compute(Corpus("", pairs), 0, 999)["measures"].set_index("measure")
        assert rows.differs["word_length"] == expected


def test_a_difference_between_strata_is_none_between_the_groups():
    sizes = {("A", "long"): 12, ("B", "long"): 2, ("A", "short"): 2, ("B", "short"): 12}
    texts = [
        Text.of(
            f"{g}{s}{n}",
            g,
            "",
            ("201004" if s == "long" else "304") * 99 + "34" * (n % 2),
            stratum=s,
        )
        for (g, s), size in sizes.items()
        for n in range(size)
    ]
    for stratified, expected in ((texts, False), ([replace(t, stratum="") for t in texts], True)):
        assert compute(Corpus("", stratified), 0, 999)["measures"].differs.any() == expected


def test_an_author_is_set_against_the_others_of_the_group(tables):
    units = tables["unit_measures"].query("group == 'BP'").set_index("unit").drop(columns="group")
    others = units.drop("BP writer 2")
    expected = (units.loc["BP writer 2"] - others.mean()) / others.std()
    rows = tables["distinctive_measures"].query("author == 'BP writer 2'").set_index("measure")
    assert rows.deviations.to_dict() == pytest.approx(expected[rows.index].to_dict())
    assert rows.deviations.abs().tolist() == pytest.approx(expected.abs().nlargest(3).tolist())
    page = shown("author", tables, subject={"variety": "BP", "author": "BP writer 2", "unit": ""})
    assert f"{rows.deviations.iloc[0]:+.1f} standard".replace("-", "−") in page


def test_metadata_never_replaces_a_measure():
    text = Text.of("t", "A", "", "3304", columns={"clash": "yes", "genre": "verse"})
    row = compute(Corpus("", [text]), 0, 99)["features"].iloc[0]
    assert (row.clash, row.clash_metadata, row.genre, row.variety) == (1, "yes", "verse", "")


@pytest.mark.parametrize("groups", ["", "A", "AB", "ABC"])
@pytest.mark.parametrize("codes", ["", "34", "2103304"])
def test_the_smallest_corpora_get_every_table_and_page(groups, codes):
    tables = compute(Corpus("", [Text.of(g, g, g, codes) for g in groups]), 0, 99, ARTICLE)
    assert len(tables["features"]) == len(groups)
    assert not tables["measures"].differs.any()
    assert "nan" not in re.findall(r"\w+", shown("measures", tables))


@pytest.mark.parametrize("language", ["en", "pt"])
def test_the_pages_give_the_tables_numbers(tables, language):
    row = tables["measures"].set_index("measure").loc["article"]
    mark = "." if language == "en" else ","
    assert f"BP {100 * row.mean_a:.1f}%".replace(".", mark) in shown("front", tables, language)
    assert f"{100 * row.mean_b:.2f}".replace(".", mark) in shown("measures", tables, language)
    results = results_of(tables, language)
    assert len(draw(results.outline.figures["measures"], results, 350).data) == 13


@pytest.mark.parametrize(
    ("groups", "said"), [("AB", "one measure differs"), ("ABC", "none was found")]
)
def test_the_front_page_allows_for_the_number_of_pairs(groups, said):
    row = {"group_a": "A", "group_b": "B", "measure": "clash", "mean_a": 0.1, "mean_b": 0.2}
    row |= {"low": -0.2, "p_adjusted": 0.03, "differs": True, "rank": 1}
    means = [{"group": group, "measure": "clash", "units": 9, "mean": 0.1} for group in groups]
    assert said in shown("front", {"measures": [row], "group_measures": means})


def test_the_front_page_says_how_to_get_the_words_for_a_measure_of_ones_own(corpus):
    tables = compute(Corpus("", corpus.texts), 0, 99, ARTICLE)
    assert "rhythmforest fetch" in shown("front", tables)
