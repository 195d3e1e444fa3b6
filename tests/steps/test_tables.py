import json

import pytest

from rhythmforest import code_text, fit_forest
from rhythmforest.readers import format_codes
from tests.studies import prose


def test_the_tables_hold_the_librarys_fits(study):
    names = ["EP/Ana/um.txt", "EP/Ana/dois.txt", "EP/Rui/tres.txt"]
    study.add(*names).configure(prior_c=2, depth=2, named_trees={"first": "0 1 2 3 4"}).build()
    for level, group, texts in (("variety", "EP", names), ("author", "Ana", names[:2])):
        forest = fit_forest([code_text(prose(name)) for name in texts], depth=2, prior_c=2)
        rows = [
            row for row in study.table("forests") if (row["level"], row["group"]) == (level, group)
        ]
        assert [row["contexts"] for row in rows] == [
            " ".join(tree.contexts) for tree in forest.trees
        ]
        assert [float(row["posterior"]) for row in rows] == pytest.approx(
            [tree.posterior for tree in forest.trees]
        )
        (named,) = (row for row in study.table("named_trees") if row["group"] == group)
        assert float(named["posterior"]) == pytest.approx(forest.probability(list("01234")))
    stored = json.loads(study.published()["forests/author-ep-ana.json"])
    assert {key: stored[key] for key in forest.to_dict()} == forest.to_dict()


def test_each_entry_of_the_word_list_is_counted_even_at_zero(study):
    study.write(study.text("EP/A/um.txt"), "A rubrica era uma rubrica.")
    study.write(study.text("EP/A/dois.txt"), "Outra Rubrica chegou.")
    study.write("config/words.csv", "word,stress,texts\nrubrica,3,\nrubrica,1,dois\nninguém,2,\n")
    assert [row["applied"] for row in study.build().table("overrides")] == ["2", "1", "0"]
    assert study.published()["codes/ep-a-um.codes"].endswith(b"210030303004\n")
    assert study.published()["codes/ep-a-dois.codes"].endswith(b"30201214\n")


def test_any_column_can_define_the_groups_and_the_strata(study):
    rows = ["file;Género;década"]
    for number in range(16):
        genre = "Conto" if number % 2 else "carta"
        study.add(f"EP/Autor {number}/{number}.txt", favourite="médico" if number % 2 else None)
        rows.append(
            f"{number}.txt;{genre.upper() if number == 1 else genre};{1880 + number // 8 * 10}"
        )
    study.write("resources/texts.csv", "\n".join(rows))
    study.configure(group_by="genre", strata="Década", recodings=["profile", "pyphen", "shuffled"])
    (pair,) = study.build().table("comparisons")
    assert (pair["group_a"], pair["group_b"], pair["strata"], pair["verdict"]) == (
        "Conto",
        "carta",
        "2",
        "different",
    )
    assert study.table("words")[0]["word"] == "médico"
    recoded = {
        row["value"]: row["effect"]
        for row in study.table("robustness")
        if row["setting"] == "recoding"
    }
    assert set(recoded) == {"prosodic", "pyphen", "shuffled"}
    assert pair["effect"] not in (recoded["prosodic"], recoded["shuffled"])


def test_the_parts_of_a_coded_file_and_namesakes_are_units_of_their_own(study):
    articles = [code_text(prose(number)) for number in range(6)]
    study.write(study.text("EP/jornal.codes"), format_codes(articles, {}))
    study.add("EP/Autor 1/um.txt", "BP/Autor 1/um.txt", "BP/Autor 2/um.txt")
    study.write(study.text("BP/Autor 3/um.txt"), "Um texto curto.")
    (pair,) = study.build().table("comparisons")
    assert (pair["units_a"], pair["units_b"], pair["paired"]) == ("3", "7", "0")
    notices = {row["kind"]: row["names"] for row in study.table("notices")}
    assert (notices["several_varieties"], notices["short_units"]) == ("Autor 1", "Autor 3")
