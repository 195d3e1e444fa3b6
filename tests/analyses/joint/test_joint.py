from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from rhythmforest.analyses.joint.figures import PROBABLE
from rhythmforest.stats.texts import Text

from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing
from tests.writing import write

compute = computing("joint")


def tables(texts, permutations=199):
    found = compute(Corpus("", texts), 0, permutations)
    return found["joint"].set_index("context"), found["joint_evidence"].iloc[0]


def test_names_the_context_that_was_changed(rng, group):
    changed = ("".join(map(str, write(rng, 300))).replace("2103", "21021", 40) for _ in range(10))
    texts = [Text.of(str(i), "A", "", codes) for i, codes in enumerate(changed)]
    contexts, evidence = tables(texts + group("B", 10, 300))
    assert contexts["p_differs"].idxmax() == "10"
    assert contexts.loc["10", "in_tree"]
    assert contexts.loc["10", "p_value"] == evidence["p_value"] == 1 / 200
    assert (
        contexts.loc[["00", "01"], "p_differs"].max() < PROBABLE <= contexts.loc["10", "p_differs"]
    )
    assert not any("4" in context for context in contexts.index)


def test_p_values_equal_brute_force_over_all_labellings(group):
    units = group("A", 3, 30, longer=0.5) + group("B", 3, 30)
    every = [
        tables([replace(text, group="AB"[i not in side]) for i, text in enumerate(units)])
        for side in combinations(range(6), 3)
    ]
    factors = np.array([evidence["log_bayes_factor"] for _, evidence in every])
    largest = np.array([contexts["p_differs"].max() for contexts, _ in every])
    for contexts, evidence in every:
        assert evidence["p_value"] == np.mean(factors >= evidence["log_bayes_factor"] - 1e-5)
        expected = [np.mean(largest >= value - 1e-8) for value in contexts["p_differs"]]
        assert contexts["p_value"].tolist() == pytest.approx(expected)


def test_a_genre_that_goes_with_the_groups_is_no_evidence_within_strata(group):
    letters, novels = group("L", 16, longer=0.9, stratum="x"), group("N", 16, stratum="y")
    sides = {"A": letters[:13] + novels[:3], "B": letters[13:] + novels[3:]}
    texts = [replace(text, group=name) for name, side in sides.items() for text in side]
    ignored = tables([replace(text, stratum="") for text in texts])[1]
    assert tables(texts)[1]["log_bayes_factor"] < 1 < 5 < ignored["log_bayes_factor"]


def test_pairs_give_evidence_that_the_works_own_variety_hides(rng):
    works = ["".join(map(str, write(rng, 60, style=0.5))) for _ in range(15)]
    texts = [
        Text.of(str(i), name, "", work.replace("212", "2012", times), pair=str(i))
        for name, times in (("A", 0), ("B", 5))
        for i, work in enumerate(works)
    ]
    unpaired = tables([replace(text, pair="") for text in texts])[1]
    assert unpaired["log_bayes_factor"] < 0 < 3 < tables(texts)[1]["log_bayes_factor"]
