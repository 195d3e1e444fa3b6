import re
from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest
from pandas.testing import assert_frame_equal

from rhythmforest.analyses.comparison import verdicts
from tests.analyses.computing import computed, rate, spelled
from tests.writing import Text, corpus


def tables(texts):
    return computed(verdicts.compare, texts)


def by_triple(texts):
    rows = tables(texts)["differences"].to_dict("records")
    return {f"{row['context']}{row['symbol']}": row for row in rows}


def test_a_group_of_too_short_texts_keeps_its_row(group):
    found = tables([*group("A", 5), Text("b", "B", "", "304")])["comparisons"].iloc[0]
    assert (found["units_b"], found["verdict"]) == (0, "too_few_units")
    assert np.isnan(found["effect"])


def test_people_in_several_groups_are_counted_once(group):
    texts = [
        replace(t, group="V", author=f"person {t.author[1]}", columns={"task": name})
        for name in "ABC"
        for t in group(name, 4, 9)
    ]
    found = tables(corpus(texts, group_by="task"))["overall"].iloc[0]
    assert (found["units"], found["distinct_units"], found["unit_kind"]) == (12, 4, "author")


def test_the_order_of_texts_changes_nothing(group):
    texts = [text for name in "ABC" for text in group(name, 5, 20)]
    backwards = tables(texts[::-1])
    for name, frame in tables(texts).items():
        assert_frame_equal(frame, backwards[name])


def test_differences_are_of_the_mean_rates_of_units_that_show_the_context(group):
    a, b = group("A", 8, 6), group("B", 6, 6)
    found = by_triple(a + b)
    assert min(cell["units_a"] for cell in found.values()) < 8
    for triple, cell in found.items():
        rates = [[r for t in side if (r := rate(t, triple)) is not None] for side in (a, b)]
        assert [cell["units_a"], cell["units_b"]] == list(map(len, rates))
        assert [cell["mean_a"], cell["mean_b"]] == pytest.approx(list(map(fmean, rates)))
        assert cell["difference"] == pytest.approx(cell["mean_a"] - cell["mean_b"], abs=1e-9)


def test_forced_and_forbidden_symbols_have_no_row():
    texts = [Text("a", "A", "", "2104304" * 9), Text("b", "B", "", "210214304" * 9)]
    assert set(by_triple(texts)) == {"102", "103", "210", "213"}


def test_names_the_context_that_was_changed(group):
    found = by_triple(group("A", 12, 300, longer=0.5) + group("B", 12, 300))
    assert found["020"]["differs"]
    assert found["020"]["low"] > 0 > found["021"]["high"]
    assert not found["303"]["differs"]


@pytest.mark.parametrize("sizes", [(2, 6), (4, 4), (5, 9), (12, 12)])
def test_a_rate_is_marked_just_when_its_interval_and_the_verdict_say_so(group, sizes):
    found = tables(group("A", sizes[0], longer=0.6) + group("B", sizes[1]))
    differ = found["comparisons"]["verdict"].item() == "different"
    for cell in found["differences"].itertuples():
        assert cell.low <= cell.difference <= cell.high
        assert (cell.p_adjusted <= 0.05) == (cell.low * cell.high > 0)
        assert cell.differs == (differ and cell.p_adjusted <= 0.05)


def test_few_null_studies_have_a_rate_marked_and_none_without_the_verdict(group):
    studies = [tables(group("A", 4, 30, style=0.3) + group("B", 8, 30)) for _ in range(30)]
    marked = [each for each in studies if each["differences"]["differs"].any()]
    assert len(marked) <= 3
    assert all(each["comparisons"]["verdict"].item() == "different" for each in marked)


def test_unit_rates(group):
    texts = [*group("A", 2), Text("tiny", "A", "", "210434")]
    rows = tables(texts)["unit_rates"]
    assert set(rows.query("unit == 'tiny'")["context"]) == {"21", "10"}
    for row in rows.itertuples():
        text = next(text for text in texts if text.text_id == row.unit)
        assert row.probability == pytest.approx(rate(text, f"{row.context}{row.symbol}"), abs=1e-8)


def test_the_groups_share_the_room_for_unit_rates(group, monkeypatch):
    monkeypatch.setattr(verdicts, "MOST_RATED", 6)
    rows = tables([text for name in "ABC" for text in group(name, 5, 9)])["unit_rates"]
    assert rows.groupby("group")["unit"].nunique().tolist() == [2, 2, 2]


def test_other_words_are_no_other_order_but_more_clashes_of_the_same_words_are(group):
    def clashing(text):
        """Each sentence's inner words, with those that end stressed before those that begin so."""
        sentences = [re.findall("[23][01]*", each) for each in spelled(text).split("4")[:-1]]
        for words in sentences:
            words[1:-1] = sorted(words[1:-1], key=lambda word: (word[0] == "3", word[-1] != "0"))
        return replace(text, symbols="".join("".join(words) + "4" for words in sentences))

    b = group("B", 10, 200)
    shapes = tables(group("A", 10, 200, longer=0.8) + b)["comparisons"].iloc[0]
    assert shapes["p_value"] <= 0.05 < shapes["p_order"]
    assert shapes["clash_low"] < 0 < shapes["clash_high"]
    order = tables([*map(clashing, group("A", 10, 200)), *b])["comparisons"].iloc[0]
    assert order["p_order"] <= 0.01
    assert 0 < order["clash_low"] < order["clash_difference"] < order["clash_high"]


@pytest.mark.parametrize(("stages", "flagged"), [(("Old", "BP"), ""), (("Old", "New"), "variety")])
def test_variety_is_no_confound_of_groups_that_are_named_after_one(group, stages, flagged):
    texts = group("EP", 6, stage=stages[0]) + group("BP", 6, stage=stages[1])
    found = tables(corpus(texts, group_by="stage"))["comparisons"]
    assert found["confounded_with"].item() == flagged
