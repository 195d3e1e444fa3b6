from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import spearmanr
from scipy.stats.contingency import association, crosstab

from rhythmforest.analyses.comparison import verdicts
from rhythmforest.stats.corpus import METADATA
from tests.stats.comparing import compare
from tests.writing import corpus


@pytest.fixture
def confound(group):
    """The row of a trait with these values in groups A and B, or None."""

    def find(a, b, name="year"):
        texts = corpus(group("A", len(a), 5) + group("B", len(b), 5))
        if isinstance(a[0], str):
            name, column = "source", {METADATA + "source": np.array(a + b, object)}
        else:
            column = {name: np.array(a + b, float)}
        tables = verdicts.compare(texts.assign(column), 0, 99)
        found = next((row for row in tables["confounds"] if row["trait"] == name), None)
        named = tables["comparisons"][0]["confounded_with"]
        assert (name in named) == bool(found and found["flagged"])
        return found

    return find


@pytest.mark.parametrize(
    ("a", "b", "flagged"),
    [
        (["tei"], ["pdf"], True),
        (["tei"] * 3, ["pdf"] * 3, True),
        (["tei", "tei", "html"], ["pdf"] * 3, True),
        (["tei"] * 9 + ["pdf"], ["pdf"] * 9 + ["tei"], True),
        (["tei", "pdf"] * 5, ["tei", "pdf"] * 5, False),
        ([1.0, 2.0, 3.0], [4.0, 5.0, 6.0], True),
        ([1.0], [4.0], False),
        ([1.0, 3.0, 5.0], [2.0, 4.0, 6.0], False),
        ([*range(10)], [*range(6, 16)], True),
        ([1.0, 2.0, 3.0, float("nan")], [4.0, 5.0, float("nan")], True),
    ],
)
def test_flags(confound, a, b, flagged):
    assert confound(a, b)["flagged"] == flagged


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (["x"] * 3, ["x"] * 3),
        (["x"] * 3, [""] * 3),
        (list("abc"), list("def")),
    ],
)
def test_constant_unknown_and_unique_traits_have_no_row(confound, a, b):
    assert confound(a, b) is None


def test_a_negligible_share_of_words_is_not_flagged(confound):
    assert not confound([0.0] * 6, [0.0001] * 6, "restored_share")["flagged"]
    assert confound([0.0] * 6, [0.03] * 6, "restored_share")["flagged"]


def test_strengths_are_cramers_v_and_spearmans_rho(confound):
    sides = [0] * 6 + [1] * 5
    categories, numbers = list("xxxyyzxyzzz"), [1, 2, 2, 7, 3, 1, 5, 2, 8, 9, 3]
    v = association(crosstab(sides, categories).count)
    assert confound(categories[:6], categories[6:])["strength"] == pytest.approx(v)
    rho = abs(spearmanr(sides, numbers).statistic)
    assert confound(numbers[:6], numbers[6:])["strength"] == pytest.approx(rho)


def test_year_and_length_are_always_tried(group):
    result = compare(group("A", 4, 20, year=1700), group("B", 4, 100, year=1900))
    assert result.confounded_with == "length, year"


def test_a_trait_that_strata_hold_constant_is_not_flagged(group):
    x, y = (group(g, 12, 10, genre=g) for g in "xy")
    assert compare(x[:10] + y[:2], x[10:] + y[2:], strata="genre").confounded_with == ""


@pytest.mark.parametrize(
    ("group_by", "names", "flagged"),
    [
        ("variety", ("BP", "EP"), "source, year"),
        ("source", ("x", "y"), "variety, year"),
        ("period", ("early", "late"), "source, variety"),
        ("fase", ("1800-1849", "1850-1899"), "source, variety"),
    ],
)
def test_a_grouping_is_no_confound_of_itself(group, group_by, names, flagged):
    texts = [
        replace(text, columns=text.columns | {group_by: name})
        for name, variety, source, year in zip(names, ("BP", "EP"), "xy", (1810, 1890), strict=True)
        for text in group(name, 4, 20, year=year, source=source, variety=variety)
    ]
    tables = verdicts.compare(corpus(texts, group_by=group_by), 0, 99)
    assert [row["confounded_with"] for row in tables["comparisons"]] == [flagged]


def test_the_coding_is_named_first(group):
    texts = corpus([text for name in "AB" for text in group(name, 4, 20, edition=name)])
    texts = texts.assign({"coding": texts["group"], "dialogue_share": np.arange(8) / 10})
    (row,) = verdicts.compare(texts, 0, 99)["comparisons"]
    assert row["confounded_with"] == "coding, dialogue_share, edition"
