import math
from collections import defaultdict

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


@given(st.integers(0, 999), st.integers(0, 12), st.sampled_from([0.5, 2, 4.7]), st.integers(1, 4))
def test_against_growing_everything_and_pruning(seed, depth, cutoff, min_count):
    texts = [truth.prose(12, seed), "34", truth.prose(4, seed + 1)]
    counts = defaultdict(lambda: [0] * 5)
    for text in texts:
        for i in range(1, len(text)):
            for length in range(min(i, depth) + 1):
                counts[text[i - length : i]][int(text[i])] += 1

    def gain(s):
        row, parent = counts[s], counts[s[1:]]
        pairs = zip(row, parent, strict=True)
        return sum(n * math.log(n / sum(row) / (m / sum(parent))) for n, m in pairs if n)

    strong = [s for s in counts if s and sum(counts[s]) >= min_count and gain(s) > cutoff]
    kept = {""} | {s[i:] for s in strong for i in range(len(s))}
    left = {
        s: [
            counts[s][a] - sum(counts[b + s][a] for b in "01234" if b + s in kept) for a in range(5)
        ]
        for s in kept
    }
    tree = fit_context(texts, depth, cutoff, min_count)
    assert rows(tree) == {s: row for s, row in left.items() if any(row)}
    assert set(tree.contexts) == kept - {s[1:] for s in kept if s}
