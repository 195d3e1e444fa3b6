from dataclasses import replace

import pytest

from rhythmforest.analyses.trees.equal_n import fit_at_equal_n
from rhythmforest.analyses.trees.sensitivity import vary_fit
from tests.analyses.computing import computed
from tests.writing import Text, corpus


def trees_of(texts, recoded=()):
    table = computed(vary_fit, texts, recoded=recoded)["sensitivity"]
    return {(row.setting, row.value, row.group): row for row in table.itertuples()}


def test_the_standard_rows_are_the_trees_at_equal_n(group):
    texts = group("A", 9) + group("B", 9)
    trees, headline = trees_of(texts), computed(fit_at_equal_n, texts)["equal_n"].iloc[0]
    for key in ("contexts", "n", "share", "posterior"):
        assert getattr(trees["standard", "", "A"], key) == headline[key]
        assert getattr(trees["estimator", "kt", "A"], key) == headline[key]
    assert trees["prior_c", "1", "A"].leaves >= trees["prior_c", "5000", "A"].leaves


def test_a_longer_memory_shows_only_at_a_greater_depth(rng):
    sentences = ["200104", "300021034", "2000103"]
    trees = trees_of([Text(i, "A", "", "".join(rng.choice(sentences, 900))) for i in "12"])
    for depth in (3, 4, 5):
        assert max(map(len, trees["depth", str(depth), "A"].contexts.split())) == depth


def test_a_branch_that_predicts_only_sentence_ends_goes_with_them(rng):
    # A sentence ends after 21 and never after 201; otherwise the words come at random.
    trees = trees_of([Text("1", "A", "", "".join(rng.choice(["214", "201"], 9000)))])
    assert "21" in trees["standard", "", "A"].contexts.split()
    assert "1" in trees["no_sentence_ends", "", "A"].contexts.split()


@pytest.mark.parametrize("kept", [4, 3])
def test_a_recoding_is_set_beside_the_same_texts(group, kept):
    texts = group("A", 4) + group("B", 4)
    same = texts[:kept] + texts[4 : 4 + kept]
    recoded = [replace(t, symbols="3" * len(t.symbols)) for t in same]
    trees = trees_of(texts, [corpus(recoded, "flat"), corpus(same, "same")])
    assert (("subset", "flat", "A") in trees) == (kept < 4)
    assert trees["recoding", "flat", "B"].contexts == ""
    assert trees["recoding", "flat", "B"].from_standard > 0
    assert trees["recoding", "same", "B"].from_standard == 0
