import csv
import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.errors import InputError
from rhythmforest.readers import read_sheet

ALIASES = {"ficheiro": "file", "Título": "title"}
ROWS = [{"file": "a.txt", "title": "Coração, cabeça"}, {"file": "b.txt", "title": ""}]
CLEAN = "file;title\na.txt;Coração, cabeça\nb.txt;\n"


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    path = tmp_path_factory.mktemp("sheets") / "texts.csv"

    def read(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_sheet(path, "file", ALIASES)

    return read


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.replace("\n", "\r\n").encode(each) for each in ("utf-8-sig", "cp1252", "utf-16")),
        *(CLEAN.replace(";", separator) for separator in "\t|"),
        CLEAN.replace("\n", "\r"),
        unicodedata.normalize("NFD", CLEAN),
        'file,title\na.txt,"Coração, cabeça"\nb.txt',
        ' FICHEIRO , titulo \n a.txt , "Coração,\ncabeça" \n\n,,\nb.txt\u00a0,,,',
        f"```csv\n{CLEAN}```\n",
        f"sep=;\n{CLEAN}",
        f'Os meus textos, 2024;\n"file";\n;\n{CLEAN}',
        f"# file, title: um comentário\n{CLEAN}# outro;\n",
        ";file;title;;\n;a.txt;Coração, cabeça;;\n;b.txt;;;\n",
        'file;title\n="a.txt";Coração, cabeça\nfile;title\nb.txt;\n',
    ],
)
def test_every_way_of_saving_gives_the_same_rows(sheet, content):
    assert [row.cells for row in sheet(content)] == ROWS


def test_whole_numbers_lose_the_decimals_that_a_cells_format_gave_them(sheet):
    rows = sheet("file;n\na;1865,00\nb;2.0\nc;1.000\nd;2,5")
    assert [row.cells["n"] for row in rows] == ["1865", "2", "1.000", "2,5"]


def test_rows_know_their_line(sheet):
    assert [row.line for row in sheet('Textos\n\nfile,title\na,"x\ny"\n\nb,z')] == [4, 7]


def test_one_column_may_hold_commas_and_names_may_start_with_a_hash(sheet):
    assert [row.cells["file"] for row in sheet("file\nSim, não.txt\n#1.txt")] == [
        "Sim, não.txt",
        "#1.txt",
    ]


@pytest.mark.parametrize("content", ["", "\n;;\n", "# nada\n", "file;title\n"])
def test_a_sheet_without_rows(sheet, content):
    assert sheet(content) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a.txt;Iracema\n", "no column is named 'file'"),
        ("file;Ficheiro\n", "line 1: two columns mean 'file'"),
        ("file,title\na.txt,Coração, cabeça\n", "line 2: 'cabeça' is under no column"),
        ("file,,title\na.txt,1865,x\n", "line 2: '1865' is under no column"),
        ('file,title\na.txt,"Iracema\nb.txt,Senhora\n', 'line 2: a cell opens with "'),
        (CLEAN.encode("cp850"), "line 2: garbled accents"),
        (CLEAN.encode() + "c.txt;Eça\n".encode("cp1252"), "line 2: garbled accents"),
        ("file\nJosé".encode("mac_roman"), "line 2: garbled accents"),
        (b"PK\x03\x04", "a damaged file"),
    ],
)
def test_refusals(sheet, content, cause):
    with pytest.raises(InputError, match=cause):
        sheet(content)


CELLS = st.text('aç;,"| ', max_size=8).map(lambda cell: " ".join(f"{cell}x".split()))


@given(st.lists(st.tuples(CELLS, CELLS)), st.sampled_from(";,\t"), st.sampled_from([0, 1]))
def test_what_a_spreadsheet_writes_is_read_back(sheet, rows, separator, quoting):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows([("file", "title"), *rows])
    assert [tuple(row.cells.values()) for row in sheet(text.getvalue())] == rows
