"""The analyses write their tables for any corpus, whatever its names and its order."""

from dataclasses import replace

import pandas as pd
import pytest

from rhythmforest.analyses.authors.compute import map_authors
from rhythmforest.analyses.authors.placement import place_samples
from rhythmforest.analyses.comparison.checks import measure_scale
from rhythmforest.analyses.comparison.joint import fit_joint_forest
from rhythmforest.analyses.comparison.verdicts import compare
from rhythmforest.analyses.languages.compute import compare_languages
from rhythmforest.analyses.measures.compute import measure
from rhythmforest.analyses.texts.compute import describe_texts
from rhythmforest.analyses.time import compute as time
from rhythmforest.analyses.trees import method
from rhythmforest.analyses.trees.equal_n import fit_at_equal_n
from rhythmforest.analyses.trees.sensitivity import vary_fit
from rhythmforest.report.html.site import Site
from rhythmforest.report.page import answer_text
from rhythmforest.stats.sampling.forests import FitSettings
from tests.analyses.computing import computed
from tests.report.pages import results_of
from tests.writing import Text, corpus

DRAWING = [fit_at_equal_n, method.try_single_trees, map_authors, place_samples]
TESTING = [compare, fit_joint_forest, measure_scale, measure, time.test_trend, compare_languages]
CORPORA = {
    "one word": {"A": ["2104"]},
    "too short": {"A": ["34"], "B": ["34", "21030"]},
    "identical": {"A": ["3334"] * 5, "B": ["3334"] * 5},
    "no variation": {"A": ["3334"] * 5, "B": ["2104"] * 5, "C": ["34"]},
    "few": {"A": ["3334", "21034"], "B": ["2104"], "C": ["30304"]},
    "inadmissible": {"A": ["1122334400" * 20] * 4, "B": ["0123" * 100, "44444111"] * 2},
}


@pytest.fixture(autouse=True)
def _few_draws(monkeypatch):
    monkeypatch.setattr(method, "DRAWS", 2)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", CORPORA)
def test_odd_corpora_give_every_table_and_page(name):
    texts = [
        Text(f"{group}{i}", group, "", codes, {"year": 1900 + i})
        for group, own in CORPORA[name].items()
        for i, codes in enumerate(own)
    ]
    whole, tables = corpus([*texts, replace(texts[0], text_id="s", kind="sample")]), {}
    for step in (describe_texts, *DRAWING, vary_fit, method.repeat_talk, *TESTING):
        tables |= computed(step, whole, fitting=FitSettings(trees="all"))
    count = len(CORPORA[name])
    assert len(tables["comparisons"]) == count * (count - 1) // 2
    assert tables["comparisons"]["p_value"].between(0, 1).all()
    results = [results_of(tables)]
    pages = [content for path, content in Site(results).files() if path.endswith(".html")]
    assert not any(b">nan" in page or b" nan " in page for page in pages)
    assert "nan" not in answer_text(results).split()


@pytest.mark.parametrize("step", DRAWING)
def test_the_order_of_the_texts_changes_nothing(step, group):
    texts = group("A", 4) + [replace(text, author="one") for text in group("B", 3)]
    texts.append(replace(texts[0], text_id="s", kind="sample"))
    forwards, backwards = computed(step, texts), computed(step, texts[::-1])
    for name in forwards:
        pd.testing.assert_frame_equal(forwards[name], backwards[name])
