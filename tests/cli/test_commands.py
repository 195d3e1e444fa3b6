import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

from rhythmforest import code_text, fit_forest
from rhythmforest.model import check_admissible
from tests.studies import ENGLISH, SAMPLE, Study, prose

SENTENCES = "O menino já comeu o doce. Dá-se.".encode("cp1252")


def test_code_prints_a_sentence_a_line(cli):
    assert cli("code", "-", stdin=SENTENCES) == (0, "20103212104\n304\n", "")


def test_other_codings_say_what_they_are_and_are_not_mixed(cli):
    Path("other.codes").write_text(cli("code", SAMPLE, "--profile", "prosodic").out)
    assert cli("fit", "other.codes").status == 0
    assert cli("fit", "other.codes", SAMPLE, "--profile", "prosodic").status == 0
    assert "cannot mix two codings" in cli("fit", "other.codes", SAMPLE).err


def test_explain_has_a_row_per_word(cli):
    rows = list(
        csv.DictReader(
            cli("code", "-", "--explain", stdin=SENTENCES).out.splitlines(), delimiter="\t"
        )
    )
    assert (rows[1]["word"], rows[1]["syllables"], rows[1]["stress"]) == ("menino", "me.ni.no", "2")
    assert "".join(row["codes"] for row in rows) == "20103212104304"


def test_in_a_study_commands_use_its_word_list(cli, tmp_path):
    Study(tmp_path).write("config/words.csv", "word,stress\nrubrica,3\n")
    assert cli("syllabify", "rubrica").out == "rubrica\tru.bri.ca\t3\n"


def test_syllabify_goes_on_after_a_bad_word(cli):
    status, out, err = cli("syllabify", stdin="rainha\r\n\r\n???\r\nsaíu\r\n".encode())
    assert (status, out) == (1, "rainha\tra.i.nha\t2\nsaíu\tsa.íu\t1\n")
    assert "???" in err


def test_fit_is_the_librarys(cli):
    forest = fit_forest(
        [code_text(SAMPLE.read_text(encoding="utf-8"))], depth=2, estimator="ml", prior_c=1, top=2
    )
    options = ["--depth", 2, "--estimator", "ml", "--prior-c", 1, "--top", 2]
    fit = json.loads(
        cli("fit", SAMPLE, *options, "--tree", "0 1 2 3 4", "--predict", "21", "--json").out
    )
    assert fit.pop("named_trees")[0]["posterior"] == forest.probability(list("01234"))
    assert fit.pop("prediction")["probabilities"] == forest.predict("21").tolist()
    assert fit == forest.to_dict()
    assert json.loads(cli("fit", SAMPLE, "--after", 100, "--json").out)["n"] == 100


@pytest.mark.parametrize("method", ["forest", "context", "bic", "smc"])
def test_each_method_draws_its_tree_and_simulates(cli, method):
    Path("text.txt").write_text(prose(1, sentences=200), encoding="utf-8")
    assert "├─ 0" in cli("fit", "text.txt", "--method", method).out
    Path("fit.json").write_text(cli("fit", "text.txt", "--method", method, "--json").out)
    drawn = [cli("simulate", "fit.json", "--length", 500, "--seed", seed).out for seed in (1, 1, 2)]
    assert drawn[0] == drawn[1] != drawn[2]
    symbols = [int(digit) for digit in drawn[0].replace("\n", "")]
    check_admissible(symbols)
    assert len(symbols) == 500


def test_the_recipe_for_the_2012_supplement(cli, shared):
    fit = json.loads(
        cli("fit", shared / "newspapers/folha.txt", "--method", "smc", "--depth", 4, "--json").out
    )
    published = "0000 2000 100 200 300 0010 2010 210 20 30 001 201 21 2 3 4"
    assert sorted(fit["trees"][0]["contexts"]) == sorted(published.split())


def test_inadmissible_codes_need_trees_all(cli):
    Path("any.codes").write_text("2104\n2114\n")
    status, _, err = cli("fit", "any.codes")
    assert status == 1
    assert err.startswith("any.codes: line 2, column 3")
    assert (
        cli("fit", "any.codes", "--trees", "all").status
        == cli("fit", "any.codes", "--prior", "bct").status
        == 0
    )


def test_compare_takes_the_author_as_the_unit(cli, tmp_path):
    study = Study(tmp_path)
    for number in range(5):
        study.add(f"A/Ana {number}/um.txt", f"A/ANA {number}/dois.txt", favourite="médico")
        study.add(f"B/{number}.txt")
    folders = study.text("A"), study.text("B")
    result = json.loads(cli("compare", *folders, "--json").out)
    assert (result["units_a"], result["units_b"], result["verdict"]) == (5, 5, "different")
    (dactyls,) = (
        row for row in result["contexts"] if (row["context"], str(row["symbol"])) == ("30", "0")
    )
    assert 0 < dactyls["low"] < dactyls["difference"] < dactyls["high"]
    assert "differ in rhythm" in " ".join(cli("compare", *folders).out.split())

    study.write(study.text("B/again.txt"), prose("B/0.txt"))
    assert "count twice" in cli("compare", *folders).err


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["code", "missing.txt"], 1, "missing.txt"),
        (["code", "english.txt"], 1, "english.txt"),
        (["code", SAMPLE, "--profile", "none"], 1, "none"),
        (["fit", "english.txt", "missing.txt"], 1, "missing.txt"),
        (["simulate", "english.txt", "--length", 5], 1, "english.txt: not JSON"),
        (["compare", "english.txt", "."], 1, "not a folder"),
        (["init", "english.txt"], 1, "not a folder"),
        (["fetch"], 1, "rhythmforest init"),
        (["run"], 1, "No Snakefile"),
        ([], 2, "COMMAND"),
        (["fit", SAMPLE, "--depth", 99], 2, "from 0 to 20"),
        (["fit", SAMPLE, "--prior-c", "nan"], 2, "above 0"),
        (["fit", SAMPLE, "--penalty", 1], 2, "--method bic"),
    ],
)
def test_refusals(cli, arguments, status, message):
    Path("english.txt").write_text(ENGLISH)
    call = cli(*arguments)
    assert (call.status, call.out) == (status, "")
    assert message in call.err


def test_init_never_overwrites(cli):
    cli("init", "study", "--empty")
    config = Path("study/config/config.yaml")
    assert "reference_corpus: false" in config.read_text(encoding="utf-8")
    assert not Path("study/resources/corpus").exists()
    config.write_text("depth: 4")
    assert cli("init", "study").status == 0
    assert config.read_text() == "depth: 4"
    assert len(list(Path("study/resources/corpus/codes").iterdir())) == 66


def test_importing_the_package_stays_light():
    heavy = "{'snakemake', 'pandas', 'matplotlib'} & set(sys.modules)"
    subprocess.run(
        [sys.executable, "-c", f"import sys; from rhythmforest import *; assert not {heavy}"],
        check=True,
    )
