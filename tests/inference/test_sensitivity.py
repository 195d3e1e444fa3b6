from dataclasses import replace

import numpy as np
import pytest

from rhythmforest.inference import Text, comparison_tables, sensitivity_tables, tree_tables


def keyed(rows):
    return {(row["setting"], row["value"], row.get("group")): row for row in rows}


def test_the_standard_rows_are_the_headline_results(group):
    texts = group("A", 9) + group("B", 9)
    tables = sensitivity_tables(texts)
    trees = keyed(tables["sensitivity"])
    headline = tree_tables(texts)["equal_n"][0]
    for key in ("contexts", "n", "share", "posterior"):
        assert (
            trees["standard", "", "A"][key] == trees["estimator", "kt", "A"][key] == headline[key]
        )
    assert (
        tables["robustness"][0]["p_value"] == comparison_tables(texts)["comparisons"][0]["p_value"]
    )
    assert trees["prior_c", "1", "A"]["leaves"] >= trees["prior_c", "5000", "A"]["leaves"]


def test_a_longer_memory_shows_only_at_a_greater_depth(rng):
    def text(number):
        return Text.of(
            number, "A", "", ["".join(rng.choice(["200104", "300021034", "2000103"], 900))]
        )

    trees = keyed(sensitivity_tables([text("1"), text("2")])["sensitivity"])
    for depth in (3, 4, 5):
        assert max(map(len, trees["depth", str(depth), "A"]["contexts"].split())) == depth


def test_a_difference_in_punctuation_alone_goes_with_the_sentence_ends(group):
    def with_fewer_stops(text):
        symbols = text.sequences[0]
        return Text.of(
            text.text_id, "B", "", [np.delete(symbols, np.flatnonzero(symbols == 4)[:-1:3])]
        )

    texts = group("A", 8) + list(map(with_fewer_stops, group("B", 8)))
    tests = keyed(sensitivity_tables(texts, permutations=999)["robustness"])
    assert tests["standard", "", None]["verdict"] == "different"
    without = tests["no_sentence_ends", "", None]
    assert (without["verdict"], without["agrees"]) == ("no_difference", False)


@pytest.mark.parametrize("kept", [6, 5])
def test_a_recoding_is_set_beside_the_same_texts(group, kept):
    texts = group("A", 6, longer=1) + group("B", 6)
    alike = group("A", kept)
    recoded = alike + [
        replace(text, text_id=f"B{i}", group="B", author="") for i, text in enumerate(alike)
    ]
    tables = sensitivity_tables(texts, {"other": recoded}, permutations=999)
    tests = keyed(tables["robustness"])
    found = tests["recoding", "other", None]
    assert (found["units_a"], found["verdict"], found["agrees"]) == (kept, "no_difference", False)
    assert (("subset", "other", None) in tests) == (kept < 6)
    assert ("recoding", "other", "B") in keyed(tables["sensitivity"])
