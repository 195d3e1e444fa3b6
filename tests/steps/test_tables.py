"""What the steps write, on a few studies that each hold many cases."""

import csv
import json
import shutil
from io import StringIO

import pytest

from rhythmforest import code_text, fit_forest
from rhythmforest.concordance.storage import ArrayFile
from rhythmforest.loading.storage import open_corpus
from rhythmforest.readers import format_codes
from tests.studies import ENGLISH, Study, prose

NAMES = ["EP/Ana/um.txt", "EP/Ana/dois.txt", "EP/Rui/tres.txt"]


def sheet(rows):
    table = StringIO()
    csv.writer(table).writerows(rows)
    return table.getvalue()


def notices(study):
    return {row["kind"]: row["names"] for row in study.table("notices")}


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("mixed")).add(*NAMES, "BP/Rui/um.txt")
    study.configure(prior_c=2, depth=2, named_trees={"first": "0 1 2 3 4"})
    study.write(study.text("BP/A/um.txt"), "A rubrica era uma rubrica.")
    study.write(study.text("BP/A/outro.txt"), "Outra Rubrica chegou.")
    study.write("config/words.csv", "word,stress,texts\nrubrica,3,\nrubrica,1,outro\nzebra,2,\n")
    articles = [code_text(prose(number)) for number in range(6)]
    study.write(study.text("BP/jornal.codes"), format_codes(articles, {}))
    header = {"profile": "galves2012", "coder": "rhythmforest, coding version 1"}
    study.write(study.text("BP/Eva/antigo.codes"), format_codes([code_text(prose(7))], header))
    study.write(study.text("XX/Eva/copia.codes"), format_codes([code_text(prose(8))], {}))
    book = "Nota do editor.\nO rei chegou ontem.\nOutra nota.\nA frota partiu hoje.\nFim.\n"
    study.write(study.text("XX/Eva/livro.txt"), book)
    study.write("resources/texts.csv", 'file,lines\nlivro,"2-2, 4-4"\n')
    return study.build("texts", "forests", "comparisons")


def test_the_tables_hold_the_librarys_fits(mixed):
    for level, group, texts in (("variety", "EP", NAMES), ("author", "Ana", NAMES[:2])):
        forest = fit_forest([code_text(prose(name)) for name in texts], depth=2, prior_c=2)
        rows = [
            row for row in mixed.table("forests") if (row["level"], row["group"]) == (level, group)
        ]
        assert [row["contexts"] for row in rows] == [" ".join(t.contexts) for t in forest.trees]
        assert [float(row["posterior"]) for row in rows] == pytest.approx(
            [tree.posterior for tree in forest.trees]
        )
        (named,) = (row for row in mixed.table("named_trees") if row["group"] == group)
        assert float(named["posterior"]) == pytest.approx(forest.probability(list("01234")))
    stored = json.loads(mixed.published()["forests/author-ep-ana.json"])
    assert {key: stored[key] for key in forest.to_dict()} == forest.to_dict()


def test_codes_give_the_same_forest_as_their_text(mixed):
    stored = json.loads(mixed.published()["forests/author-bp-eva.json"])
    forest = fit_forest(code_text(prose(7)), depth=2, prior_c=2)
    assert stored["trees"] == forest.to_dict()["trees"]


def test_each_entry_of_the_word_list_is_counted_even_at_zero(mixed):
    assert [row["applied"] for row in mixed.table("overrides")] == ["2", "1", "0"]
    assert mixed.published()["codes/bp-a-um.codes"].endswith(b"210030303004\n")
    assert mixed.published()["codes/bp-a-outro.codes"].endswith(b"30201214\n")


def test_the_parts_of_a_coded_file_and_namesakes_are_units_of_their_own(mixed):
    pair = mixed.table("comparisons")[0]
    assert (pair["units_a"], pair["units_b"], pair["paired"]) == ("9", "2", "0")
    found = notices(mixed)
    assert (found["several_varieties"], found["short_units"]) == ("Eva; Rui", "A")


def test_codes_of_other_coders_are_used_and_pointed_out(mixed):
    found = notices(mixed)
    assert found["older_coder"] == "resources/texts/BP/Eva/antigo.codes"
    assert "resources/texts/BP/jornal.codes" in found["unknown_coder"]


def test_the_codes_are_not_read_until_an_analysis_asks(mixed, monkeypatch, tmp_path):
    path = str(shutil.copy(mixed.results / ".work/corpus.arrays", tmp_path))
    read, original = [], ArrayFile.read
    monkeypatch.setattr(ArrayFile, "read", lambda *both: read.append(both[1]) or original(*both))
    corpus = open_corpus(path).studied
    assert corpus["triples"][0].sum() == corpus["size"][0] - 2
    assert "values/symbols" not in read
    assert len(corpus["symbols"][0]) == corpus["size"][0]
    assert "values/symbols" in read


def test_only_the_given_lines_of_a_text_are_read(mixed):
    codes = format_codes([code_text("O rei chegou ontem. A frota partiu hoje.")], {})
    assert mixed.published()["codes/xx-eva-livro.codes"].endswith(b"\n" + codes.encode())


def test_any_column_can_define_the_groups_and_the_strata(study):
    rows = [("texto", "variety", "autor", "Género", "década")]
    for number in range(16):
        text = prose(number, favourite="médico" if number % 2 else None)
        genre = "carta" if number % 2 == 0 else "CONTO" if number == 1 else "Conto"
        rows.append((text, "EP", f"Autor {number}", genre, 1880 + number // 8 * 10))
    study.write(study.text("textos.csv"), sheet(rows))
    recodings = ["profile", "joined", "pyphen", "shuffled"]
    study.configure(group_by="genre", strata="Década", recodings=recodings)
    (pair,) = study.build("comparisons", "contributions", "robustness").table("comparisons")
    found = [pair[name] for name in ("group_a", "group_b", "strata", "verdict")]
    assert found == ["Conto", "carta", "2", "different"]
    assert study.table("contributions")[0]["word"] == "médico"
    rows = study.table("robustness")
    recoded = {row["value"]: row["effect"] for row in rows if row["setting"] == "recoding"}
    assert set(recoded) == {"prosodic", "joined", "pyphen", "shuffled"}
    assert pair["effect"] not in (recoded["prosodic"], recoded["joined"], recoded["shuffled"])


def test_a_large_sheet_loses_its_repeats_and_its_few_bad_rows_with_a_notice(study):
    texts = {f"t{number}": prose(number, 4) for number in range(110)}
    texts |= {"t7b": texts["t7"], "english": ENGLISH, "empty": "", "unknown": "NA"}
    study.write(
        study.text("EP/posts.csv"),
        sheet([("id", "text", "lines"), *((*each, 4) for each in texts.items())]),
    )
    found = notices(study.build("texts", "forests"))
    assert found["repeats"] == "ep-posts-row-111"
    assert found["uncodable"] == "ep-posts-row-112; ep-posts-row-113; ep-posts-row-114"
    symbols = [int(row["symbols"]) for row in study.table("texts")]
    assert (len(symbols), sum(symbols)) == (110, int(study.table("forests")[0]["n"]))


def test_both_passages_become_texts_that_can_be_compared(study):
    story = "A noite caiu sobre a vila.\n\n— Vou já para casa — disse o menino."
    study.write(study.text("EP/Ana/um.txt"), story)
    study.write(study.text("EP/Rui/dois.txt"), "Ninguém falava naquela casa.")
    study.configure(passages="both", group_by="passage").build("texts")
    words = {row["text_id"]: (row["group"], row["words"]) for row in study.table("texts")}
    assert words == {
        "ep-ana-um-dialogue": ("dialogue", "4"),
        "ep-ana-um-narration": ("narration", "9"),
        "ep-rui-dois-narration": ("narration", "4"),
    }
    assert notices(study)["no_passage"] == "ep-rui-dois-dialogue"
