"""Every method on other alphabets than the rhythm code, against the definitions written out."""

import json
import math
import random
from collections import defaultdict
from functools import cache
from string import ascii_letters

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from rhythmforest import InputError
from rhythmforest.model import (
    ESTIMATORS,
    RHYTHM,
    champion_trees,
    count_contexts,
    fit_bic,
    fit_context,
    fit_forest,
    fit_smc,
    sequential_weights,
    simulate,
)
from tests.model import truth

ALPHABETS = ["01", "TGCA", "áé日𝄞^", ascii_letters[:20], ascii_letters[:32]]


def song(letters, length, seed):
    """A few phrases over and over, with slips: its tree is deep in places and shallow in others."""
    rng = random.Random(seed)
    phrases = ["".join(rng.choices(letters, k=rng.randint(1, 25))) for _ in range(3)]
    text = "".join(rng.choices([*phrases, rng.choice(letters), letters[-1]], k=length))
    return text[:length]


def count(texts, depth, letters):
    counts = defaultdict(lambda: [0] * len(letters))
    for text in texts:
        for i in range(depth, len(text)):
            for length in range(depth + 1):
                counts[text[i - length : i]][letters.index(text[i])] += 1
    return dict(counts)


def recursion(counts, letters, depth, leaf, inner, combine):
    unseen = [0] * len(letters)

    @cache
    def weight(node, length):
        own = leaf(counts.get(node, unseen), length)
        if length == depth:
            return own
        children = [a + node if node is not None and a + node in counts else None for a in letters]
        return combine(own, inner + sum(weight(child, length + 1) for child in children))

    return weight("", 0)


@settings(max_examples=40)
@given(
    st.sampled_from(ALPHABETS),
    st.sampled_from([0, 1, 2, 5, 11, 12, 13, 14, 15, 20]),
    st.sampled_from(sorted(ESTIMATORS)),
    st.sampled_from(["galves2005", "bct"]),
    st.integers(0, 99),
)
def test_the_forest_against_the_plain_recursion(letters, depth, estimator, prior, seed):
    texts = [song(letters, 300, seed), letters[0], song(letters, 40, seed)]
    counts, split = count(texts, depth, letters), 2.0 ** (1 - len(letters))

    def leaf(row, length):
        price = math.log1p(-split) * (length < depth) if prior == "bct" else -math.log(0.01 * 341)
        return truth.log_likelihood(row, estimator) + price

    inner = math.log(split) * (prior == "bct")
    evidence, best = (
        recursion(counts, letters, depth, leaf, inner, combine) for combine in (np.logaddexp, max)
    )
    forest = fit_forest(texts, depth, estimator, prior, 0.01, alphabet=letters)
    assert forest.log_evidence == pytest.approx(evidence, abs=1e-7)
    assert forest.best.posterior == pytest.approx(math.exp(best - evidence), rel=1e-6, abs=1e-300)
    for tree in forest.trees:
        assert forest.probability(tree) == pytest.approx(tree.posterior, rel=1e-6, abs=1e-300)
    for row in forest.transitions():
        expected = counts.get(row["context"], [0] * 32)[letters.index(row["symbol"])]
        assert row["count"] == expected


@pytest.mark.parametrize(("letters", "depth"), [("01", 14), ("TGCA", 3), (ALPHABETS[3], 2)])
def test_long_texts_in_which_counts_are_both_large_and_small(letters, depth):
    texts = [song(letters, 135_000 // (1 + depth // 10), 1), song(letters, 900, 2)]
    counts, price = count(texts, depth, letters), math.log(500 * sum(map(len, texts)))

    def leaf(row, _):
        return truth.log_likelihood(row, "kt") - price

    evidence = recursion(counts, letters, depth, leaf, 0, np.logaddexp)
    assert fit_forest(texts, depth, alphabet=letters).log_evidence == pytest.approx(evidence, 1e-11)


@pytest.mark.parametrize(
    ("name", "letters", "log_evidence", "posterior", "contexts"),
    [
        ("pewee", "012", -367.192783, 0.124360, "00 0010 1010 2010 110 210 020 120 220 1 2"),
        ("sars_cov_2", "0123", -39864.438316, 0.960941, "0 1 02 12 22 32 03 13 023 123 223 323 33"),
    ],
)
def test_the_data_of_the_bct_package(shared, name, letters, log_evidence, posterior, contexts):
    text = (shared / "sequences" / f"{name}.txt").read_text(encoding="ascii")
    forest = fit_forest(text, 10, prior="bct", alphabet=letters)
    assert forest.log_evidence == pytest.approx(log_evidence, abs=1e-6)
    assert forest.best == (truth.tree(contexts), pytest.approx(posterior, abs=1e-6))


@pytest.mark.parametrize("letters", ALPHABETS[:4])
def test_a_prediction_is_the_growth_of_the_evidence(letters):
    def fit(text):
        return fit_forest(text, 15, prior="bct", alphabet=letters)

    past = song(letters, 200, 3)
    growth = [math.exp(fit(past + a).log_evidence - fit(past).log_evidence) for a in letters]
    assert fit(past).predict(past) == pytest.approx(growth)


@pytest.mark.parametrize("letters", ALPHABETS)
def test_bic_against_the_plain_recursion(letters):
    text = song(letters, 600, 4)
    counts, price = count([text], 14, letters), 0.01 * (len(letters) - 1) * math.log(600)

    def leaf(row, _=None):
        return truth.max_log_likelihood(row) - price * any(row)

    best = recursion(counts, letters, 14, leaf, 0, max)
    tree = fit_bic(text, 14, 0.01, alphabet=letters)
    assert sum(leaf(counts[context]) for context in tree.contexts) == pytest.approx(best)


@pytest.mark.parametrize("letters", ALPHABETS)
def test_the_context_algorithm_tests_at_five_per_cent(letters):
    text = song(letters, 1500, 5)
    cutoff = stats.chi2.isf(0.05, len(letters) - 1) / 2
    tree = fit_context(text, alphabet=letters)
    assert tree.settings["cutoff"] == pytest.approx(cutoff, rel=1e-12)
    kept = truth.context_algorithm([text], 20, cutoff, 2, letters)
    assert {context: row.tolist() for context, row in tree.counts.items()} == kept
    assert len(kept) > 3


SOURCE = {
    "format_version": 2,
    "settings": {"alphabet": "xyz"},
    "trees": [{"contexts": ["x", "xy", "yy", "zy", "z"]}],
    "transitions": [
        {"context": context, "symbol": letter, "probability": probability}
        for context, law in {
            "x": (0.1, 0.6, 0.3),
            "xy": (0.7, 0.2, 0.1),
            "yy": (0.1, 0.2, 0.7),
            "zy": (0.2, 0.6, 0.2),
            "z": (0.5, 0.5, 0.0),
        }.items()
        for letter, probability in zip("xyz", law, strict=True)
    ],
}


@pytest.mark.parametrize("fit", [fit_forest, fit_bic, fit_smc])
def test_a_simulation_gives_its_tree_and_laws_back(fit):
    symbols = simulate(SOURCE, 60_000)
    saved = json.loads(json.dumps(fit(symbols, 4, alphabet="xyz").to_dict()))
    assert saved["trees"][0]["contexts"] == SOURCE["trees"][0]["contexts"]
    for ours, true in zip(saved["transitions"], SOURCE["transitions"], strict=True):
        assert ours["symbol"] == true["symbol"]
        assert ours["probability"] == pytest.approx(true["probability"], abs=0.02)
    assert fit(symbols, **saved["settings"]).to_dict() == saved
    assert (saved["format_version"], saved["admissible"]) == (2, False)
    assert set(simulate(saved, 99).tolist()) == {0, 1, 2}


def test_champions_sequential_weights_and_listed_trees_take_an_alphabet():
    text = song("TGCA", 400, 6)
    champion = champion_trees(text, alphabet="TGCA")[1]
    assert fit_bic(text, 3, champion.penalty, alphabet="TGCA").contexts == champion.contexts
    (early,) = sequential_weights(text, [150], prior="bct", alphabet="TGCA")
    assert early.trees == fit_forest(text[:150], prior="bct", alphabet="TGCA").trees
    listed = fit_forest(text, trees=[[""], "A C G T"], alphabet="TGCA")
    assert listed.best.contexts == ("T", "G", "C", "A")


@pytest.mark.parametrize(
    ("alphabet", "texts"),
    [
        ("abc", ["ab ca\n", list("abca"), [list("abca")], [0, 1, 2, 0], np.array(list("abca"))]),
        (3, ["0120", [0, 1, 2, 0]]),
        (range(3), ["0120"]),
        ("312", ["3123", [3, 1, 2, 3], np.array([3.0, 1, 2, 3])]),
        ("e\u0301ab", ["éabé", "e\u0301abe\u0301"]),
    ],
)
def test_every_way_to_give_letters(alphabet, texts):
    for text in texts:
        rows = fit_forest(text, 0, alphabet=alphabet).transitions()
        assert [row["count"] for row in rows] == [2, 1, 1]


def test_digits_stand_for_themselves_in_a_simulation():
    assert set(simulate(fit_bic("579" * 30, alphabet="975").to_dict(), 50).tolist()) == {5, 7, 9}


@pytest.mark.parametrize(
    ("texts", "alphabet", "message"),
    [
        ("AC", "A", "2 to 32 letters"),
        ("AC", ascii_letters[:33], "not 33"),
        ("AC", 33, "from 2 to 32"),
        ("AC", 2.5, "from 2 to 32"),
        ("AC", "ACA", "'A' 2 times"),
        ("AC", "A,C", "together"),
        ("AC", "A C", "together"),
        ("AC", ["A", "CG"], "one visible character"),
        (["AC", "AC N"], "ACGT", "text 2: symbol 3 is 'N', but the alphabet has only the letters"),
        ("AC\x01", "ACGT", "symbol 3"),
        ([0, 4], "ACGT", "places of the letters, 0 to 3"),
        ([1, 0], "123", "symbol 2 is 0"),
        (count_contexts("214", 3), "ACGT", "give the sequences"),
    ],
)
def test_refusals(texts, alphabet, message):
    with pytest.raises(InputError, match=message):
        fit_forest(texts, alphabet=alphabet)


@pytest.mark.parametrize("depth", [2, 20])
def test_too_many_counts_are_refused(monkeypatch, depth):
    monkeypatch.setattr("rhythmforest.model.limits.MAX_CELLS", 100)
    with pytest.raises(InputError, match=f"over 100 counts at depth {depth}"):
        fit_forest(ALPHABETS[3] * 2, depth, alphabet=ALPHABETS[3])


def test_the_rhythm_alphabet():
    assert (RHYTHM.encode("0210"), RHYTHM.decode(55, 4)) == (55, "0210")
    for context in ["", "1", "00", "204"]:
        assert list(RHYTHM.children(context)) == truth.children(context)
