import csv
import io
import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.readers import limits, read_sheet
from tests.readers.builders import metadata, ods, ods_cell, read, refusal, texts, xlsx

FIRST, SECOND = "Chuva no Porto\n\nChoveu; e muito, disse.", '"Vem cá", pediu ele.'
TABLE = [["ID", "Texto", "Variedade", "Ano"], ["a", FIRST, "EP", "1994"], ["b", SECOND, "BP", ""]]


def delimited(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


OBJECTS = [dict(zip(TABLE[0], row, strict=True)) for row in TABLE[1:]]
FILES = {
    "a.csv": delimited(TABLE),
    "excel.csv": delimited([["Os meus textos", "", "", ""], [], *TABLE], ";").encode("cp1252"),
    "quoted.csv": delimited(TABLE, quoting=csv.QUOTE_ALL),
    "pandas.csv": delimited([[i or "", *row] for i, row in enumerate(TABLE)]),
    "a.tsv": delimited(TABLE, "\t").encode("utf-16"),
    "a.xlsx": xlsx(A=[[], TABLE[0], ["a", FIRST, "EP", 1994], TABLE[2]]),
    "a.ods": ods(TABLE),
    "a.jsonl": "\n".join(map(json.dumps, OBJECTS)),
    "list.jsonl": json.dumps(OBJECTS, indent=1, ensure_ascii=False),
}


@pytest.mark.parametrize("name", FILES)
def test_a_row_is_a_text_with_its_metadata(name):
    assert texts(FILES[name], name) == {"a": FIRST, "b": SECOND}
    assert metadata(FILES[name], name) == [{"variety": "EP", "year": "1994"}, {"variety": "BP"}]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("suffix", [".txt", ".md", ".html"])
def test_under_a_name_for_prose_it_is_refused_with_a_name_that_works(name, suffix):
    advised = refusal(FILES[name], f"x{suffix}").removesuffix(".").rpartition(" ")[2]
    assert texts(FILES[name], advised) == texts(FILES[name], "-") == {"a": FIRST, "b": SECOND}


@pytest.mark.parametrize(
    "content", ["id,frase\n1,Choveu.\n2,Parou.\n", "n\tcorpo\n1\tChoveu.\n2\tParou.", "text\nOi."]
)
def test_other_tables_are_no_prose_either(content):
    assert "Rename it to a.csv" in refusal(content, "a.txt")


@pytest.mark.parametrize(
    "content",
    [
        "Texto\n\nChoveu, e muito.\nParou, enfim.",
        "Leu o livro, o prefácio, texto\ne notas, e saiu.\nFim, enfim.",
        "\tTexto\n\tChoveu.",
        "Capítulo\tI\n\tChoveu.\n\tParou.",
        "# Texto\n1 de maio\n{ele} saiu",
    ],
)
def test_prose_that_looks_a_little_like_a_table_is_prose(content):
    assert read(content, "a.txt").format == "txt"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("text\nUm, dois; três.\n# Quatro", {"1": "Um, dois; três.", "2": "# Quatro"}),
        ("text;;\nUm, dois;;", {"1": "Um, dois"}),
        ("text,n\n# 1 do mundo,7\n# comentário", {"1": "# 1 do mundo"}),
        ("id,text\n# nota, outra\n7,Um\n8,\nid,text\n,Três", {"7": "Um", "8": "", "3": "Três"}),
        (
            'id\ttext\na\t"Vem, disse\nb\tJá vou"\nc\t"É" isso',
            {"a": '"Vem, disse', "b": 'Já vou"', "c": '"É" isso'},
        ),
        ("text\n<p>Um &amp; outro</p><p>Dois</p>", {"1": "Um & outro\n\nDois"}),
        ("text,n\n1865.00,1", {"1": "1865.00"}),
    ],
)
def test_rows(content, expected):
    assert texts(content, "a.csv") == expected


def test_a_text_may_be_a_whole_book():
    book = "Era uma vez, e foi. " * 20_000 + "Fim."
    assert texts(delimited([["id", "text"], ["a", book]]), "a.csv") == {"a": book}


def test_one_garbled_text_does_not_stop_the_others():
    content = "text\n" + "Não há razão.\n" * 20 + "NÃ£o hÃ¡.\n"
    assert len(texts(content, "a.csv")) == 21


def test_a_column_keeps_its_own_name_if_the_canonical_one_is_taken():
    assert metadata("text,data,year\nOi,2/3/94,1994", "a.csv") == [
        {"data": "2/3/94", "year": "1994"}
    ]


def test_worksheets_merged_cells_and_dates():
    def change(workbook):
        workbook["A"].merge_cells("B2:B3")
        workbook["Velha"].sheet_state = "hidden"

    first = [["text", "variety", "date"], ["Um", "EP", date(1994, 3, 12)], ["Dois"]]
    file = xlsx(change, Leia=[["Notas"]], A=first, B=[["text"], ["Três"]], Velha=first)
    assert texts(file, "a.xlsx") == {"1": "Um", "2": "Dois", "3": "Três"}
    assert metadata(file, "a.xlsx") == [
        {"worksheet": "A", "variety": "EP", "year": "1994-03-12"},
        {"worksheet": "A", "variety": "EP"},
        {"worksheet": "B"},
    ]


def test_metadata_may_be_a_workbook(tmp_path):
    (tmp_path / "texts.xlsx").write_bytes(xlsx(A=[["Textos"], ["File", "Year"], ["a.txt", 1865]]))
    (row,) = read_sheet(tmp_path / "texts.xlsx", "file")
    assert (row.line, row.cells) == (3, {"file": "a.txt", "year": "1865"})


def test_json_values():
    entry = r'{"id": 7, "text": ["\u001b[32mUm\ud83d", "Dois\r\n"], "meta": {"autor": "Ana"}, "tags": ["x", 2], "quote": true, "year": NaN}'  # noqa: E501
    assert texts(entry, "a.jsonl") == {"7": "Um\n\nDois"}
    assert metadata(entry, "a.jsonl") == [{"author": "Ana", "tags": "x; 2", "quote": "true"}]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "file,author\na.txt,Ana", "belongs in resources/texts.csv"),
        ("a.tsv", "start\tend\ttext\n0\t2000\tFui ver o", "pieces of one recording"),
        ("a.csv", "id,text\n", "holds no text"),
        ("a.csv", "id,text\na,Um\na,Dois", "line 3: the id “a” is also on line 2"),
        ("a.csv", "id,text\na,Um, dois", "line 2: 'dois' is under no column"),
        ("a.csv", 'id,text\na,"Um\nb,Dois', 'line 2: a cell opens with "'),
        ("a.csv", "id,text\na,#NOME?", "taken for a formula"),
        ("a.csv", "text\nO café, não".encode("cp850"), "garbled accents"),
        ("a.xlsx", xlsx(A=[["text"], ["#NAME?"]]), "taken for a formula"),
        ("a.xlsx", xlsx(A=[["text"], [("era " * 9000)[:32_767]]]), "cut at Excel's limit"),
        (
            "a.xlsx",
            xlsx(A=[["text"], ["Um"]], B=[["testo"], ["era " * 900]]),
            "worksheet “B” holds most",
        ),
        ("a.xlsx", FILES["a.xlsx"][:-50], "damaged"),
        ("a.jsonl", '{"text": "Um"}\n{"text": "Do', "line 2: not valid JSON"),
        ("a.jsonl", '{"text": "Um"}\n\n{"body": "Dois"}', 'line 3: no "text"'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(name, content, cause):
    assert cause in refusal(content, name)


@pytest.mark.parametrize(("name", "row"), [("a.csv", "text"), ("a.jsonl", '{"text": "Um"}')])
def test_the_limit_on_texts_stops_the_reading_at_once(monkeypatch, name, row):
    monkeypatch.setattr(limits, "MAX_TEXTS", 3)
    more = "Um" if name == "a.csv" else row
    assert "limit of 3 texts" in refusal("\n".join([row, *[more] * 4, '"never read']), name)


def test_a_sheet_past_the_limit_is_refused_before_its_rows_are_read():
    content = "id,text\n" + "the same id,Um\n" * (limits.MAX_TEXTS + 1)
    assert "limit of 100,000 texts" in refusal(content, "a.csv")


TEXTS = st.text('aç;,"|# ', max_size=8).map(lambda text: f"x{text}x")


@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=1), st.sampled_from(";,\t"))
def test_what_a_spreadsheet_writes_is_read_back(rows, separator):
    content = delimited([("text", "note"), *rows], separator)
    assert list(texts(content, "a.csv").values()) == [text for text, _ in rows]


def test_escapes_that_an_export_left_in_a_cell_are_read():
    content = 'id,text\na,"Rui &amp; Ana n&atilde;o"\nb,"Chuva no Porto\\n\\nChoveu."\n'
    assert texts(content, "a.csv") == {"a": "Rui & Ana não", "b": "Chuva no Porto\n\nChoveu."}


def far_ods(stray):
    gap = '<table:table-row table:number-rows-repeated="1048572"><table:table-cell/></table:table-row>'  # noqa: E501
    row = f'<table:table-cell table:number-columns-repeated="16383"/>{ods_cell(stray)}'
    return ods(TABLE, f"{gap}<table:table-row>{row}</table:table-row>")


def far_xlsx(stray):
    return xlsx(lambda book: book["A"].cell(1_048_576, 16_384, stray), A=TABLE)


@pytest.mark.parametrize(("name", "build"), [("a.xlsx", far_xlsx), ("a.ods", far_ods)])
def test_a_stray_cell_in_the_farthest_corner_is_like_any_other(name, build):
    assert texts(build(" "), name) == {"a": FIRST, "b": SECOND}
    assert "line 1048576: 'x' is under no column's name" in refusal(build("x"), name)


def test_closing_the_gaps_keeps_each_cell_in_its_row_and_column():
    def change(workbook):
        sheet = workbook["A"]
        for row, cells in {5: ["text", "variety"], 9: ["Um", "EP"], 900_000: ["Dois"]}.items():
            for column, cell in zip((28, 16_000), cells, strict=False):
                sheet.cell(row, column, cell)
        sheet.merged_cells.add("WQJ9:WQJ900000")

    file = xlsx(change, Leia=[["Notas"]], A=[])
    assert texts(file, "a.xlsx") == {"1": "Um", "2": "Dois"}
    assert metadata(file, "a.xlsx") == [{"variety": "EP"}] * 2


def test_a_table_may_start_anywhere():
    rows = [[], [], [None, "text", "variety"], [None, "Um", "EP"], [None, "Dois"]]
    file = xlsx(lambda book: book["A"].merge_cells("C4:C5"), Vazia=[], A=rows)
    assert metadata(file, "a.xlsx") == [{"variety": "EP"}] * 2
    assert "line 6: 'x'" in refusal(xlsx(A=[*rows, [None, "Um", "", "x"]]), "a.xlsx")


def test_a_merged_text_is_not_read_twice():
    file = xlsx(lambda book: book["A"].merge_cells("B2:B3"), A=[["id", "text"], ["a", "Um"], ["b"]])
    assert "line 2: one text is merged" in refusal(file, "a.xlsx")
    file = xlsx(lambda book: book["A"].merge_cells("B2:B3"), A=[["id", "text"], ["a", "Um"]])
    assert texts(file, "a.xlsx") == {"a": "Um"}


def test_the_values_and_runs_of_an_open_document():
    cells = (
        '<table:table-cell table:number-columns-repeated="2"><office:annotation><text:p>nota'
        "</text:p></office:annotation><text:p>Um<text:s/>só</text:p></table:table-cell>"
        '<table:table-cell office:value-type="float" office:value="1865"><text:p>1.865</text:p>'
        '</table:table-cell><table:table-cell office:value-type="date" '
        'office:date-value="1994-03-12"/>'
    )
    row = f'<table:table-row table:number-rows-repeated="2">{cells}</table:table-row>'
    file = ods([["text", "title", "n", "dia"]], row)
    assert texts(file, "a.ods") == {"1": "Um só", "2": "Um só"}
    assert metadata(file, "a.ods") == [{"title": "Um só", "n": "1865", "dia": "1994-03-12"}] * 2


@pytest.mark.parametrize(
    ("name", "build"),
    [("a.csv", delimited), ("a.xlsx", lambda rows: xlsx(A=rows)), ("a.ods", ods)],
)
def test_the_limit_itself_is_allowed(monkeypatch, name, build):
    monkeypatch.setattr(limits, "MAX_TEXTS", 3)
    assert len(texts(build([["text"], *[["Um"]] * 3]), name)) == 3
    assert "limit of 3 texts" in refusal(build([["text"], *[["Um"]] * 4]), name)


@pytest.mark.parametrize("cell", ["Hola¡qué tal", "Hola¡ven!", "Paga£5"])
def test_a_sign_that_touches_a_word_is_no_garbled_accent(cell):
    assert texts(f"text\n{cell}", "a.csv") == {"1": cell}
    assert "garbled" in refusal("text\nO meu país".encode("cp850"), "a.csv")


@pytest.mark.parametrize("escapes", ["_x000D_\n_x000D_\n", "_x000D__x000A_" * 2, "_x000D_" * 2])
def test_excels_escapes_are_line_breaks(escapes):
    rows = [["id", "text"], ["a", f"Um.{escapes}Dois."]]
    assert texts(delimited(rows), "a.csv") == texts(xlsx(A=rows), "a.xlsx") == {"a": "Um.\n\nDois."}


def test_only_the_texts_own_id_names_it():
    entries = [{"text": "Um", "user": {"id": 7}}, {"text": "Dois", "meta": {"id": "b"}}]
    content = "\n".join(map(json.dumps, [*entries, {"data": {"id": "c", "text": "Três"}}]))
    assert texts(content, "a.jsonl") == {"1": "Um", "b": "Dois", "c": "Três"}
    assert metadata(content, "a.jsonl")[0] == {"user_id": "7"}


def test_an_old_excel_file_with_a_hidden_sheet_a_merged_cell_and_a_stray_one():
    file = Path(__file__).with_name("stray-far-cell.xls").read_bytes()
    assert texts(file, "a.xls") == {"1": "Não choveu.", "2": "Choveu."}
    first = {"variety": "EP", "dia": "1994-03-12", "n": "7", "quote": "true"}
    assert metadata(file, "a.xls") == [first, {"variety": "EP"}]
    assert "damaged" in refusal(file[:1500], "a.xls")
