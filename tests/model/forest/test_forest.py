import json
import math
import pickle
from xml.etree import ElementTree

import pytest

from rhythmforest import InputError
from rhythmforest.model import ESTIMATORS, fit_bic, fit_forest
from tests.model import truth

TEXT = truth.prose(300)
FOREST = fit_forest(TEXT)


@pytest.mark.parametrize(("estimator", "alpha"), [("kt", 0.5), ("ml", 1), ("galves2005", 1)])
def test_transitions_are_the_smoothed_counts_of_the_best_tree(estimator, alpha):
    forest, counts = fit_forest(TEXT, estimator=estimator), truth.count([TEXT], 3)
    assert forest.transitions() == [
        {
            "context": s,
            "symbol": a,
            "count": counts[s][a],
            "probability": pytest.approx((counts[s][a] + alpha) / (sum(counts[s]) + 5 * alpha)),
        }
        for s in forest.best.contexts
        for a in range(5)
    ]


@pytest.mark.parametrize("depth", [0, 2, 9])
def test_a_prediction_is_the_growth_of_the_evidence(depth):
    past = TEXT[:150]
    forest = fit_forest(past, depth, prior="bct")
    longer = [fit_forest(past + symbol, depth, prior="bct") for symbol in "01234"]
    growth = [math.exp(other.log_evidence - forest.log_evidence) for other in longer]
    assert forest.predict(past) == pytest.approx(growth)


def test_a_short_past_is_used_as_far_as_it_goes():
    row = truth.count([TEXT], 3)[""]
    assert FOREST.predict("") == pytest.approx([(n + 0.5) / (sum(row) + 2.5) for n in row])
    assert FOREST.predict([0]).sum() == pytest.approx(1)


def test_a_tree_may_be_named_in_several_ways():
    contexts, posterior = FOREST.best
    for name in [FOREST.best, contexts, set(contexts), contexts[::-1], " ".join(contexts)]:
        assert FOREST.probability(name) == posterior


def test_only_leaves_never_seen_may_be_left_out():
    forest = fit_forest("3304" * 5, 1)
    assert forest.probability("0 3 4") == forest.probability("0 1 2 3 4") > 0
    with pytest.raises(InputError, match=r"incomplete\. Add the contexts 4"):
        forest.probability("0 3")


@pytest.mark.parametrize(
    ("contexts", "message"),
    [
        ([], "a list of contexts"),
        (7, "a list of contexts"),
        ([0, 1, 2, 3, 4], "string of the digits"),
        ("0 1 2 3 5", "string of the digits"),
        ("0 1 2 3 4 10", '"0" is a context, and also'),
        ("0 01 11 21 2 3 4", "11 is inadmissible"),
        (truth.T15, "longer than the forest's depth, 3"),
    ],
)
def test_what_is_not_a_tree_is_refused(contexts, message):
    with pytest.raises(InputError, match=message):
        FOREST.probability(contexts)


@pytest.mark.parametrize("context", ["11", "210", "2010"])
def test_what_no_tree_splits(context):
    assert FOREST.split_probability(context) == 0


def test_an_inadmissible_past_is_refused():
    with pytest.raises(InputError, match="inadmissible"):
        FOREST.predict("2100001")


def test_nodes_are_those_above_the_minimum():
    expected = [node for node in FOREST.nodes(0) if node["p_node"] >= 0.5]
    assert FOREST.nodes(0.5) == expected
    assert len(FOREST.best.contexts) < len(expected) < 76


def test_listing_every_node_of_a_deep_forest_is_refused(monkeypatch):
    monkeypatch.setattr("rhythmforest.model.limits.MAX_NODES", 1000)
    with pytest.raises(InputError, match="over 1,000 contexts"):
        fit_forest(TEXT, 20).nodes(0)


def test_a_forest_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(FOREST)).nodes(0) == FOREST.nodes(0)


@pytest.mark.parametrize("fitted", [FOREST, fit_bic(TEXT), fit_forest("a<&" * 99, alphabet="a<&")])
def test_a_fit_in_a_notebook(fitted):
    contexts = fitted.to_dict()["trees"][0]["contexts"]
    labels = {text.strip() for text in ElementTree.fromstring(fitted._repr_svg_()).itertext()}
    assert set(contexts) <= labels
    assert fitted.transitions_frame().to_dict("records") == fitted.transitions()


def test_the_frame_of_nodes_keeps_contexts_as_text():
    assert FOREST.nodes_frame(0.5).to_dict("records") == FOREST.nodes(0.5)


def test_the_json_form():
    fit = FOREST.to_dict()
    assert json.loads(json.dumps(fit)) == fit
    assert (fit["format_version"], fit["method"], fit["n"]) == (1, "forest", len(TEXT))
    assert fit["trees"][0] == {
        "contexts": [*FOREST.best.contexts],
        "posterior": FOREST.best.posterior,
    }
    assert fit_forest(TEXT, **fit["settings"]).to_dict() == fit


@pytest.mark.parametrize("estimator", ESTIMATORS)
def test_a_list_of_all_trees_is_the_whole_forest(estimator):
    settings = {"depth": 2, "estimator": estimator, "prior_c": 0.02, "top": 33}
    whole = fit_forest(TEXT[:90], **settings)
    listed = fit_forest(TEXT[:90], trees=truth.every_tree(2), **settings)
    assert listed.log_evidence == pytest.approx(whole.log_evidence, abs=1e-9)
    assert dict(listed.trees) == pytest.approx(dict(whole.trees), rel=1e-8, abs=0)
    assert listed.nodes(0) == [pytest.approx(node) for node in whole.nodes(0)]
    assert listed.predict("210") == pytest.approx(whole.predict("210"))


def test_listed_trees_share_all_the_probability():
    whole = fit_forest(TEXT[:30], prior_c=0.05)
    second, third = whole.trees[1:3]
    listed = fit_forest(TEXT[:30], prior_c=0.05, trees=[third, second, second.contexts[::-1]])
    assert [tree.contexts for tree in listed.trees] == [second.contexts, third.contexts]
    share = second.posterior / (second.posterior + third.posterior)
    assert listed.best.posterior == pytest.approx(share)
    assert listed.probability(whole.best) == 0
