import json
import math
from itertools import accumulate
from pathlib import Path

import numpy as np
import pytest

from rhythmforest import InputError
from rhythmforest.model import (
    MAX_LENGTH,
    check_admissible,
    fit_bic,
    fit_context,
    fit_forest,
    fit_smc,
    simulate,
)
from tests.model import truth

TEXT = truth.prose(1500)
FIT = fit_forest(TEXT).to_dict()


def written(fit, length, seed=0):
    return "".join(map(str, simulate(fit, length, seed).tolist()))


@pytest.mark.parametrize(
    "fitted",
    [
        fit_forest(TEXT, 0),
        fit_forest(TEXT, 1),
        fit_forest(TEXT, 6, prior="bct"),
        fit_forest("3"),
        fit_bic(TEXT, 5, 0.05),
        fit_bic("0000", 1),
        fit_context(TEXT),
        fit_smc(TEXT),
    ],
)
def test_any_fit_of_rhythm_codes_writes_rhythm_codes(fitted):
    codes = written(json.loads(json.dumps(fitted.to_dict())), 5000)
    assert len(codes) == 5000
    assert truth.admissible("4" + codes)


@pytest.mark.parametrize("fit", [fit_forest(TEXT, 1).to_dict(), FIT, fit_context(TEXT).to_dict()])
def test_symbols_follow_the_longest_contexts_law_over_what_is_allowed(fit):
    laws = {}
    for row in fit["transitions"]:
        laws.setdefault(row["context"], []).append(row["probability"])
    codes = written(fit, 40_000)
    tallies = {}
    for i in range(20, len(codes)):
        past = codes[i - 20 : i]
        context = next(past[k:] for k in range(21) if past[k:] in laws)
        last = past.rstrip("0")[-1]
        tallies.setdefault((context, last), [0] * 5)[int(codes[i])] += 1
    for (context, last), row in tallies.items():
        law = [p * truth.admissible(f"{last}{a}") for a, p in enumerate(laws[context])]
        if set(context) == {"0"}:
            law[1:] = [p * (1 - law[0]) / sum(law[1:]) for p in law[1:]]
        for observed, p in zip(row, law, strict=True):
            expected = sum(row) * p / sum(law)
            assert abs(observed - expected) <= 4.5 * math.sqrt(expected) + (expected > 0)


def test_a_long_simulation_gives_its_tree_back():
    symbols = simulate(FIT, 300_000, seed=3)
    check_admissible(symbols)
    forest = fit_forest(symbols, 5)
    assert list(forest.best.contexts) == FIT["trees"][0]["contexts"]
    assert forest.best.posterior > 0.99


def test_a_rare_zero_after_a_stress_starts_no_long_run():
    fit = fit_forest(truth.prose(60).replace("20010", "20000010"), prior_c=1).to_dict()
    assert "000" in fit["trees"][0]["contexts"]
    codes = written(fit, 100_000)
    assert "3000" in codes
    assert "0" * 30 not in codes


def test_other_sources_are_not_forced_into_rhythm_codes():
    assert "0114" * 20 in written(fit_bic("0114" * 99, trees="all").to_dict(), 100)


def test_the_seed_decides():
    assert written(FIT, 70_000, 5).startswith(written(FIT, 66_000, 5))
    assert written(FIT, 100, 5) != written(FIT, 100, 6)
    assert written(FIT, 0) == ""


@pytest.mark.parametrize("text", [TEXT, "0123" * 99, "0011" * 50 + "2" + "3344" * 50])
def test_the_lanes_equal_a_draw_of_one_symbol_after_another(text, monkeypatch):
    """Also where two runs on the same numbers meet late, or never."""
    monkeypatch.setattr("rhythmforest.model.simulation._LANES", 7)
    fit = fit_bic("4" + text + "0123", 2, 0, trees="all").to_dict() | {"admissible": False}
    laws = {}
    for row in fit["transitions"]:
        laws.setdefault(row["context"], []).append(row["probability"])
    codes = written(fit, 5000, seed=2)
    for i, uniform in enumerate(np.random.default_rng(2).random(5000)[2:], 2):
        law = laws.get(codes[i - 2 : i]) or laws[codes[i - 1]]
        assert int(codes[i]) == sum(cut <= uniform for cut in accumulate(law))


def test_a_fit_of_release_0_1_0_opens_and_is_written_again():
    saved = json.loads(Path(__file__).with_name("fit-0.1.0.json").read_text(encoding="utf-8"))
    assert (
        written(saved, 60, seed=7) == "343004212001020143042010020102000010201021043201042001004210"
    )
    again = fit_forest(truth.prose(60), **saved["settings"]).to_dict()
    assert rounded(again) == rounded(saved)


def rounded(fit):
    return json.loads(json.dumps(fit), parse_float=lambda text: f"{float(text):.10g}")


def with_first_row(**changes):
    first, *others = FIT["transitions"]
    return FIT | {"transitions": [first | changes, *others]}


@pytest.mark.parametrize(
    ("fit", "message"),
    [
        ([1, 2], 'no list of "trees"'),
        ({"p_value": 0.3}, 'no list of "trees"'),
        (FIT | {"trees": []}, 'no list of "trees"'),
        (FIT | {"trees": [{}]}, "a list of contexts"),
        (FIT | {"transitions": None}, 'no list of "transitions"'),
        (FIT | {"transitions": FIT["transitions"][5:]}, "add up to 0"),
        (FIT | {"format_version": 3}, "format_version is 3"),
        (FIT | {"format_version": 2}, 'name no "alphabet"'),
        (FIT | {"admissible": "no"}, "true or false"),
        (with_first_row(probability=math.nan), "probability must be"),
        (with_first_row(probability=-0.1), "probability must be"),
        (with_first_row(probability=1), "add up to 1."),
        (with_first_row(symbol=5), "symbol must be"),
        (with_first_row(context=10), "string of the digits"),
        (with_first_row(context="0" * 99), "length of a context"),
    ],
)
def test_what_is_not_a_fit_is_refused(fit, message):
    with pytest.raises(InputError, match=f"not a usable fit: .*{message}"):
        simulate(fit, 10)


@pytest.mark.parametrize("length", [-1, 2.5, MAX_LENGTH + 1])
def test_a_bad_length_is_refused(length):
    with pytest.raises(InputError, match="from 0 to 100,000,000"):
        simulate(FIT, length)
