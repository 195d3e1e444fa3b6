"""Small model-written files, each of a kind that real books, pages, transcripts and sheets show."""

import csv
from pathlib import Path

import pytest

from rhythmforest.coding import Coder, code_text
from rhythmforest.errors import InputError
from rhythmforest.readers import read_documents

FOLDER = Path(__file__).parent / "cases"
with (FOLDER / "cases.tsv").open(encoding="utf-8") as table:
    CASES = [tuple(row) for row in csv.reader(table, delimiter="\t")][1:]


@pytest.mark.parametrize(("file", "check", "right"), CASES, ids=[case[0] for case in CASES])
def test_each_file_is_coded_rightly(file, check, right):
    if check == "refused":
        with pytest.raises(InputError, match=right):
            read_documents(FOLDER / file)
        return
    language = check.partition(" ")[2] or "pt"
    text = "\u2029".join(document.text for document in read_documents(FOLDER / file))
    coded = Coder(language=language).code(text)
    if check == "sentences":
        assert coded.symbols.tolist().count(4) == int(right)
    elif check == "not_read_as":
        assert right not in coded.word_counts()
    else:
        assert coded.symbols.tolist() == code_text(right, language=language).tolist()


def test_every_file_has_its_check():
    assert {path.name for path in FOLDER.iterdir()} == {"cases.tsv", *(case[0] for case in CASES)}
