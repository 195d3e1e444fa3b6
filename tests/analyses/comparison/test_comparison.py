from dataclasses import replace

import numpy as np
import pytest
from pandas.testing import assert_frame_equal
from rhythmforest.stats.texts import Text

from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing

compute = computing("comparison")


def tables(texts):
    return compute(Corpus("", texts), 0, 199)


def test_a_group_of_too_short_texts_keeps_its_row(group):
    found = tables([*group("A", 5), Text.of("b", "B", "", ["304"])])["comparisons"].iloc[0]
    assert (found["units_b"], found["verdict"]) == (0, "too_few_units")
    assert np.isnan(found["effect"])


def test_people_in_several_groups_are_counted_once(group):
    texts = [
        replace(t, author=f"person {t.author[1]}") for name in "ABC" for t in group(name, 4, 9)
    ]
    found = tables(texts)["overall"].iloc[0]
    assert (found["units"], found["distinct_units"], found["unit_kind"]) == (12, 4, "author")


def test_the_order_of_texts_changes_nothing(group):
    texts = [text for name in "ABC" for text in group(name, 5, 20)]
    backwards = tables(texts[::-1])
    for name, frame in tables(texts).items():
        assert_frame_equal(frame, backwards[name])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "written",
    [
        {},
        {"A": ["34"]},
        {"A": ["3334"] * 5, "B": ["3334"] * 5},
        {"A": ["3334"] * 5, "B": ["2104"] * 5, "C": ["34"]},
        {"A": ["3334", "21034"], "B": ["2104"], "C": ["30304"]},
        {"A": ["1122334400"] * 4, "B": ["0123401234", "4433221100"] * 2},
    ],
)
def test_every_table_is_made_of_any_corpus(written):
    texts = [
        Text.of(f"{name}{i}", name, "", codes)
        for name, own in written.items()
        for i, codes in enumerate(own)
    ]
    found = tables(texts)["comparisons"]
    assert len(found) == len(written) * (len(written) - 1) // 2
    assert found["p_value"].between(0, 1).all()
