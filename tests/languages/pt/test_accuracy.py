"""The targets of the accuracy benchmark that are quick enough to hold on every run."""

import pytest

from benchmarks import bench_coding_accuracy as benchmark
from benchmarks.support.coding_data import prose

pytestmark = pytest.mark.usefixtures("shared")


def test_the_dictionary(coder):
    words, tokens, _ = benchmark.lexicon_accuracy(benchmark.ours(coder))
    assert min(words, tokens) >= 0.999


def test_newspapers_and_verse():
    figures = [*benchmark.newspapers(), next(benchmark.verse())]
    assert [figure for figure in figures if figure.missed] == []


def test_old_editions_are_recognised(coder, shared):
    paths = sorted((shared / "novels-old-spelling").glob("*.xml"))
    assert [coder.code(prose(path)).account.old_spelling for path in paths] == [True] * 3


def test_spelling_from_before_1800():
    assert [figure for figure in benchmark.early_spelling() if figure.missed] == []
