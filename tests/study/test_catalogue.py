import unicodedata

import pytest

from rhythmforest import InputError
from rhythmforest.study.catalogue import load_catalogue
from rhythmforest.study.settings import load_settings
from rhythmforest.study.words import entries_for
from tests.studies import Study


def catalogue():
    return load_catalogue(load_settings())


def described(*names):
    return [tuple(getattr(source, name) for name in names) for source in catalogue().sources]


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
    own = {text.title: (text.variety, text.author) for text in found.sources if text.kind == "own"}
    assert own["a"] == own["b"] == ("BP", "José de Alencar")
    assert found.notices == [
        {"kind": "similar_authors", "names": ["Eça de Queiroz", "Eça de Queirós"]},
        {"kind": "no_author", "names": ["resources/texts/EP/d.txt"]},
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
    assert described("author", "year", "columns") == [("Inês", 1899, {"genre": "crónica"})]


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
    study.add("EP/A/um.txt").write("resources/texts.xlsx", "")
    study.write("resources/BP/conto.txt", "Um conto.")
    assert catalogue().notices == [
        {"kind": "unread_sheet", "names": ["resources/texts.xlsx"]},
        {"kind": "misplaced", "names": ["resources/BP"]},
    ]


def test_an_entry_that_names_a_text_wins_there(study):
    study.add("EP/A/um.txt", "EP/A/dois.txt")
    study.write("config/words.csv", "Palavra;Acento;Textos\nrubrica;3;dois\nRubrica;2;\n")
    entries = catalogue().entries
    assert [entry.override.stress for entry in entries_for(entries, "ep-a-um")] == ["2"]
    assert [entry.override.stress for entry in entries_for(entries, "ep-a-dois")] == ["3"]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("word,stress\ncasa,1\ncasa,2\n", "line 3: line 2 sets the same word"),
        ("word,stres\ncasa,1\n", "Did you mean stress?"),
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
def test_a_misspelt_column_is_not_ignored(study, heading, meant):
    study.add("EP/A/um.txt").write("resources/texts.csv", f"file,{heading}\num,1\n")
    with pytest.raises(InputError, match=f"If it stands for {meant}"):
        catalogue()


def test_one_name_is_one_unit_wherever_it_could_meet_itself_in_a_group(study):
    study.add("1880/Ana/um.txt", "1890/Ana/dois.txt")
    study.write(
        "resources/texts.csv", "file,genre,gender,country,period,register\num,carta\ndois,carta\n"
    )
    assert described("unit") == [("Ana (1880)",), ("Ana (1890)",)]
    study.configure(group_by="genre")
    assert described("unit") == [("Ana",), ("Ana",)]


def test_a_samples_author_is_no_namesake(study):
    study.add("EP/Ana/um.txt").write("resources/samples/dois.txt", "Um conto.")
    study.write("resources/texts.csv", "file,author\ndois,Ana\n")
    assert described("unit") == [("Ana",), ("Ana",)]
