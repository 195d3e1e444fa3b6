"""What the terminal and the pages say of the comparison."""

import re
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import numpy as np
import pytest

from rhythmforest.analyses.comparison import checks, verdicts
from rhythmforest.analyses.comparison.joint import fit_joint_forest
from rhythmforest.analyses.measures.compute import measure
from rhythmforest.analyses.replication.compute import replicate
from rhythmforest.analyses.texts.compute import describe_texts
from rhythmforest.analyses.time import compute as time
from rhythmforest.report.outline import Outline
from rhythmforest.report.page import Page, answer_text
from tests.analyses.computing import computed, records
from tests.report.pages import figure_text, markup, page_of, results_of, words_of
from tests.writing import Text, corpus, write


def texts(seed, sizes, longer=0.0, columns=lambda name, i: {}, author="{name}{i}", length=None):
    rng = np.random.default_rng(seed)
    return [
        Text(
            f"{name}{i}",
            name,
            author.format(name=name, i=i),
            write(rng, (length or {}).get(name, 80), longer * (name == "EP")),
            {"year": 1800 + 7 * i} | columns(name, i),
        )
        for name, count in sizes.items()
        for i in range(count)
    ]


def tasks(name, i):
    return {"task": name, "variety": "V"}


def sections(name, i):
    return {"section": "arts" if i < 6 else name}


TWINS = texts(9, {"BP": 8}, columns=lambda name, i: {"pair": i + 1}, author="")
CORPORA = {
    "different": corpus(texts(0, {"BP": 8, "EP": 9}, 0.9)),
    "again": corpus(texts(1, {"BP": 8, "EP": 8}, 0.9), "again"),
    "alike": corpus(texts(2, {"BP": 8, "EP": 8}, length={"EP": 120}), "alike"),
    "few": corpus(texts(3, {"BP": 1, "EP": 1})),
    "one": corpus(texts(4, {"EP": 7})),
    "people": corpus(texts(5, {"EP": 7, "x": 7, "y": 7}, 0.9, tasks, "p{i}"), group_by="task"),
    "coders": corpus(texts(6, {"BP": 6, "EP": 6}, 0.9, lambda name, i: {"source": name})),
    "nameless": corpus(texts(7, {"BP": 8, "EP": 9}, 0.9, sections, ""), strata=["section"]),
    "two": corpus(
        texts(8, {"BP": 6, "EP": 6}, 0.9, author="{name} writer", length={"BP": 300, "EP": 300})
    ),
    "twins": corpus(TWINS + [replace(t, text_id=f"{t.text_id}'", group="EP") for t in TWINS]),
    "many": corpus(
        texts(10, {"EP": 9} | dict.fromkeys("FGHIJKLMNOPQ", 4), -0.57, length={"EP": 400})
    ),
}
CORPORA["coders"] = CORPORA["coders"].assign({"coding": CORPORA["coders"]["group"]})
OUTLINES = {"nameless": {"strata": ("section",)}, "two": {"writers": ("BP writer", "EP writer")}}


@cache
def tables(study):
    found, whole = {}, CORPORA[study]
    for step in (describe_texts, verdicts.compare, fit_joint_forest, measure, time.test_trend):
        found |= computed(step, whole, permutations=999 if study == "many" else 199)
    rows = {name: records(table) for name, table in found.items()}
    found |= computed(checks.test_otherwise, whole, **rows | {"permutations": 199})
    return found | verdicts.summarise([""], [rows["comparisons"]], [rows["measures"]])


def outline(study, **more):
    groups = {group: group.lower() for group in tables(study)["groups"]["group"]}
    return Outline(groups=groups, **OUTLINES.get(study, {}), **more)


@cache
def results(study, language):
    return results_of(tables(study), language, outline(study))


def text_of(kind, study, language="en", further=(), **more):
    first = results(study, language)
    first = results_of(tables(study) | more, language, outline(study)) if more else first
    if kind == "terminal":
        return " ".join(answer_text([first, *further]).split())
    with patch("rhythmforest.report.page.figure_files", return_value=()):  # which take longest
        return words_of(markup(Page(kind, first, [first, *further]).filled()))


@pytest.mark.parametrize("study", CORPORA)
def test_every_page_is_worded_in_full_in_both_languages(study):
    for kind in ("terminal", "front", "corpus", "why", "trees", "checks", "time", "paragraph"):
        for language in ("en", "pt"):
            text = text_of(kind, study, language)
            assert not re.search(r"[{}]|\bnan\b|\bNone\b(?! of)|False|True| \.|\. [a-oq-z]\w", text)


@pytest.mark.parametrize("kind", ["terminal", "front"])
def test_a_difference_is_given_with_its_interval_its_direction_and_its_largest_rate(kind):
    text, (pair,) = text_of(kind, "different"), tables("different")["comparisons"].itertuples()
    assert text.startswith(
        "Written texts of Brazilian Portuguese (BP) and European Portuguese (EP) "
        "differ in their stress patterns."
    )
    assert (
        f"{pair.effect:.1%} (95% interval {100 * pair.effect_low:.1f} to {pair.effect_high:.1%})"
        in text
    )
    means = tables("different")["group_measures"].query("measure == 'word_length'")["mean"].tolist()
    assert f"EP's prosodic words are longer than BP's, by {means[1] / means[0] - 1:.1%}." in text
    assert f"word order was found in the study's texts (p = {pair.p_order:.3f})" in text
    assert "order of prosodic words, and not where a clitic stands" in text
    assert "nothing here shows how anyone speaks" in text
    assert "different writer" not in text
    rows = tables("different")["differences"].query("differs")
    ((a, b),) = re.findall(r"in ([\d.]+)% of cases in BP, and ([\d.]+)% in EP", text)
    assert abs(float(a) - float(b)) == pytest.approx(100 * rows["difference"].abs().max(), abs=0.11)


@pytest.mark.parametrize("kind", ["terminal", "front", "corpus"])
@pytest.mark.parametrize("study", ["alike", "twins"])
def test_a_null_result_says_what_it_leaves_possible_and_claims_no_rate(kind, study):
    text, high = text_of(kind, study), tables(study)["comparisons"]["effect_high"].item()
    assert "no difference was found" in text
    assert f"A true distance of up to {high:.1%} remains possible." in text
    assert "of cases in" not in text


def test_a_test_that_cannot_be_made_says_so_and_has_no_p_value():
    assert text_of("front", "few").startswith("There is too little evidence")
    assert "No test can be made" in text_of("measures", "few")
    for kind in ("terminal", "front", "corpus", "why", "trees", "measures"):
        assert not re.search(r"p = |1\.000|Adjusted p", text_of(kind, "few")), kind


@pytest.mark.parametrize("kind", ["terminal", "front", "corpus"])
def test_the_verdict_counts_the_tested_texts_and_says_what_it_assumes_of_their_writers(kind):
    assert re.search(
        r"6 texts in BP, 6 in EP, compared within each “section”: the texts differ \(p = [\d.]+\), "
        r"taking each text to be by a different writer\.",
        text_of(kind, "nameless"),
    )
    assert "(6 in BP and 6 in EP tested)" in text_of("paragraph", "nameless")


@pytest.mark.parametrize("kind", ["terminal", "front", "corpus"])
def test_two_authors_are_spoken_of_by_name_and_not_as_their_varieties(kind):
    text = text_of(kind, "two")
    assert "It shows nothing of their varieties." in text
    assert "In these texts, prosodic words are longer in EP writer than in BP writer" in text
    assert "different writer" not in text


def test_two_authors_keep_their_names_in_every_sentence_and_their_varieties_in_the_lists():
    tree = {"level": "group", "rank": 1, "n": 9, "draws": 9, "leaves": 5, "contexts": "0 1 2 3 4"}
    trees = [tree | {"group": group} for group in ("BP", "EP")]
    assert "BP writer and EP writer have the same tree" in text_of("trees", "two", equal_n=trees)
    assert "BP0 BP writer BP 1800" in text_of("corpus", "two")


def test_people_in_several_groups_are_counted_once():
    assert "The 3 groups (7 authors)" in text_of("front", "people")
    methods = text_of("paragraph", "people")
    assert "within authors who were in several groups" in methods
    assert "Shaffer" in methods
    assert "Shaffer" not in text_of("paragraph", "different")


def test_very_many_groups_are_each_set_against_the_rest():
    text = text_of("terminal", "many")
    assert "EP and the rest: the texts differ" in text
    assert "Each of the 13 groups was set against the rest" in text
    assert "The other groups' prosodic words are longer than EP's" in text
    assert "Shaffer" not in text_of("paragraph", "many")


def test_different_coders_are_said_first():
    front = text_of("front", "coders")
    assert front.startswith("The groups were not coded by the same coder")
    assert "But the groups also differ in source," in front


def test_lengths_that_differ_by_little_are_not_said_to_be_alike():
    assert re.search(r"amount of text .* differs, by less than twofold", text_of("checks", "alike"))
    assert "amount of text" not in text_of("front", "alike")


@pytest.mark.parametrize(("setting", "threatens"), [("sentence_ends", False), ("depth", True)])
def test_sentence_ends_do_not_threaten_the_verdict(setting, threatens):
    rows = tables("different")["robustness"]
    changed = rows.assign(agrees=rows["setting"] != setting)
    for kind in ("terminal", "front", "corpus"):
        assert ("with care" in text_of(kind, "different", robustness=changed)) == threatens
    assert ("passes every check" in text_of("front", "different", robustness=changed)) != threatens


def test_each_corpus_has_its_verdict_and_only_a_found_difference_recurs():
    def replications(name):
        others = [CORPORA[other] for other in ("different", "again", "alike") if other != name]
        return computed(replicate, CORPORA[name], others=others)

    further = [
        results_of(
            tables(name) | replications(name), outline=outline(name, name=name, is_first=False)
        )
        for name in ("again", "alike")
    ]
    for kind in ("front", "terminal"):
        text = text_of(kind, "different", further=further, **replications("different"))
        assert "and in the corpus “again”. No difference was found in the corpus “alike”." in text
        assert re.search(
            r"texts recurs in the corpus “again” .* not confirmed in the corpus “alike”", text
        )
        assert "the difference in the corpus “alike”" not in text
        assert "Two sources of one variety can lie as far apart as two varieties do" in text
    assert len(text.split()) < 300


def test_beside_the_users_corpus_the_front_page_has_only_the_clearest_pair_of_another():
    rows = [row | {"corpus": "people"} for row in tables("people")["summary"]]
    further = [
        results_of(tables("people"), outline=outline("people", name="people", is_first=False))
    ]
    text = text_of("front", "alike", further=further, summary=tables("alike")["summary"] + rows)
    assert len(re.findall(r"\w+ – \w+ [\d.]+% \(", text)) == 2
    assert "remains possible" in text


@pytest.mark.parametrize(("verdict", "marked"), [("different", True), ("no_difference", False)])
def test_the_tree_and_its_downloads_mark_contexts_only_under_the_verdict_different(verdict, marked):
    comparisons = tables("different")["comparisons"].assign(verdict=verdict)
    page = page_of("trees", tables("different") | {"comparisons": comparisons})
    for suffix, mark in (("svg", "#b3261e"), ("dot", "penwidth"), ("tex", ", marked")):
        assert (mark in figure_text(page, "joint-tree-1", suffix)) == marked
