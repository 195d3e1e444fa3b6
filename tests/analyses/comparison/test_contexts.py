from statistics import fmean

import numpy as np
import pytest
from rhythmforest.analyses.comparison.contexts import context_differences, unit_rates
from rhythmforest.stats.texts import Text

from rhythmforest.stats.design import Design
from rhythmforest.stats.units import all_units
from rhythmforest.tables import as_rows
from tests.stats.comparing import compare


def by_triple(result):
    return {f"{found['context']}{found['symbol']}": found for found in result.contexts}


def rate(text, triple):
    written = "".join(map(str, text.sequences[0])).replace("4", "")
    after = [written[i + 2] for i in range(len(written) - 2) if written[i : i + 2] == triple[:2]]
    return after.count(triple[2]) / len(after) if after else None


def test_differences_are_of_the_mean_rates_of_units_that_show_the_context(group):
    a, b = group("A", 8, 6), group("B", 6, 6)
    found = by_triple(compare(a, b))
    assert min(cell["units_a"] for cell in found.values()) < 8
    for triple, cell in found.items():
        rates = [[r for t in side if (r := rate(t, triple)) is not None] for side in (a, b)]
        assert [cell["units_a"], cell["units_b"]] == list(map(len, rates))
        assert [cell["mean_a"], cell["mean_b"]] == pytest.approx(list(map(fmean, rates)))
        assert cell["difference"] == pytest.approx(cell["mean_a"] - cell["mean_b"], abs=1e-9)


def test_forced_and_forbidden_symbols_have_no_row():
    texts = [Text.of("", "", "", codes * 9) for codes in ("2104304", "210214304")]
    assert set(by_triple(compare(texts[:1], texts[1:]))) == {"102", "103", "210", "213"}


def test_names_the_context_that_was_changed(group):
    found = by_triple(compare(group("A", 12, 300, longer=0.5), group("B", 12, 300)))
    assert found["020"]["differs"]
    assert found["020"]["low"] > 0 > found["021"]["high"]
    assert not found["303"]["differs"]


@pytest.mark.parametrize("sizes", [(2, 2), (2, 6), (4, 4), (5, 9), (12, 12)])
def test_an_interval_excludes_zero_just_when_the_p_value_says_so(group, sizes):
    for cell in compare(group("A", sizes[0], longer=0.6), group("B", sizes[1])).contexts:
        assert cell["low"] <= cell["difference"] <= cell["high"]
        assert cell["differs"] == (cell["p_adjusted"] <= 0.05) == (cell["low"] * cell["high"] > 0)


def test_the_adjustment_holds_for_all_contexts_together(group):
    studies = ([all_units(group(name, 6, 30)) for name in "AB"] for _ in range(25))
    found = (context_differences(Design.of(units, 199, 0)) for units in studies)
    assert sum(any(row["differs"] for row in rows) for rows in found) <= 4


def test_unit_rates(group):
    texts = [*group("A", 2), Text.of("tiny", "A", "", [np.array([2, 1, 0, 4, 3, 4])])]
    rows = as_rows(unit_rates(all_units(texts)))
    assert {found["context"] for found in rows if found["unit"] == "tiny"} == {"21", "10"}
    for found in rows:
        text = next(text for text in texts if text.text_id == found["unit"])
        expected = rate(text, f"{found['context']}{found['symbol']}")
        assert found["probability"] == pytest.approx(expected, abs=1e-8)
