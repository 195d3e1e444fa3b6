import numpy as np
import pytest

from rhythmforest import InputError
from rhythmforest.model import as_sequences

CODES = [2, 1, 0, 3, 4]


@pytest.mark.parametrize(
    "text",
    [
        "21034",
        "210 3\t4\r\n",
        CODES,
        tuple(CODES),
        np.array(CODES),
        np.array(CODES, np.uint8),
        np.array(CODES, np.int8),
        np.array(CODES, ">i4"),
        np.array(CODES, float),
        np.array(CODES[::-1])[::-1],
        np.repeat(np.array(CODES, np.uint8), 2)[::2],
        list(np.array(CODES)),
    ],
)
def test_every_form_of_a_text_is_the_same_alone_or_in_a_list(text):
    for given, copies in [(text, 1), ([text], 1), ((text, text), 2), (iter([text, text]), 2)]:
        sequences = as_sequences(given)
        assert [symbols.tolist() for symbols in sequences] == [CODES] * copies
        assert all(symbols.dtype == np.uint8 for symbols in sequences)


def test_the_rows_of_a_matrix_are_texts():
    assert [row.tolist() for row in as_sequences(np.array([CODES, CODES]))] == [CODES, CODES]


def test_a_list_of_single_digits_is_one_text():
    assert [row.tolist() for row in as_sequences(list("21034"))] == [CODES]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("2105", "symbol 4 is '5'"),
        ("É o menino", "symbol 1 is 'É'.*code_text"),
        ("21,0", "symbol 3 is ','"),
        ([2, 1, -1], "symbol 3 is -1"),
        ([2, 7], "symbol 2 is 7"),
        (np.array([2, 256]), "symbol 2 is 256"),
        (np.array([2, -256]), "symbol 2 is -256"),
        (np.array([3] * 100_000 + [5]), "symbol 100,001 is 5"),
        ([2, 1.5], "symbol 2 is 1.5"),
        ([2, float("nan")], "symbol 2 is nan"),
        (["214", "219"], "text 2: symbol 3 is '9'"),
        (None, "expected codes"),
        (214, "expected codes"),
        (b"214", "expected codes"),
        ([2, [1, 4]], "expected codes"),
        ([[[2, 1], [3, 4]]], "expected codes"),
        ({"BP": "214"}, "expected codes"),
    ],
)
def test_what_is_not_codes_is_refused(texts, message):
    with pytest.raises(InputError, match=message):
        as_sequences(texts)
