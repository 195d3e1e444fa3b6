import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.model import fit_context
from tests.model import truth


def rows(tree):
    return {context: row.tolist() for context, row in tree.counts.items()}


def test_against_the_r_package(shared):
    for case, codes in truth.reference(shared, "r_vlmc"):
        tree = fit_context(codes)
        assert tree.settings["cutoff"] == pytest.approx(case["cutoff"], abs=1e-12)
        assert set(tree.contexts) == set(case["leaves"])
        assert rows(tree) == {context: row for context, row in case["nodes"].items() if any(row)}
        assert tree.log_likelihood == pytest.approx(case["log_likelihood"], abs=1e-6)


@given(
    st.integers(0, 999),
    st.integers(0, 12),
    st.sampled_from([0.01, 0.5, 1.2, 2, 4.7, 20]),
    st.integers(1, 4),
)
def test_against_growing_everything_and_pruning(seed, depth, cutoff, min_count):
    texts = [truth.prose(12, seed), "34", truth.prose(4, seed + 1)]
    kept = truth.context_algorithm(texts, depth, cutoff, min_count)
    tree = fit_context(texts, depth, cutoff, min_count)
    assert rows(tree) == kept
    assert set(tree.contexts) == {
        s for s in kept if not any(t.endswith(s) for t in kept.keys() - {s})
    }


def test_a_huge_cutoff_leaves_the_root():
    assert fit_context(truth.prose(50), cutoff=1e308).contexts == ("",)
