import pytest

from rhythmforest.coding import code_text
from rhythmforest.readers import read_documents
from tests.readers.builders import metadata, read, refusal, texts


def tokens(*rows):
    cells = (row.split() for row in rows)
    return "".join(
        "\t".join([n, form, *"_" * 7, *(misc or "_")]) + "\n" for n, form, *misc in cells
    )


WORDS = tokens("1 Gosto", "2-3 das", "2 de", "3 as", "3.1 x", "4 flores SpaceAfter=No", "5 .")
SHORT = tokens("1 e", "2 ri")


@pytest.mark.parametrize("comment", ["", "# text = Gosto das flores.\n"])
def test_the_surface_forms_are_read_with_or_without_the_sentences_text(comment):
    assert texts(f"{comment}{WORDS}\n{SHORT}", "a.conllu") == {"1": "Gosto das flores.¶e ri"}


def test_the_files_sentences_end_even_before_lower_case():
    assert code_text(read(f"{SHORT}\n{SHORT}", "a.conllu").text).tolist() == [2, 1, 4, 2, 1, 4]


@pytest.mark.parametrize(
    ("openings", "expected"),
    [
        (["# newdoc id = a", "", "# newdoc_id = b"], {"a": "e ri¶e ri", "b": "e ri"}),
        (["", "# newdoc", "# newdoc\n"], {"1": "e ri", "2": "e ri", "3": "e ri"}),
        (["# newdoc id = a", "# newdoc id = a"], {"a": "e ri¶e ri"}),
        (
            ["# newdoc id=a", "# newdoc id=b", "# newdoc id=a"],
            dict.fromkeys(["a", "b", "a (3)"], "e ri"),
        ),
    ],
)
def test_a_text_for_each_newdoc(openings, expected):
    assert texts("\n".join(f"{each}\n{SHORT}" for each in openings), "a.conllu") == expected


def test_comments_that_hold_for_a_whole_document_are_its_metadata():
    def sentence(n):
        source = "Folha n=7 cad=Caderno Especial sec=des"
        return f"# sent_id = {n}\n# text_en = x\n# time = {n}\n# source = {source}\n{SHORT}\n"

    content = "# newdoc id = a\n# meta::autor = Ana\n" + sentence(1) + sentence(2)
    assert metadata(content, "a.conllu") == [
        {"author": "Ana", "source": "Folha", "n": "7", "cad": "Caderno Especial", "sec": "des"}
    ]


@pytest.mark.parametrize("start", ["", "# newdoc\n# sent_id = 1\n", "# text = Gosto\n"])
def test_saved_as_text_it_is_refused(start):
    assert "Rename it to a.conllu" in refusal(start + WORDS, "a.txt")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"{SHORT}\nEra uma vez.", "line 4: not CoNLL-U"),
        (SHORT + "\n" + tokens("2 ri"), "line 4: not CoNLL-U"),
        (SHORT + "\n1\tum\t_\t_\t_\t_\tx", "line 4: not CoNLL-U"),
        (tokens("1 _", "2 _"), "holds no text"),
    ],
)
def test_refusals(content, cause):
    assert cause in refusal(content, "a.conllu")


def test_bosque(shared):
    paths = (shared / "novels" / "mirror").rglob("*.conllu")
    documents = [document for path in paths for document in read_documents(path)]
    assert len({document.name for document in documents}) == 1961
    assert sum(document.text.count("\u2029") + 1 for document in documents) == 9357
    assert {"des", "pol", "eco"} < {document.metadata.get("sec") for document in documents}


def test_a_comment_that_one_sentence_contradicts_is_no_metadata():
    content = "".join(f"# speaker = {name}\n# genre = fala\n{SHORT}\n" for name in "AAAB")
    assert metadata(content, "a.conllu") == [{"genre": "fala"}]


@pytest.mark.parametrize(
    ("split", "written"),
    [
        ("Chamou - o e deu - lho .", "Chamou-o e deu-lho ."),
        ("Vive em a casa de os pais .", "Vive na casa dos pais ."),
        ("Antes de os ver , saiu da casa .", "Antes de os ver , saiu da casa ."),
        ("I 'll say it is n’t Ann 's .", "I'll say it isn’t Ann's ."),
        ("Disse - se puder, venha.", "Disse - se puder, venha."),
    ],
)
def test_words_that_tokens_split_are_joined(split, written):
    assert read(f"# text = {split}\n{SHORT}", "a.conllu").text == written
