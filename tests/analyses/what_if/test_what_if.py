"""The test of a rewritten corpus. tests/report/test_sent_report.py runs real rewritings."""

import json

import numpy as np
import pytest

from rhythmforest.analyses.comparison.verdicts import compare
from rhythmforest.analyses.what_if import compute
from tests.analyses.computing import computed, distance, records
from tests.report.pages import figure_text, page_of, shown
from tests.writing import corpus


def tables_of(texts, **rewritten):
    """Each rewriting is given as its texts, with the words that it changed in each."""
    whole, found = corpus(texts), []
    tables = computed(compare, whole)
    for name, (own, changed) in rewritten.items():
        counts = {"changed": np.full(len(own), changed), "words": np.full(len(own), 800)}
        recoded = corpus(own, name).assign(counts) if own else corpus(texts, name).take([])
        ((_, rows),) = compute.test_recoded(
            whole, recoded, records(tables["comparisons"]), 0, 199, [""]
        )
        found.append(json.loads(rows))
    return tables | computed(compute.tabulate_what_if, None, rewritings=found), found


def test_the_share_removed_is_of_the_distance_above_chance(group):
    a, b = group("A", 8, 300, longer=0.8), group("B", 8, 300)
    half, none = group("A", 8, 300, longer=0.4), group("A", 8, 300)
    tables, _ = tables_of(a + b, half=(half + b, 20), whole=(none + b, 40), idle=(a + b, 0))
    rows, (pair,) = tables["what_if"].set_index("name"), tables["comparisons"].itertuples()
    assert rows.effect.tolist() == pytest.approx([distance(own, b) for own in (half, none, a)])
    assert rows.share_removed.tolist() == pytest.approx([0.5, 1, 0], abs=0.15)
    left = (rows.effect - rows.chance) / (pair.effect - pair.chance)
    assert rows.share_removed.tolist() == pytest.approx((1 - left).tolist(), abs=1e-6)
    assert rows.length_difference["idle"] == rows.length_difference_before["whole"] > 0.05
    assert rows.length_low["whole"] < 0 < rows.length_high["whole"]

    row, text = rows.loc["half"], shown("why", tables)
    interval = f"{row.effect:.1%} ({100 * row.effect_low:.1f} to {100 * row.effect_high:.1f})"
    cells = f"{row.p_value:.3f} {row.length_difference:+.3f} {row.share_removed:.0%}"
    assert f"half 2.5% 2.5% {interval} {cells}" in text
    points = figure_text(page_of("why", tables), "what-if", "csv").splitlines()[1:]
    assert [line.partition(",")[0] for line in points] == ["as written", "half", "whole", "idle"]
    for kind in ("why", "front", "terminal"):
        assert "The rewriting “idle” matches nothing" in shown(kind, tables)
    told = f"With “whole”, the distance goes from {pair.effect:.1%} to {rows.effect['whole']:.1%}"
    assert f"{told}, and no difference is found" in shown("front", tables)


def test_texts_that_have_only_codes_are_left_out_before_and_after(group):
    a, b = group("A", 6, longer=0.8), group("B", 6)
    tables, (rows,) = tables_of(a + b, some=(group("A", 5) + b[:5], 9))
    assert [row["setting"] for row in rows] == ["subset", "recoding"]
    (row,) = tables["what_if"].itertuples()
    assert (row.texts_left_out, row.verdict_before, row.verdict) == (
        2,
        "different",
        "no_difference",
    )
    assert row.effect_before == pytest.approx(distance(a[:5], b[:5]))
    assert "2 texts are known only as codes" in shown("front", tables)


def test_a_corpus_of_codes_alone_says_that_nothing_was_tested(group):
    tables, _ = tables_of(group("A", 5) + group("B", 5), some=([], 0))
    text = shown("why", tables)
    assert "10 texts are known only as codes" in text
    assert "No rewriting could be tested" in text
    assert "matches nothing" not in text
    assert "rewriting" not in shown("paragraph", tables)


def test_no_share_is_removed_from_groups_that_did_not_differ(group):
    texts = group("A", 6) + group("B", 6)
    assert tables_of(texts, same=(texts, 1))[0]["what_if"].share_removed.isna().all()


def test_very_many_groups_are_tested_all_together(group):
    texts = [text for name in "ABCDEFGHIJKLM" for text in group(name, 3, 30, name < "E")]
    tables, _ = tables_of(texts, same=(texts, 2))
    (row,) = tables["what_if"].itertuples()
    assert (row.group_a, row.changed_a, row.share_removed) == ("", 78, 0)
    assert "Rewriting Words changed Distance" in shown("why", tables)
    assert "same" in figure_text(page_of("why", tables), "what-if")
