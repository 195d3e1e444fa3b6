from collections import defaultdict

import pytest

from rhythmforest.report.answer import answer
from rhythmforest.report.results import Results


def answer_for(verdict, agreeing):
    pair = {"group_a": "BP", "group_b": "EP", "units_a": 9, "units_b": 8, "verdict": verdict}
    pair |= {"effect": 0.0645, "chance": 0.03, "chance_95": 0.06, "p_adjusted": 0.043}
    pair |= {"guarded": False, "detectable": 0.08, "confounded_with": ""}
    tables = {
        "comparisons": [pair],
        "texts": [{"group": group, "author": "Ana"} for group in ("BP", "EP")],
        "robustness": [{"setting": "depth", "agrees": agrees} for agrees in agreeing],
    }
    return answer(Results(defaultdict(list, tables), {"language": "en"}))


def test_a_verdict_that_other_tests_overturn_says_so_beside_the_headline():
    assert "changes in 1 of 2 variants" in answer_for("different", [True, False]).caveat
    assert answer_for("different", [True, True]).caveat == ""


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        ("different", "6.45% apart"),
        ("no_difference", "a difference of 8.00%"),
        ("too_few_units", "no test could"),
    ],
)
def test_each_verdict_is_told_with_its_figures(verdict, words):
    assert words in answer_for(verdict, []).paragraphs[0]
