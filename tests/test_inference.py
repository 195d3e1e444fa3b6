import json
from collections import Counter
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from rhythmforest.errors import InputError
from rhythmforest.inference import compare
from rhythmforest.model import RHYTHM
from rhythmforest.tables import declared_tables


@pytest.fixture
def group(group):
    """The codes of each author."""
    return lambda *arguments, **style: [text.symbols for text in group(*arguments, **style)]


def table(texts, authors):
    return pd.DataFrame({"codes": map(RHYTHM.spell, texts), "author": authors})


def total_variation(a, b):
    """Of the mean frequencies of triples, from the definition."""
    difference = Counter()
    for units, sign in ((a, 1), (b, -1)):
        for unit in units:
            run_on = [[symbol for symbol in text if symbol != 4] for text in unit]
            triples = [tuple(s[i : i + 3]) for s in run_on for i in range(len(s) - 2)]
            for triple, count in Counter(triples).items():
                difference[triple] += sign * count / len(triples) / len(units)
    return sum(map(abs, difference.values())) / 2


def test_effect_and_chance_equal_brute_force(codes):
    units = [[codes(10).tolist(), codes(5).tolist()] for _ in range(8)]
    effects = [
        total_variation([units[i] for i in side], [units[i] for i in range(8) if i not in side])
        for side in combinations(range(8), 4)
    ]
    result = compare(units[:4], units[4:])
    assert (result.exact, result.permutations) == (True, 70)
    assert result.effect == pytest.approx(effects[0])
    assert result.chance == pytest.approx(np.mean(effects))


def test_finds_a_planted_difference(group):
    result = compare(group("A", 10, longer=0.5), group("B", 10))
    assert result.verdict == "different"
    assert result.p_value < 0.001
    assert result.effect > result.chance_95 > result.chance


def test_no_difference_says_how_large_a_one_is_still_possible(group):
    small, large = (compare(group("A", k), group("B", k)) for k in (5, 45))
    assert small.verdict == large.verdict == "no_difference"
    assert small.effect_high > 2 * large.effect_high > large.chance


def test_swapping_and_reordering_only_flips_signs(group):
    a, b = group("A", 9), group("B", 12)
    forward, backward = compare(a, b), compare(b[::-1], [[text] for text in a[::-1]])
    for key in ("effect", "p_value", "chance", "effect_high", "p_order"):
        assert getattr(forward, key) == getattr(backward, key)
    for one, other in zip(forward.contexts, backward.contexts, strict=True):
        assert one["p_adjusted"] == other["p_adjusted"]
        assert (one["difference"], one["low"]) == (-other["difference"], -other["high"])


def test_an_author_is_one_unit_however_many_texts(group):
    a, b = (
        table(group("A", 20, longer=0.9), ["a", "b"] * 10),
        table(group("B", 20), ["c", "d"] * 10),
    )
    by_text = compare(a, b, unit="text", permutations=199)
    assert (by_text.units_a, by_text.unit_kind, by_text.verdict) == (20, "text", "different")
    result = compare(a, b)
    assert (result.units_a, result.units_b, result.verdict) == (2, 2, "too_few_units")


@pytest.mark.parametrize(
    ("a", "b", "smallest_p", "verdict"),
    [
        (1, 1, 1, "too_few_units"),
        (1, 30, 1, "too_few_units"),
        (3, 3, 2 / 20, "too_few_units"),
        (2, 5, 1 / 21, "different"),
        (4, 4, 2 / 70, "different"),
    ],
)
def test_too_few_units(group, a, b, smallest_p, verdict):
    result = compare(group("A", a, 300, longer=1), group("B", b, 300))
    assert result.verdict == verdict
    assert result.p_value == result.smallest_p == pytest.approx(smallest_p)
    assert (result.p_order is None) == (verdict == "too_few_units")


def test_two_authors_are_compared_by_their_texts(group):
    result = compare({"Ana": group("A", 5, longer=0.9)}, {"Rui": group("B", 5)})
    assert (result.units_a, result.units_b, result.verdict) == (5, 5, "different")
    assert "Ana and Rui" in " ".join(result.describe().split())


@pytest.mark.parametrize(
    "options", [{"permutations": 0}, {"seed": -1}, {"unit": "book"}, {"strata": "genre"}]
)
def test_a_bad_option_is_refused_by_name(group, options):
    with pytest.raises(InputError, match=next(iter(options))):
        compare(group("A", 2), group("B", 2), **options)


def test_identical_texts_do_not_differ(codes):
    same = codes()[:30]  # too short to be taken for copies
    result = compare([same] * 6, [same] * 5)
    assert (result.effect, result.p_value, result.verdict) == (0, 1, "no_difference")


@pytest.mark.parametrize("empty", [[], [[]], [np.array([3, 4])]])
def test_a_group_without_a_triple_is_refused(codes, empty):
    with pytest.raises(InputError, match="group B has no text of three syllables"):
        compare([codes()], empty)


def test_punctuation_changes_nothing(group):
    a, b = (list(map(RHYTHM.spell, group(name, 12, 30))) for name in "AB")
    before, after = compare(a, b), compare([text.replace("4", "") for text in a], b)
    changed = {key for key, cell in before.to_dict().items() if cell != after.to_dict()[key]}
    of_sentences = {"p_order", "clash_difference", "clash_low", "clash_high", "measures"}
    assert "measures" in changed <= of_sentences | {"symbols_a", "confounds"}


def test_tables_are_data_frames(group):
    result = compare(group("A", 10), group("B", 10))
    bars = result.tables["null"]
    mean = (bars["share"] * (bars["low"] + bars["high"]) / 2).sum()
    assert mean == pytest.approx(result.chance, rel=0.01)
    assert result.tables["differences"]["context"].tolist() == [
        row["context"] for row in result.contexts
    ]


def test_units_are_paired_by_name_or_by_position(codes):
    a, b = ({f"work {i}": codes(20) for i in range(7)} for _ in "AB")
    by_name = compare(a, dict(reversed(b.items())), paired=True)
    assert by_name == compare(list(a.values()), list(b.values()), paired=True)
    assert by_name.paired == 7
    with pytest.raises(InputError, match="unit 7 of group A has no partner"):
        compare(list(a.values()), list(b.values())[:6], paired=True)


@pytest.mark.parametrize(
    ("bad", "message"),
    [("21021034", "must be a list"), (None, "must be a list"), (["Olá."], "group B, unit 1: ")],
)
def test_what_is_no_group_is_refused(codes, bad, message):
    with pytest.raises(InputError, match=message):
        compare([codes()], bad)


def test_the_json_has_the_joint_forest_the_measures_and_every_column(group):
    found = compare(group("A", 6, longer=0.9), group("B", 6), permutations=199).to_dict()
    assert found["joint"]["log_bayes_factor"] > 5
    assert found["joint"]["p_value"] == 0.005
    assert {"context", "p_leaf", "p_differs", "p_value"} <= set(found["joint"]["contexts"][0])
    assert (
        next(row for row in found["measures"] if row["measure"] == "word_length")["difference"] > 0
    )
    columns = declared_tables()["comparisons"].columns.keys() - {"group_a", "group_b"}
    further = {"format_version", "seed", "contexts", "confounds", "measures", "joint"}
    assert json.loads(json.dumps(found, allow_nan=False)).keys() == columns | further
