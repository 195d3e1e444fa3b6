import os
import unicodedata

import pytest
from openpyxl import Workbook

from rhythmforest import InputError
from rhythmforest.study.corpora import load_study
from rhythmforest.study.settings import load_settings
from tests.studies import Study


def catalogue():
    return load_study(load_settings()).first


def described(*names):
    """For each text, these cells of its description or else of its metadata."""
    found = catalogue()
    columns = found.describe(found.by_id.values()).columns
    return list(
        zip(*(columns.get(name) or columns[f"metadata/{name}"] for name in names), strict=True)
    )


def test_litter_is_skipped_and_nothing_else(study):
    litter = [
        ".DS_Store",
        "EP/Thumbs.db",
        "EP/A/~$conto.docx",
        "EP/A/._conto.txt",
        "__MACOSX/x.txt",
    ]
    kept = ["EP/A/...e depois.txt", "EP/A/README.md", "EP/A/capa.jpg", "EP/A/tomo 1/um.txt"]
    study.add(*litter, *kept)
    assert sorted(described("file")) == [(f"resources/texts/{name}",) for name in kept]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege, and Wine makes none")
def test_linked_folders_are_followed_without_looping(study, tmp_path):
    study.write(tmp_path / "elsewhere/conto.txt", "Um conto.")
    study.text("EP").mkdir()
    study.text("EP/Ana").symlink_to(tmp_path / "elsewhere")
    study.text("EP/again").symlink_to(study.text("EP"))
    assert described("author", "title") == [("Ana", "conto")]


def test_an_author_matches_a_reference_author_whatever_the_case_and_accents(tmp_path, monkeypatch):
    study = Study(tmp_path, empty=False)
    monkeypatch.chdir(tmp_path)
    study.add("bp/JOSE DE ALENCAR/a.txt", unicodedata.normalize("NFD", "BP/José de Alencar/b.txt"))
    study.add("EP/Eça de Queiroz/c.txt", "EP/d.txt")
    found = catalogue()
    own = {t.value("title"): (t.value("variety"), t.value("author")) for t in found.texts}
    assert own["a"] == own["b"] == ("BP", "José de Alencar")
    assert found.notices == [
        ("similar_authors", ["Eça de Queiroz", "Eça de Queirós"]),
        ("no_author", ["ep-d"]),
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        "file,author,year,genre\nEP/Poço.txt,Inês,1899,crónica\n".encode(),
        "Textos\r\n;;;\r\nFicheiro;Autor;Ano;Género\r\nPoço.txt;Inês;1.899;crónica\r\n".encode(
            "cp1252"
        ),
        "arquivo\tAUTORA\tData\tgênero\npoco\tInês\t12/03/1899\tcrónica\n".encode("utf-16"),
        "path,author,date,genre\nC:\\x\\resources\\texts\\EP\\Poço.txt,Inês,1899-03-12,crónica\n".encode(
            "utf-8-sig"
        ),
    ],
)
def test_metadata_as_spreadsheets_save_it(study, sheet):
    study.add("EP/Poço.txt").write("resources/texts.csv", sheet)
    assert described("author", "year", "genre") == [("Inês", "1899", "crónica")]


def test_include(study):
    study.add("EP/A/um.txt", "EP/A/dois.txt", "EP/A/tres.txt")
    study.write("resources/texts.csv", "file;incluir\num;NÃO\ndois;VERDADEIRO\ntres;\n")
    assert described("title") == [("dois",), ("tres",)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("contos.txt,,", "line 2: no text is called “contos.txt”. Did you mean conto.txt?"),
        (
            "conto.txt,,",
            "could be resources/texts/EP/A/conto.txt or resources/texts/EP/B/conto.txt",
        ),
        ("A/conto.txt,12/03/99,", "“12/03/99” is not one year"),
        ("A/conto.txt,1880-1890,", "is not one year"),
        ("A/conto.txt,,talvez", "Write yes or no"),
        ("A/conto.txt,1880,\nA/conto,1881,", "line 3: line 2 describes the same text"),
    ],
)
def test_bad_metadata(study, row, message):
    study.add("EP/A/conto.txt", "EP/B/conto.txt")
    study.write("resources/texts.csv", f"file,year,include\n{row}\n")
    with pytest.raises(InputError, match=r"texts\.csv") as error:
        catalogue()
    assert message in str(error.value)


def test_groups_need_a_column_that_exists(study):
    study.add("EP/A/um.txt").configure(group_by="genr").write(
        "resources/texts.csv", "file,genre\num,conto\n"
    )
    with pytest.raises(InputError, match="Did you mean genre"):
        catalogue()


def test_files_that_are_not_read_are_pointed_out(study):
    study.add("EP/A/um.txt").write("resources/texts.csv.txt", "")
    study.write("resources/BP/conto.txt", "Um conto.")
    assert catalogue().notices == [
        ("unread_sheet", ["resources/texts.csv.txt"]),
        ("misplaced", ["resources/BP"]),
    ]


def test_an_entry_that_names_a_text_wins_there(study):
    study.add("EP/A/um.txt", "EP/A/dois.txt")
    study.write("config/words.csv", "Palavra;Acento;Textos\nrubrica;3;dois\nRubrica;2;\n")
    found = catalogue()
    stresses = {text.value("title"): found.coding_of(text).overrides[0][2] for text in found.texts}
    assert stresses == {"um": "2", "dois": "3"}


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("word,stress\ncasa,1\ncasa,2\n", "line 3: line 2 sets the same word"),
        ("word,stres\ncasa,1\n", "line 2"),
        ("word,stress\ncasa,3\n", "line 2: the stress of 'casa' is 3"),
        ("word,stress,texts\ncasa,1,nenhum\n", "no text is called “nenhum”"),
    ],
)
def test_bad_word_list(study, sheet, message):
    study.add("EP/A/um.txt").write("config/words.csv", sheet)
    with pytest.raises(InputError, match=r"words\.csv") as error:
        catalogue()
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("heading", "meant"), [("auhtor", "author"), ("Exclude", "include"), ("years", "year")]
)
def test_a_misspelt_column_is_pointed_out(study, heading, meant):
    study.add("EP/um.txt").write("resources/texts.csv", f"file,{heading}\num,1\n")
    assert (
        "misspelt_column",
        ["resources/texts.csv", heading.lower(), meant],
    ) in catalogue().notices


def test_a_column_that_is_not_ours_is_metadata(study):
    study.write(study.text("EP/all.csv"), "author,gender,author-ids,text\nAna,f,7,Um conto.\n")
    study.write("config/words.csv", "word,stress,checked by\ncasa,2,me\n")
    assert described("author", "gender", "author_ids") == [("Ana", "f", "7")]
    assert catalogue().notices == []


@pytest.mark.parametrize("cell", ["NA", "n/a", "?", "-", "#N/A", "#VALUE!", "#N/D", "NaN"])
def test_what_stands_for_a_missing_value_is_none_in_any_column(study, cell):
    heading, row = "author,year,pair,include,genre", ",".join([cell] * 5)
    study.write(study.text("EP/all.csv"), f"{heading},text\n{row},Um conto.\n")
    study.add("EP/um.txt").write("resources/texts.csv", f"file,{heading}\num,{row}\n")
    assert [text.columns.keys() for text in catalogue().texts] == [{"variety", "title"}] * 2


def test_rename_maps_columns_folders_groups_and_strata_once(study):
    study.write(study.text("all.csv"), "Sentence,label,kind,author\nUm conto.,pt-pt,a,b\n")
    study.add("PT-BR/a/um.txt").write("resources/texts.csv", "name,kind\num,b\n")
    columns = {"sentence": "text", "label": "variety", "name": "file", "kind": "genre"}
    values = {"PT-BR": "BP", "PT-PT": "EP", "a": "b", "b": "a"}
    study.configure(rename=columns | values, strata=["genre"])
    assert described("group", "stratum", "author") == [("EP", "b", "b"), ("BP", "a", "a")]


def test_rows_for_absent_texts_are_a_notice_only_if_every_text_has_its_row(study):
    study.add("EP/A/um.txt").write("resources/texts.csv", "file,year\num,1900\ndois,1901\n")
    assert catalogue().notices == [("absent_texts", ["resources/texts.csv:3"])]
    with pytest.raises(InputError, match=r"line 3: no text is called “dois”\. Did you mean doiz"):
        study.add("EP/A/doiz.txt").load()


def test_strata_take_several_columns(study):
    study.write(study.text("EP/all.csv"), "genre,period,text\n1,2,Um.\n1,,Dois.\n,1,Três.\n,,Fim.")
    study.configure(strata=["Género", "period"])
    assert described("stratum") == [("1 / 2",), ("1 / ?",), ("? / 1",), ("",)]


@pytest.mark.parametrize("folder", ["texts", "corpora/mine"])
@pytest.mark.parametrize(
    ("name", "cells", "message"),
    [
        ("age", ["1.497", "2"], "text 1: trends names its age, but “1.497” may be a decimal or"),
        ("age", ["1", "old"], "text 2: trends names its age, but “old” is no plain number"),
        ("agee", ["1", "2"], "trends is “agee”, but no text has .* Did you mean age"),
    ],
)
def test_a_trend_needs_a_column_of_plain_numbers(study, folder, name, cells, message):
    rows = "".join(f"{cell};Um conto.\n" for cell in cells)
    study.configure(trends=[name]).write(f"resources/{folder}/EP/all.csv", f"age;text\n{rows}")
    with pytest.raises(InputError, match=message):
        catalogue()


@pytest.mark.parametrize(
    ("authors", "settings", "units"),
    [
        ("A A B B", {"group_by": "author"}, ["", "", "", ""]),
        ("A A A A", {}, ["", "", "", ""]),
        ("A A B B", {}, ["A", "A", "B", "B"]),
        ("A A B B", {"unit": "text"}, ["", "", "", ""]),
        ("A A B B", {"group_by": "author", "unit": "author"}, ["A", "A", "B", "B"]),
    ],
)
def test_each_text_is_a_unit_where_the_groups_are_the_authors(study, authors, settings, units):
    study.configure(**settings).add(*(f"BP/{a}/{n}.txt" for n, a in enumerate(authors.split())))
    assert [unit for (unit,) in described("unit")] == units


def test_too_many_groups_are_refused_before_anything_is_coded(study):
    rows = [f"G{number},Um conto." for number in range(251)]
    study.write(study.text("all.csv"), "\n".join(["variety,text", *rows[:250]]))
    assert len(catalogue().groups) == 250
    study.write(study.text("all.csv"), "\n".join(["variety,text", *rows]))
    with pytest.raises(InputError, match="251 different values, and at most 250"):
        catalogue()


@pytest.mark.parametrize("row", ["um,14", "all,1-2"])
def test_lines_that_are_no_range_of_a_plain_text_are_refused(study, row):
    study.add("EP/um.txt").write(study.text("EP/all.csv"), "text\nUm conto.\n")
    study.write("resources/texts.csv", f"file,lines\n{row}\n")
    with pytest.raises(InputError, match="line 2: lines is"):
        catalogue()


def test_one_name_is_one_unit_wherever_it_could_meet_itself_in_a_group(study):
    study.add("1880/Ana/um.txt", "1890/Ana/dois.txt").configure(unit="author")
    study.write(
        "resources/texts.csv", "file,genre,gender,country,period,register\num,carta\ndois,carta\n"
    )
    assert described("unit") == [("Ana (1880)",), ("Ana (1890)",)]
    study.configure(group_by="genre")
    assert described("unit") == [("Ana",), ("Ana",)]


def test_a_samples_author_is_no_namesake(study):
    study.add("EP/Ana/um.txt").write("resources/samples/dois.txt", "Um conto.")
    study.configure(unit="author")
    study.write("resources/texts.csv", "file,author\ndois,Ana\n")
    assert described("unit") == [("Ana",), ("Ana",)]


SHEET = """id,variety,author,year,text,include
a,EP,Ana,1899,Um conto.,
b,BP,,,Outro conto.,
c,BP,,,Mais um.,no
"""


def test_a_study_needs_texts(study):
    with pytest.raises(InputError, match="No texts to study"):
        catalogue()


def test_texts_csv_wins_over_a_sheets_columns_and_they_over_the_folders(study):
    study.write(study.text("XX/Rui/contos.csv"), SHEET)
    assert described("text_id", "variety", "author", "year") == [
        ("xx-rui-contos-a", "EP", "Ana", "1899"),
        ("xx-rui-contos-b", "BP", "Rui", ""),
    ]
    study.write("resources/texts.csv", "id,year,genre\nb,1950,\ncontos.csv,1900,tale\n")
    assert described("year", "genre") == [("1900", "tale"), ("1950", "tale")]
    study.write("resources/texts.csv", "file,id,year\ncontos,b,1951\n")
    assert described("year") == [("1899",), ("1951",)]


def test_an_edited_sheet_is_read_again(study):
    study.write(study.text("contos.csv"), SHEET)
    assert len(catalogue().texts) == 2
    study.write(study.text("contos.csv"), SHEET.replace(",no", ",x "))
    assert len(catalogue().texts) == 3


def test_the_metadata_may_be_a_workbook(study):
    book = Workbook()
    for row in (("Ficheiro", "Ano"), ("um.txt", 1899)):
        book.active.append(row)
    book.save(study.add("EP/A/um.txt").folder / "resources/texts.xlsx")
    assert described("year") == [("1899",)]
    study.write("resources/texts.csv", "file,year\num,1900\n")
    with pytest.raises(InputError, match="describe the same texts"):
        catalogue()


def test_a_further_corpus_has_its_own_texts_and_sheet(study):
    study.add("EP/A/um.txt").configure(strata="genre")
    study.write("resources/texts.csv", "file,genre\num,carta\n")
    study.write("resources/corpora/Três Jornais/BP/B/dois.txt", "Um conto.")
    study.write("resources/corpora/Três Jornais.csv", "file,year\ndois,1950\n")
    main, further = study.load().corpora.values()
    assert (main.strata, list(main.by_id), main.notices) == (["genre"], ["ep-a-um"], [])
    assert (further.prefix, further.strata) == ("corpora/tres-jornais/", [])
    assert [(t.value("variety"), t.value("year")) for t in further.texts] == [("BP", "1950")]


def test_both_passages_of_a_text_are_one_unit(study):
    study.add("EP/um.txt").configure(passages="both")
    assert described("text_id", "unit", "passage") == [
        ("ep-um-dialogue", "ep-um", "dialogue"),
        ("ep-um-narration", "ep-um", "narration"),
    ]


def test_several_languages_are_coded_under_the_profile_that_they_share(study):
    study.add("EP/um.txt", "ES/uno.txt").write(
        "resources/texts.csv", "file,text_language\nuno,ES\n"
    )
    found = catalogue()
    headers = [found.header(found.coding_of(text)) for text in found.texts]
    assert [(h["profile"], h.get("language")) for h in headers] == [
        ("prosodic", None),
        ("prosodic", "es"),
    ]


def test_of_a_sheets_many_authors_those_with_most_texts_get_a_forest(study):
    rows = [f"Autor {number},Um conto." for number in (*range(300), 299)]
    study.write(study.text("EP/contos.csv"), "\n".join(["author,text", *rows]))
    authors = [fit.author for fit in catalogue().fits.values() if fit.author]
    assert (len(authors), "Autor 299" in authors) == (200, True)
