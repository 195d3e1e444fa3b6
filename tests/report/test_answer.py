from collections import defaultdict
from contextlib import chdir

import pytest

from rhythmforest.report.answer import answer
from rhythmforest.report.results import Results
from rhythmforest.study.files import read_member
from tests.studies import prose


def answer_for(verdict, agreeing):
    pair = {"group_a": "BP", "group_b": "EP", "units_a": 9, "units_b": 8, "verdict": verdict}
    pair |= {"effect": 0.0645, "chance": 0.03, "chance_95": 0.06, "p_adjusted": 0.043}
    pair |= {"guarded": False, "detectable": 0.08, "confounded_with": "", "strata": 1}
    tables = {
        "comparisons": [pair],
        "texts": [{"group": group, "author": "Ana"} for group in ("BP", "EP")],
        "robustness": [
            {"setting": "depth", "value": depth, "verdict": verdict, "agrees": agrees}
            for depth, agrees in enumerate(agreeing, 3)
        ],
    }
    return answer(Results(defaultdict(list, tables), {"language": "en"}))


def test_a_verdict_that_other_tests_overturn_says_so_beside_the_headline():
    assert (
        "changes in 1 of 2 variants of the test (depth 4)"
        in answer_for("different", [True, False]).caveat
    )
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


def told(study):
    with chdir(study.folder):
        return " ".join(
            read_member(study.build().plan().final.inputs[-1], "answer.txt").decode().split()
        )


def test_a_trend_names_what_goes_with_the_date(study):
    rows = ["file,year,source"]
    for number in range(12):
        late = number >= 6
        text = prose(number, sentences=80)
        study.write(
            study.text(f"EP/Autor {number}/{number}.txt"),
            text.replace(" e ", ". E ").replace(" a ", ". A ") if late else text,
        )
        rows.append(f"{number}.txt,{1800 + 10 * number},{'AB'[late]}")
    study.write("resources/texts.csv", "\n".join(rows))
    assert "differ from the earlier in sentence length and source" in told(study)


def test_strata_that_part_the_groups_are_given_as_the_cause(study):
    names = [f"{variety}/{number}.txt" for variety in ("EP", "BP") for number in range(5)]
    study.add(*names).configure(strata="genre")
    study.write(
        "resources/texts.csv", "\n".join(["file,genre", *(f"{name},{name[0]}" for name in names)])
    )
    assert "No stratum holds both BP (5 texts) and EP (5 texts)" in told(study)


def test_many_tiny_groups_in_the_order_of_their_dates(study):
    centuries = {"XVII": 1650, "XVIII": 1750, "XIX": 1850, "XX": 1950}
    years = {
        f"{name}/{step}.txt": year + step for name, year in centuries.items() for step in (1, 2)
    }
    study.add(*years).write(
        "resources/texts.csv",
        "\n".join(["file,year", *(f"{name},{year}" for name, year in years.items())]),
    )
    text = told(study)
    assert "between XVII, XVIII, XIX and XX" in text
    assert "even a large difference could have been missed" in text
