"""What the pages say of the comparison, the joint tree, replication and time."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from rhythmforest.stats.texts import Text

from rhythmforest.inference import compare
from rhythmforest.report.figures import draw
from rhythmforest.report.outline import Outline
from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing
from tests.report.pages import results_of, shown
from tests.writing import write

replicate = computing("replication")


def texts(seed, sizes, longer=0.0, **known):
    rng = np.random.default_rng(seed)
    return [
        Text.of(
            f"{name}{i}",
            name,
            f"{name}{i}",
            write(rng, 80, longer * (name == "BP")),
            year=1800 + 7 * i,
            **known,
        )
        for name, count in sizes.items()
        for i in range(count)
    ]


STUDIES = {
    "different": texts(0, {"BP": 8, "EP": 9}, 0.9),
    "again": texts(1, {"BP": 8, "EP": 8}, 0.9),
    "alike": texts(2, {"BP": 8, "EP": 8}),
    "few": texts(3, {"BP": 2, "EP": 1}),
    "one": texts(4, {"EP": 7}),
    "people": [
        replace(text, author=text.author[-1])
        for text in texts(5, dict.fromkeys(("BP", "x", "y"), 7), 0.9)
    ],
    "coders": [
        replace(text, traits={"coding": text.group, "source": text.group})
        for text in texts(6, {"BP": 6, "EP": 6}, 0.9)
    ],
}


@cache
def tables(study):
    found = {}
    for name in ("comparison", "joint", "trend", "robustness"):
        found |= computing(name)(Corpus("", STUDIES[study]), 0, 199)
    return found


def text_of(kind, study, language="en", further=(), **more):
    html = shown(kind, tables(study) | more, language, further=further)
    return " ".join(re.sub("<[^>]*>", " ", html).replace("&#x27;", "'").split())


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("study", STUDIES)
def test_every_page_is_worded_in_full(study, language):
    for kind in ("front", "corpus", "checks", "time", "paragraph"):
        assert not re.search(r"[{}]|\bnan\b|\bNone\b(?! of)| \.", text_of(kind, study, language))


def test_a_difference_is_said_of_written_stress_patterns_with_its_rates():
    front = text_of("front", "different")
    assert front.startswith(
        "Written texts of Brazilian Portuguese (BP) and European Portuguese (EP) "
        "differ in their stress patterns."
    )
    assert "shapes (length and stress), hardly in their order" in front
    assert "nothing here shows how anyone speaks" in front
    rows = tables("different")["differences"]
    largest = rows.loc[rows["difference"].abs().where(rows["differs"]).idxmax()]
    pairs = re.findall(r"in ([\d.]+)% of cases in BP, and ([\d.]+)% in EP", front)
    assert len(pairs) == 3
    assert abs(float(pairs[0][0]) - float(pairs[0][1])) == pytest.approx(
        100 * abs(largest["difference"]), abs=0.11
    )


def test_a_null_result_claims_no_context_and_no_kind():
    front = text_of("front", "alike")
    assert front.startswith("No difference in stress patterns was found")
    assert "could have been missed" in front
    assert "chance may explain them all" in front
    assert "Shuffling" not in front


def test_too_few_units_show_no_tree_and_no_difference():
    front = text_of("front", "few")
    assert front.startswith("There is too little evidence")
    assert "of cases in" not in front
    assert "joint tree" not in front


def test_people_in_several_groups_are_counted_once():
    assert "the 3 groups (7 authors)" in text_of("front", "people").lower()
    methods = text_of("paragraph", "people")
    assert "within authors who were in several groups" in methods
    assert "Shaffer" in methods
    assert "Shaffer" not in text_of("paragraph", "different")


def test_different_coders_are_said_first():
    front = text_of("front", "coders")
    assert front.startswith("The groups were not coded by the same coder")
    assert "But the groups also differ in source" in front


def test_sentence_ends_do_not_threaten_the_verdict():
    checks = tables("different")["robustness"]
    for setting, threatens in (("sentence_ends", False), ("depth", True)):
        changed = checks.assign(agrees=checks["setting"] != setting)
        assert ("with care" in text_of("front", "different", robustness=changed)) == threatens


def test_each_corpus_has_its_verdict_and_only_a_found_difference_recurs():
    others = ("again", "alike")
    further = [
        results_of(tables(name), outline=Outline(name, groups={"BP": "bp", "EP": "ep"}))
        for name in others
    ]
    corpora = [Corpus(name, STUDIES[name]) for name in others]
    found = replicate(Corpus("", STUDIES["different"]), 0, 199, corpora)
    front = text_of("front", "different", further=further, **found)
    assert (
        "in the study's texts and the corpus “again”. "
        "No difference was found in the corpus “alike”." in front
    )
    assert re.search(
        r"seen in the study's texts recurs in the corpus “again” .* "
        r"not confirmed in the corpus “alike”",
        front,
    )
    assert "seen in the corpus “alike”" not in front


def test_the_tree_marks_contexts_only_if_the_verdict_is_different():
    comparisons = tables("different")["comparisons"]
    for verdict, marked in (("different", True), ("no_difference", False)):
        results = results_of(
            tables("different") | {"comparisons": comparisons.assign(verdict=verdict)}
        )
        sheet = draw(results.outline.figures["joint-tree-1"], results)
        assert ("#b3261e" in sheet.to_svg()) == marked


def test_the_command_says_the_same_under_its_own_names():
    sides = ([text for text in STUDIES["different"] if text.group == name] for name in ("BP", "EP"))
    told = " ".join(compare(*sides, permutations=199).describe(("old", "new")).split())
    assert told.startswith("Written texts of old and new differ in their stress patterns.")
    assert "8 authors in old, 9 in new: the texts differ (p = 0.005)" in told
    assert told.count("of cases in old") == 3
