import json
import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest import InputError
from rhythmforest.model import champion_trees, count_contexts, fit_bic, fit_context, fit_smc
from tests.model import truth

# g4l's ways to count degrees of freedom, as a factor on the penalty and our name.
DEGREES = {"perl": (1, "fixed"), "csizar_and_talata": (0.5, "fixed"), "g4l": (1, "seen")}


def test_bic_against_g4l(shared):
    for case, codes in truth.reference(shared, "g4l"):
        for theirs in case["bic"]:
            factor, degrees = DEGREES[theirs["df_method"]]
            ours = fit_bic(codes, 4, factor * theirs["c"], degrees)
            assert sorted(ours.contexts) == theirs["contexts"]
            assert ours.log_likelihood == pytest.approx(theirs["log_likelihood"], abs=1e-6)


def test_the_champions_are_those_of_g4l_and_the_two_it_misses(shared):
    for case, codes in truth.reference(shared, "g4l"):
        ours = {tuple(sorted(tree.contexts)): tree for tree in champion_trees(codes, 4)}
        for theirs in case["champions"]:
            tree = ours.pop(tuple(theirs["contexts"]))
            if tree.contexts != ("",):  # g4l's root counts are off by a symbol
                assert tree.log_likelihood == pytest.approx(theirs["log_likelihood"], abs=1e-6)
                assert 0 <= theirs["c"] - tree.penalty < 0.015
        assert list(map(len, ours)) == {"folha": [], "publico": [34, 29]}[case["data"]]


@given(st.integers(0, 999), st.floats(0, 1), st.sampled_from(["fixed", "seen"]))
def test_bic_against_every_tree(seed, penalty, degrees):
    text = truth.prose(1 + seed % 25, seed)
    counts = truth.count([text], 2)

    def score(tree):
        rows = [counts[s] for s in tree if any(counts[s])]
        free = sum(4 if degrees == "fixed" else 5 - row.count(0) for row in rows)
        return sum(map(truth.max_log_likelihood, rows)) - penalty * free * math.log(len(text))

    best = max(map(score, truth.every_tree(2)))
    assert score(fit_bic(text, 2, penalty, degrees).contexts) == pytest.approx(best, abs=1e-7)


@given(st.integers(0, 999), st.integers(0, 5))
def test_bic_changes_tree_exactly_at_each_champions_penalty(seed, depth):
    counts = count_contexts(truth.prose(1 + seed % 12, seed), depth)
    path = champion_trees(counts, least_penalty=0)
    assert path[0].contexts == fit_bic(counts, penalty=0).contexts
    assert path[-1].contexts == ("",)
    for larger, smaller in pairwise(path):
        assert fit_bic(counts, penalty=smaller.penalty - 1e-7).contexts == larger.contexts
        at_the_tie = fit_bic(counts, penalty=smaller.penalty)
        assert at_the_tie.contexts == smaller.contexts
        assert at_the_tie.log_likelihood == pytest.approx(smaller.log_likelihood)


def test_a_huge_penalty_leaves_the_root():
    assert fit_bic(truth.prose(50), penalty=1e308).contexts == ("",)


@pytest.mark.parametrize("fit", [fit_bic, fit_context, fit_smc])
@pytest.mark.parametrize("depth", [0, 3])
@pytest.mark.parametrize("codes", ["3", "21", "214", "2104", ["34", "", "214"], "0" * 40])
def test_single_trees_of_tiny_texts_are_the_root(fit, depth, codes):
    saved = json.loads(json.dumps(fit(codes, depth).to_dict(), allow_nan=False))
    assert saved["trees"] == [{"contexts": [""]}]
    assert sum(row["probability"] for row in saved["transitions"]) == pytest.approx(1)
    assert "log_evidence" not in saved


@pytest.mark.parametrize("fit", [fit_bic, fit_context, fit_smc])
def test_single_trees_check_admissibility_unless_told_not_to(fit):
    codes = "0114" * 60
    with pytest.raises(InputError, match="inadmissible"):
        fit(codes, 2)
    assert {"01", "11"} <= set(fit(codes, 2, trees="all").contexts)


@pytest.mark.parametrize(
    "settings", [{"penalty": -1}, {"penalty": math.nan}, {"degrees": "perl"}, {"trees": "x"}]
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(InputError, match=f"{next(iter(settings))} must be"):
        fit_bic("214", **settings)
