import re
from pathlib import Path

import pandas as pd
import pytest

import rhythmforest
from rhythmforest import InputError, code_text, read_texts
from tests.studies import CHECKOUT, prose


@pytest.mark.parametrize("given", [None, b"Sim.", Path("a.txt"), __file__, ["Sim."]])
def test_code_text_takes_only_text(given):
    with pytest.raises(InputError, match="read_texts"):
        code_text(given)


def test_read_texts_gives_a_row_for_each_text_which_the_other_functions_take(tmp_path):
    (tmp_path / "a.csv").write_text("id,Autor,texto\nx,Ana,O menino comeu.\ny,,Sim.\n")
    texts = read_texts(tmp_path / "a.csv")
    assert texts.to_dict("records") == [
        {"text_id": "x", "text": "O menino comeu.", "author": "Ana"},
        {"text_id": "y", "text": "Sim.", "author": ""},
    ]
    assert rhythmforest.measure(texts)["word_length"].tolist() == [3, 1]
    assert rhythmforest.find("3", texts)[["text_id", "match"]].to_numpy().tolist() == [["y", "Sim"]]


def test_a_table_is_read_as_a_sheet_is():
    texts = pd.DataFrame({"text": ["2010", "Sim.", "NA", "Não."], "include": [1, 1, 1, 0]})
    with pytest.warns(UserWarning, match="Left out 1 text"):
        found = rhythmforest.find(".+$", texts).drop_duplicates("text_id")
    assert found[["match", "codes"]].to_numpy().tolist() == [["2010", "33214"], ["Sim.", "34"]]


def test_read_texts_gives_a_coded_files_parts_as_digits(tmp_path):
    (tmp_path / "a.codes").write_text("2104\n>\n34\n")
    assert read_texts(tmp_path / "a.codes")["codes"].tolist() == ["2104", "34"]


def test_compare_takes_tables_of_texts_with_their_authors():
    a, b = (
        pd.DataFrame(
            {"author": list("AABCDE"), "text": [prose(10 * side + n, **style) for n in range(6)]}
        )
        for side, style in enumerate([{}, {"favourite": "médico"}])
    )
    result = rhythmforest.compare(a, b.assign(author=""), permutations=99)
    assert (result.units_a, result.units_b, result.verdict) == (5, 6, "different")


def test_the_manuals_example_compares_a_workbooks_groups(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    texts = [prose(n, favourite="médico" * (n < 5)) for n in range(10)]
    pd.DataFrame({"variety": ["EP"] * 5 + ["BP"] * 5, "text": texts}).to_excel("letters.xlsx")
    manual = (CHECKOUT / "docs/reference.md").read_text("utf-8")
    exec(re.search(r"(?s)```python\n(import rhythmforest.*?)```", manual)[1])
    assert "differ in their stress patterns" in " ".join(capsys.readouterr().out.split())


def test_compare_does_not_take_copies_for_evidence():
    a, b = (code_text(prose(seed)) for seed in range(2))
    with pytest.raises(InputError, match="group A, text 2: the same text as group A, text 1"):
        rhythmforest.compare([a] * 5, [b] * 5)
    tables = [pd.DataFrame({"text": [prose(seed, 20)] * 60}) for seed in range(2)]
    with pytest.warns(UserWarning, match="Left out 118 texts that repeat"):
        assert rhythmforest.compare(*tables).verdict == "too_few_units"
