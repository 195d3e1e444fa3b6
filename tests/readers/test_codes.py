import lzma

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.readers import format_codes, read_file
from rhythmforest.readers.limits import MAX_TEXTS
from tests.readers.builders import read, refusal


def digits(document):
    return ["".join(map(str, sequence)) for sequence in document.codes.sequences]


def test_the_layout():
    sequences = [np.array([2, 1, 4, 3, 4], np.uint8), np.array([3, 0], np.uint8)]
    text = format_codes(sequences, {"profile": "galves2012", "title": "a\n34"})
    assert text == "# profile: galves2012\n# title: a 34\n214\n34\n>\n30\n"


@given(st.lists(st.lists(st.integers(0, 4), min_size=1), min_size=1))
def test_what_is_written_is_read_back(texts):
    text = format_codes([np.array(each, np.uint8) for each in texts], {"source": "a: 1 > 2"})
    for name, data in [
        ("a.codes", text),
        ("a.txt", text),
        ("a.codes.xz", lzma.compress(text.encode())),
    ]:
        codes = read(data, name).codes
        assert [sequence.tolist() for sequence in codes.sequences] == texts
        assert codes.header == {"source": "a: 1 > 2"}
        assert codes.sequences[0].dtype == np.uint8


def test_white_space_and_empty_texts_are_ignored():
    assert digits(read(">\r\n2010 3\t21\u00a04>>\n  # 34\n34>".encode("utf-16"), "-")) == [
        "20103214",
        "34",
    ]


def test_a_symbol_is_located():
    codes = read("# n: 1\n214\n>\n\n 30 21", "a.codes").codes
    assert [codes.locate(0, 0), codes.locate(1, 2)] == ["line 2, column 1", "line 5, column 5"]


def test_a_slip_is_refused_with_its_place():
    assert "line 2, column 3: '5'" in refusal("214\n215", "a.codes")
    assert "column 4: '#'" in refusal("214#34", "a.codes")
    assert "line 21, column 2: 'O'" in refusal("2104\n" * 20 + "3O4", "a.txt")
    assert "no codes" in refusal("# profile: x\n", "a.codes")
    assert "damaged" in refusal(lzma.compress(b"214" * 99)[:-9], "a.codes.xz")


@pytest.mark.parametrize(
    "text", ["4600", "Em 2010.", "# 1", "2010\n" * 5000 + "Era uma vez. " * 9000], ids=len
)
def test_prose_with_digits_is_prose(text):
    assert read(text, "-").format == "txt"


@pytest.mark.parametrize(("name", "n"), [("folha.txt", 97_750), ("publico.txt", 105_326)])
def test_the_published_codes(shared, name, n):
    sequences = read_file(shared / "newspapers" / name).codes.sequences
    assert (len(sequences), sum(map(len, sequences))) == (40, n)


@pytest.mark.parametrize("name", ["a.codes", "a.txt"])
def test_the_limit_on_texts(name):
    assert len(read("214>" * MAX_TEXTS, name).codes.sequences) == MAX_TEXTS
    assert "limit of 100,000 texts" in refusal("214>" * (MAX_TEXTS + 1), name)
