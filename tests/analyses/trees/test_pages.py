"""What the report says of the trees, the talk and the tests of the method."""

import pytest

from rhythmforest.analyses.trees import method
from rhythmforest.analyses.trees.equal_n import fit_at_equal_n
from rhythmforest.analyses.trees.sensitivity import vary_fit
from tests.analyses.computing import computed
from tests.report.pages import figure_text, markup, page_of, shown, words_of

SPLIT, PLAIN = "00 10 020 120 320 420 30 1 2 3 4", "00 10 20 30 1 2 3 4"


def equal_n(**trees):
    cells = {"level": "group", "rank": 1, "n": 1000, "draws": 40, "leaves": 8, "share": 1}
    return [{**cells, "group": group, "contexts": tree} for group, tree in trees.items()]


def test_a_differing_branch_is_said_in_words_with_syllables_and_a_phrase():
    support = [
        {"group": "BP", "context": "20", "in_tree": True, "support": 0.9, "resamples": 200},
        {"group": "EP", "context": "20", "in_tree": False, "support": 0.4, "resamples": 200},
    ]
    phrase = {"context": "120", "syllables": "co.meu o me.ni.no", "codes": "212010", "start": 1}
    tables = {"support": support, "phrases": [{**phrase, "stop": 4}]}
    page = page_of("trees", tables | {"equal_n": equal_n(BP=SPLIT, EP=PLAIN)})
    text = words_of(markup(page))
    assert "2 unstressed syllables (|ta-ta), the tree of BP looks one symbol further back" in text
    assert "The tree of EP does not" in text
    assert "90% of the samples of BP and 40% of the samples of EP" in text
    assert ">90%<" in figure_text(page, "equal-n-trees")
    assert ">(40%)<" in figure_text(page, "equal-n-trees")
    assert "…TA |ta-ta" in text
    assert "<u><b>meu</b> o me</u>" in markup(page)
    assert '"120"' in figure_text(page, "equal-n-tree-bp", "dot")
    assert '"120"' not in figure_text(page, "equal-n-tree-ep", "dot")


def test_trees_that_agree_name_their_groups_and_corpus_and_have_no_differing_branch():
    text = shown("trees", {"equal_n": equal_n(BP=PLAIN, EP=PLAIN)})
    assert "In the study's texts, BP and EP have the same tree" in text
    assert "differing branches" not in text


def test_the_talks_figures_stand_only_beside_their_own_variety_and_size():
    cells = {"rank": 1, "estimator": "galves2005", "draws": 100, "posterior_when_best": 0.5}
    rows = [{**cells, "group": g, "n": n} for g in ("BP", "EP") for n in (148_887, 619_282)]
    lines = markup(page_of("talk", {"talk": rows})).partition("</table>")[0].split("<tr")[2:]
    assert ["0.99" in line for line in lines] == [False, True, False, False]
    assert ["0.80" in line for line in lines] == [False, False, True, False]


@pytest.mark.parametrize(("groups", "sentences"), [("A", 1), ("AB", 60)])
def test_every_page_can_be_made_in_both_languages(group, groups, sentences, monkeypatch):
    monkeypatch.setattr(method, "DRAWS", 2)
    texts, tables = [text for name in groups for text in group(name, 4, sentences)], {}
    for step in (fit_at_equal_n, vary_fit, method.try_single_trees):
        tables |= computed(step, texts)
    tables["consistency"] = [
        {"estimator": "kt", "n": n, "draws": 8, "posterior": p, "share": p, "true_leaves": 9}
        for n, p in ((250, 1), (500, 0.5), (1000, 1), (2000, 1))
    ]
    for kind in ("trees", "authors", "checks", "method-tests", "paragraph"):
        assert shown(kind, tables) != shown(kind, tables, "pt")
    assert "simulations from 1,000 symbols on" in shown("method-tests", tables)
