"""The analyses of trees and authors write every table for any corpus, whatever its names."""

from dataclasses import replace

import pandas as pd
import pytest
import yaml
from rhythmforest.stats.texts import Text

from rhythmforest.report.contents import ANALYSES
from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing

SETTINGS = {
    "equal_n": {"seed": 0, "trees": "all"},
    "talk": {"seed": 0},
    "methods": {"seed": 0, "draws": 2, "trees": "all"},
    "sensitivity": {"seed": 0, "trees": "all"},
    "authors": {},
    "placement": {"seed": 0},
}
CORPORA = {
    "none": [],
    "one word": [["2104"]],
    "empty texts": [[""], ["34"], ["2104", ""], ["21030"]],
    "identical": [["2103034" * 200]] * 6,
    "inadmissible": [["1144023" * 100], ["0123" * 100], ["44444111"]],
}


def tables_of(analysis, texts):
    return computing(analysis)(Corpus("", texts, texts[:1]), **SETTINGS[analysis])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("corpus", CORPORA)
@pytest.mark.parametrize("analysis", SETTINGS)
def test_odd_corpora_give_the_declared_tables(analysis, corpus):
    texts = [Text.of(str(i), "AB"[i % 2], "", own) for i, own in enumerate(CORPORA[corpus])]
    declared = yaml.safe_load((ANALYSES / analysis / "tables.yaml").read_bytes())
    assert tables_of(analysis, texts).keys() == declared.keys()


@pytest.mark.parametrize("analysis", ["equal_n", "methods", "authors", "placement"])
def test_the_order_of_the_texts_changes_nothing(analysis, group):
    texts = group("A", 4) + [replace(text, author="one") for text in group("B", 3)]
    forwards, backwards = tables_of(analysis, texts), tables_of(analysis, texts[:1] + texts[:0:-1])
    for name in forwards:
        pd.testing.assert_frame_equal(forwards[name], backwards[name])
