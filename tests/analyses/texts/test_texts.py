from dataclasses import replace

import pytest

from rhythmforest.analyses.texts.compute import describe_texts
from rhythmforest.report.outline import Outline
from tests.analyses.computing import computed, records, worded
from tests.report.pages import shown
from tests.writing import Text

TEXTS = [
    Text("a", "EP", "Ana", "21043034", {"year": 1900}),
    Text("b", "EP", "Ana", "304", {"year": 1880}),
    Text("c", "EP", "", "2104"),
    Text("d", "BP", "Eva", "20104"),
    Text("s", "", "", "34", kind="sample"),
]


def test_groups_and_authors_add_up_their_texts():
    tables = computed(describe_texts, TEXTS)
    columns = ["texts", "sentences", "symbols", "first_year", "last_year", "words"]
    groups = [list(row.values()) for row in records(tables["groups"][["authors", *columns]])]
    assert groups == [[1, 1, 1, 5, None, None, None], [1, 3, 4, 15, 1880, 1900, None]]
    authors = [list(row.values()) for row in records(tables["authors"][["author", *columns]])]
    assert authors == [["Eva", 1, 1, 5, None, None, None], ["Ana", 2, 3, 11, 1880, 1900, None]]
    assert tables["samples"]["text_id"].tolist() == ["s"]


def test_words_are_added_up_only_where_every_text_has_them():
    rows = [("a", "A", "Ana", "Ele tem 21. Chove."), ("b", "B", "", "Sim."), ("c", "B", "", "34")]
    tables = computed(describe_texts, worded(rows))
    assert [row["words"] for row in records(tables["groups"])] == [6, None]
    assert tables["authors"]["sentence_length"].tolist() == [3]


@pytest.mark.parametrize("kind", ["front", "terminal", "corpus"])
def test_a_pooled_corpus_says_how_the_users_texts_stand_in_it(kind):
    texts = [replace(text, kind="reference") for text in TEXTS[:2]] + TEXTS[2:4]
    assert (
        "pools 2 reference novels by one author, 1880–1900, with 2 texts of your own by one author "
        "(one has no author). Yours are 45% of its syllables."
    ) in shown(kind, computed(describe_texts, texts))


def test_years_that_only_some_texts_have_are_not_said_of_all():
    told = "4 written texts by 2 authors (one has no author), 2 of them dated 1880–1900."
    assert told in shown("front", computed(describe_texts, TEXTS))


def test_the_list_of_very_many_texts_stays_in_its_file():
    texts = [Text(f"t{i}", "A", f"author {i}", "2104") for i in range(301)]
    tables = computed(describe_texts, texts)
    assert "are in results/corpora/x/tables/texts.csv" in shown(
        "corpus", tables, outline=Outline("x")
    )
    assert "author 7" not in shown("corpus", tables) + shown("authors", tables)


def test_the_terminal_names_a_pair_and_a_text_left_out_but_the_report_does_not():
    tables = computed(describe_texts, [replace(t, columns={"pair": "Zulmira"}) for t in TEXTS[2:4]])
    kinds = {"identical_versions": "Zulmira", "left_out": "desistente"}
    tables["notices"] = [{"kind": kind, "count": 1, "names": name} for kind, name in kinds.items()]
    assert all(name in shown("terminal", tables) for name in kinds.values())
    assert not any(name in shown("front", tables) for name in kinds.values())
    assert "can show no difference: pair 1." in shown("front", tables)
