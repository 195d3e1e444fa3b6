from pathlib import Path

import pytest

import rhythmforest
from rhythmforest import InputError, code_text, read_texts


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


def test_read_texts_gives_a_coded_files_parts_as_digits(tmp_path):
    (tmp_path / "a.codes").write_text("2104\n>\n34\n")
    assert read_texts(tmp_path / "a.codes")["codes"].tolist() == ["2104", "34"]
