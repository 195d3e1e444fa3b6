from collections import Counter

import numpy as np
import pandas as pd
import pytest

from rhythmforest.analyses.comparison.verdicts import compare
from rhythmforest.analyses.measures.compute import measure
from rhythmforest.analyses.words import compute, running
from rhythmforest.analyses.words.compute import find_words
from rhythmforest.analyses.words.contributions import WordCounts, commonest, contributions
from rhythmforest.report.outline import Outline
from rhythmforest.stats.corpus import cells
from tests.analyses.computing import computed, records, worded
from tests.concordance.corpora import coder
from tests.report.pages import figure_text, page_of, results_of, shown
from tests.studies import prose


def rows_with(word, seed=0, sizes=(8, 8)):
    """Texts of one source, but that those of A are fond of a word."""
    return [
        (f"{group}{n}", group, f"{group}{n}", prose(f"{seed}{group}{n}", 40, word * (group == "A")))
        for group, size in zip("AB", sizes, strict=True)
        for n in range(size)
    ]


def tables_of(whole):
    return computed(find_words, whole) | computed(compare, whole) | computed(measure, whole)


ROWS = rows_with("já")


@pytest.fixture(scope="module")
def tables():
    return tables_of(worded(ROWS))


def test_each_part_follows_the_formula(tables):
    texts = [[row for row in coder().code(row[3]).rows() if row.reading] for row in ROWS]
    sizes = [[(len(r.codes.strip("4")), sum(map(r.codes.count, "13"))) for r in t] for t in texts]
    totals = np.array([np.sum(own, axis=0) for own in sizes])
    pooled, parts = totals[:, 0].sum() / totals[:, 1].sum(), Counter()
    for row, words, own, (_, stresses) in zip(ROWS, texts, sizes, totals, strict=True):
        for word, (length, stress) in zip(words, own, strict=True):
            parts[word.reading] += (
                (length - pooled * stress) / stresses / (8 if row[1] == "A" else -8)
            )
    found = tables["contributions"].query("not word.str.startswith('<')")
    assert len(found) == 100
    assert found.part.tolist() == pytest.approx([parts[word] for word in found.word], abs=1e-9)


@pytest.mark.parametrize("column", ["stratum", "pair"])
def test_the_parts_add_up_to_the_measures_difference_within_strata_and_pairs(column):
    values = {"stratum": "xxxxxxyyxxxyyyyy", "pair": "1234567812345678"}
    found = tables_of(worded(ROWS).assign({column: cells(values[column])}))
    whole = found["measures"].query("measure == 'word_length'")["difference"].item()
    assert found["contributions"].part.sum() == pytest.approx(whole, abs=1e-8)
    assert found["contributions"]["difference"].tolist() == pytest.approx([whole] * 103, abs=1e-8)


@pytest.mark.parametrize("sizes", [(8, 8), (6, 40)])
def test_a_planted_word_ranks_first_and_is_clear(sizes):
    first = computed(find_words, worded(rows_with("já", sizes=sizes)))["contributions"].iloc[0]
    assert (first.word, first["rank"], first.differs) == ("já", 1, True)
    assert first.low < first.part < first.high < 0
    assert first.rate_a > 0.1 > 0.02 > first.rate_b


def test_of_very_many_groups_the_clearest_get_their_parts_however_small():
    rows = [(f"{g}{n}", g, "", prose(f"{g}{n}", 9)) for g in "BCDEFGHIJKLMN" for n in range(4)]
    whole = worded(rows + [(f"A{n}", "A", "", prose(n, 3, "já")) for n in range(4)])
    comparisons = records(computed(compare, whole)["comparisons"])
    groups = set(computed(find_words, whole, comparisons=comparisons)["contributions"].group_a)
    assert len(groups) == 12
    assert "A" in groups


def test_few_null_studies_have_a_part_marked(rng):
    whole, marked = worded(rows_with("", sizes=(12, 12))), 0
    counts = [WordCounts.of(whole, np.arange(24))]
    for _ in range(100):
        dealt = whole.assign({"group": cells(rng.permutation(["A"] * 6 + ["B"] * 18).tolist())})
        rows = contributions(dealt, counts, commonest(counts, 100), 199, 0)
        marked += any(row["differs"] for row in rows)
    assert marked <= 7


def test_the_parts_do_not_depend_on_the_size_of_a_batch(tables, monkeypatch):
    monkeypatch.setattr(running, "_BATCH_SYMBOLS", 3000)
    whole = worded(ROWS)
    assert len(list(running.running_batches(whole))) > 3
    found = computed(find_words, whole)["contributions"]
    pd.testing.assert_frame_equal(found, tables["contributions"])


def test_very_many_units_give_the_parts_of_a_selection_and_say_so(monkeypatch):
    expected = computed(find_words, worded(ROWS[::2]))["contributions"]
    monkeypatch.setattr(compute, "MOST_UNITS", 8)
    found = tables_of(worded(ROWS))
    assert found["contributions"].part.tolist() == pytest.approx(expected.part.tolist())
    assert "the parts are taken from one in 2." in shown("why", found)


def test_names_and_numbers_are_one_part_each_and_codes_are_left_out():
    rows = [(*row[:3], row[3] + " Vi a Zuleica em 1999." * 30 * (row[1] == "B")) for row in ROWS]
    found = tables_of(worded([*rows, ("codes", "A", "", "2104" * 99)]))
    parts = found["contributions"].set_index("word")
    assert parts.rate_b["<name>"] > 0.02
    assert parts.rate_a["<name>"] == parts.rate_a["<number>"] == 0
    assert not {"zuleica", "novecentos"} & set(parts.index)
    assert "One text is known only as codes" in shown("why", found)


def test_the_pages_give_the_parts_own_numbers(tables):
    rows = tables["contributions"]
    whole, first, others = (
        f"{x:+.3f}".replace("-", "−") for x in (rows.part.sum(), *rows.part[[0, 102]])
    )
    front = shown("front", tables)
    assert f"word length in A minus B is {whole} syllables" in front
    assert f"from “já” ({first})" in front
    assert f"The rarer words together give {others}." in front
    page = page_of("why", tables)
    bars = [line.split(",") for line in figure_text(page, "parts-1", "csv").splitlines()[1:]]
    assert [bar[0] for bar in bars[1:-1]] == rows[:-1].query("differs").sort_values("part").word[
        ::-1
    ].tolist()
    assert sum(float(bar[1]) for bar in bars[1:]) == pytest.approx(float(bars[0][1]))
    assert f"já ({1000 * rows.rate_a[0]:.1f} : {1000 * rows.rate_b[0]:.1f})" in figure_text(
        page, "parts-1"
    )


def test_a_word_that_is_not_in_common_use_is_not_shown():
    found = tables_of(worded(rows_with("zulmirantíssima")))
    assert found["contributions"].word[0] == "zulmirantíssima"
    page = page_of("why", found)
    assert "a word not shown (rank 1)" in figure_text(page, "parts-1")
    assert "zulmir" not in shown("why", found) + shown("front", found) + repr(page.files)


def test_a_word_recurs_only_where_it_is_clear_and_the_same_way_round(tables):
    swapped = [(row[0], "BA"[row[1] == "B"], *row[2:]) for row in rows_with("já", 2)]
    corpora = {"again": rows_with("já", 1), "reversed": swapped, "other": rows_with("lá", 3)}
    further = [
        results_of(tables_of(worded(rows)), outline=Outline(name, is_first=False))
        for name, rows in corpora.items()
    ]
    text = shown("why", tables, further=further)
    assert [name for name in corpora if f"In the corpus “{name}”" in text] == ["again"]
    assert "“já”" in text
