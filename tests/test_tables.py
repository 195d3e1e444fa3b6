import csv
from io import StringIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.tables import Column, Table, as_text, to_csv

KINDS = {"name": "text", "n": "count", "share": "number", "differs": "flag"}
TABLE = Table("t", "analysis", "row", {name: Column(kind) for name, kind in KINDS.items()})
TEXTS = st.text("a,;\t\"'=-@ \r\né", max_size=6)


@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=1), st.sampled_from([".,", ",;"]))
def test_the_csv_module_reads_back_any_text(pairs, marks):
    written = to_csv([{"a": a, "b": b} for a, b in pairs], marks[0]).decode("utf-8-sig")
    read = list(csv.reader(StringIO(written, newline=""), delimiter=marks[1]))
    assert read == [["a", "b"], *([as_text(a), as_text(b)] for a, b in pairs)]


@given(
    st.lists(
        st.tuples(
            TEXTS,
            st.none() | st.integers(),
            st.none() | st.integers(-9999, 9999).map(lambda n: n / 8),
            st.none() | st.booleans(),
        )
    )
)
def test_a_table_reads_back_as_it_was_given(cells):
    rows = [dict(zip(KINDS, row, strict=True)) for row in cells]
    assert TABLE.rows(TABLE.to_csv(rows)) == rows


@pytest.mark.parametrize("form", [dict, lambda columns: TABLE.typed(columns)])
def test_columns_and_rows_give_one_file(form):
    columns = {
        "share": np.array([0.5, np.nan]),
        "differs": np.array([True, False]),
        "n": np.array([3.0, 10.0**13]),
        "name": ["=1", None],
    }
    expected = "name,n,share,differs\n'=1,3,0.5,True\n,10000000000000,,False\n"
    assert TABLE.to_csv(form(columns)).decode("utf-8-sig") == expected
