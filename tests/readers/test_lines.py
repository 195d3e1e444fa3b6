"""Reading only some lines of a plain text."""

import csv
import re

import pytest

from rhythmforest.errors import InputError
from rhythmforest.readers import read_bytes, read_documents
from tests.readers.builders import docx

ROWS = ["Prefácio do editor.", "", "Era uma vez", "um rei.", "Índice.", "Foi-se.", "Fim."]
BOOK = "\n".join(ROWS) + "\n"


def read(content, lines, name="a.txt"):
    data = content.encode() if isinstance(content, str) else content
    (document,) = read_bytes(data, name, lines=lines)
    return document


@pytest.mark.parametrize("lines", ["3-4,6-6", " 3 – 4; 6 ", "6, 3, 4,"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_only_the_lines_given_are_read(lines, end, encoding):
    document = read(BOOK.replace("\n", end).encode(encoding), lines)
    assert (document.text, document.dropped) == ("Era uma vez\num rei.\n\nFoi-se.", {"other": 5})


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_no_lines_are_all_lines(name):
    assert read(BOOK, " ", name).text == read(BOOK, "1-7", name).text


def test_lines_are_counted_in_the_file_as_it_is_stored():
    book = "Licença\f\u2028\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\nEra[1].\n\n[2] Nota."
    assert read(book, "3-5").text == "Era."


def test_a_small_part_of_a_book_may_be_chosen():
    assert read("Era.\n" + "Não é do autor.\n" * 99, "1").text == "Era."


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        *(
            (each, "is no range of lines")
            for each in ["4-3", "0-3", "3-", "-3", "3 a 4", "1.000-2.000", "1-2 4-5", "2024-01-12"]
        ),
        ("3-8", "pass the end of the file, which has 7 lines"),
        ("1-4, 4-5", "overlap"),
        ("2", "hold no text"),
    ],
)
def test_a_wrong_range_is_refused(lines, cause):
    with pytest.raises(InputError, match=rf"^a\.txt: .*{cause}"):
        read(BOOK, lines)


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.docx", docx("")), ("a.txt", "<html><p>Era."), ("a.csv", "text\nEra."), ("a.codes", "34")],
    ids=["word", "misnamed", "sheet", "codes"],
)
def test_other_formats_have_no_lines(name, content):
    with pytest.raises(InputError, match="only plain text has lines"):
        read(content, "1", name)


def test_the_old_books_keep_no_notes(shared):
    with (shared / "history" / "manifest.tsv").open(encoding="utf-8") as table:
        books = list(csv.DictReader(table, delimiter="\t"))
    assert len(books) == 36
    for book in books:
        path = shared.joinpath("novels", "mirror", *book["url"].split("/")[3:])
        (document,) = read_documents(path, lines=book["lines"])
        assert not document.is_speech
        assert not re.search(r"\[(?:\d|[A-Z*])|Gutenberg|RODAPÉ|<\w", document.text), path
        # The manifest counts neither tables nor verse.
        assert 0.98 < len(document.text.split()) / int(book["words"]) < 1.5, path
