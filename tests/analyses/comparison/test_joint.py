from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from rhythmforest.analyses.comparison.figures import PROBABLE
from rhythmforest.analyses.comparison.joint import fit_joint_forest
from tests.analyses.computing import computed, spelled
from tests.writing import Text, corpus


def tables(texts, **settings):
    found = computed(fit_joint_forest, corpus(texts, **settings))
    return found["joint"].set_index("context"), found["joint_evidence"].iloc[0]


def test_names_the_context_that_was_changed(group):
    texts = [
        replace(t, symbols=spelled(t).replace("2103", "21021", 40)) for t in group("A", 10, 300)
    ]
    contexts, evidence = tables(texts + group("B", 10, 300))
    assert contexts["p_differs"].idxmax() == "10"
    assert contexts.loc["10", "in_tree"]
    assert contexts.loc["10", "p_value"] == evidence["p_value"] == 1 / 200
    others, changed = contexts.loc[["00", "01"], "p_differs"], contexts.loc["10", "p_differs"]
    assert others.max() < PROBABLE <= changed
    assert not any("4" in context for context in contexts.index)


def test_p_values_equal_brute_force_over_all_labellings(group):
    units = group("A", 2, 30, longer=0.5) + group("B", 5, 30)
    every = [
        tables([replace(text, group="AB"[i not in side]) for i, text in enumerate(units)])
        for side in combinations(range(7), 2)
    ]
    factors = np.array([evidence["log_bayes_factor"] for _, evidence in every])
    largest = np.array([contexts["p_differs"].max() for contexts, _ in every])
    for contexts, evidence in every:
        assert evidence["p_value"] == np.mean(factors >= evidence["log_bayes_factor"] - 1e-5)
        expected = [np.mean(largest >= value - 1e-8) for value in contexts["p_differs"]]
        assert contexts["p_value"].tolist() == pytest.approx(expected)


def test_where_no_test_can_be_made_there_is_no_p_value(group):
    contexts, evidence = tables(group("A", 2, 30) + group("B", 2, 30))
    assert contexts["p_value"].isna().all()
    assert np.isnan(evidence["p_value"])


def test_a_genre_that_goes_with_the_groups_is_no_evidence_within_strata(group):
    letters, novels = group("L", 16, longer=0.9, genre="x"), group("N", 16, genre="y")
    sides = {"A": letters[:13] + novels[:3], "B": letters[13:] + novels[3:]}
    texts = [replace(text, group=name) for name, side in sides.items() for text in side]
    within, ignored = tables(texts, strata=["genre"])[1], tables(texts)[1]
    assert within["log_bayes_factor"] < 1 < 5 < ignored["log_bayes_factor"]


def test_pairs_give_evidence_that_the_works_own_variety_hides(group):
    works = [spelled(text) for text in group("A", 15, 60, style=0.5)]
    texts = [
        Text(f"{name}{i}", name, "", work.replace("212", "2012", times), {"pair": i + 1})
        for name, times in (("A", 0), ("B", 5))
        for i, work in enumerate(works)
    ]
    unpaired = tables([replace(text, columns={}) for text in texts])[1]
    assert unpaired["log_bayes_factor"] < 0 < 3 < tables(texts)[1]["log_bayes_factor"]
