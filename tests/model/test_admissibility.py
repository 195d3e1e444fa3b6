from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.model import (
    RHYTHM,
    Inadmissible,
    as_sequences,
    check_admissible,
    check_sequences,
    fit_forest,
)
from rhythmforest.model.symbols import admissible_windows
from tests.model import truth


def strings(length):
    return ["".join(symbols) for symbols in product("01234", repeat=length)]


def admissible_strings(length):
    return list(filter(RHYTHM.admits, strings(length)))


def fault(codes):
    try:
        check_admissible(codes)
    except Inadmissible as error:
        return error.position
    return None


def true_fault(codes):
    return next((i for i in range(len(codes)) if not truth.admissible(codes[: i + 1])), None)


def test_published_numbers_of_strings_and_forbidden_pairs():
    assert [len(admissible_strings(length)) for length in range(5)] == [1, 5, 17, 53, 161]
    forbidden = sorted(set(strings(2)) - set(admissible_strings(2)))
    assert forbidden == ["11", "22", "23", "24", "31", "40", "41", "44"]


@pytest.mark.parametrize("length", range(6))
def test_every_short_string_against_the_grammar(length):
    expected = [truth.admissible(string) for string in strings(length)]
    assert admissible_windows(np.arange(5**length), length).tolist() == expected
    assert admissible_strings(length) == list(filter(truth.admissible, strings(length)))
    assert list(map(fault, strings(length))) == list(map(true_fault, strings(length)))


@given(st.integers(0, 999), st.integers(0, 40), st.integers(0, 999), st.sampled_from("01234"))
def test_the_first_fault_of_a_damaged_text_is_found(seed, start, place, symbol):
    codes = truth.prose(8, seed)[start:] + "34"
    place %= len(codes)
    damaged = codes[:place] + symbol + codes[place + 1 :]
    assert fault(codes) is None
    assert fault(damaged) == true_fault(damaged)


@pytest.mark.parametrize("zeros", [5, 6, 7, 8, 63, 64, 65, 300_000])
@pytest.mark.parametrize(("first", "last"), list(product("123", "1234")))
def test_a_fault_is_seen_across_any_run_of_zeros(first, zeros, last):
    allowed = (first == "2") == (last == "1")
    assert fault(first + "0" * zeros + last) == (None if allowed else zeros + 1)


@pytest.mark.parametrize("depth", [0, 3])
def test_a_fit_checks_more_than_its_windows(depth):
    with pytest.raises(Inadmissible, match=r"text 2: .* 9: 3 cannot follow 34200000") as info:
        fit_forest(["214", "34200000304"], depth)
    assert (info.value.sequence, info.value.position) == (1, 8)


@given(st.lists(st.text("01234", max_size=3), min_size=1, max_size=4))
def test_each_of_many_texts_is_checked_alone(texts):
    faults = [(i, true_fault(text)) for i, text in enumerate(texts) if true_fault(text)]
    try:
        check_sequences([as_sequences(text)[0] for text in texts])
    except Inadmissible as error:
        assert faults[0] == (error.sequence, error.position)  # noqa: PT017
    else:
        assert not faults


def test_texts_need_not_be_admissible_end_to_end():
    assert fit_forest(["32", "34", "0104"]).n == 8


@pytest.mark.parametrize(
    ("codes", "cause"),
    [("340", "must begin with 2 or 3"), ("204", "needs its stressed"), ("301", "already has")],
)
def test_the_message_gives_the_cause(codes, cause):
    with pytest.raises(Inadmissible, match=cause):
        check_admissible(codes)
