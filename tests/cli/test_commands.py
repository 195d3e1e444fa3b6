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


def test_code_takes_many_files_and_many_texts_in_a_file(cli):
    Path("a.csv").write_text("id;text;text_language\nx;Sim.;\ny;The cat sleeps.;en\n")
    Path("b.txt").write_text("Chegou a casa.")
    codes = cli("code", "a.csv", "b.txt").out
    assert codes.endswith("34\n>\n2134\n>\n212104\n")
    assert codes == cli("code", "a.csv", "b.txt", "--profile", "prosodic").out
    table = cli("code", "a.csv", "b.txt", "--explain").out.splitlines()
    rows = [
        (row["text_id"], row["offset"])
        for row in csv.DictReader(table, delimiter="\t")
        if row["reading"]
    ]
    assert rows == [
        ("x", "0"),
        ("y", "0"),
        ("y", "4"),
        ("y", "8"),
        ("b.txt", "0"),
        ("b.txt", "7"),
        ("b.txt", "9"),
    ]


def test_a_text_of_a_study_in_several_languages_is_coded_as_the_study_does(cli, tmp_path):
    study = Study(tmp_path).add("EP/um.txt", "EN/one.txt")
    study.write("resources/texts.csv", "file,text_language\none,en\n")
    assert "profile: prosodic" in cli("code", study.text("EP/um.txt")).out
    assert "prosodic" not in cli("code", study.text("EP/um.txt"), "--profile", "galves2012").out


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
    study.write(study.text("B/README.md"), ENGLISH)
    folders = study.text("A"), study.text("B")
    result = json.loads(cli("compare", *folders, "--json").out)
    assert (result["units_a"], result["units_b"], result["verdict"]) == (5, 5, "different")
    (dactyls,) = (
        row for row in result["contexts"] if (row["context"], str(row["symbol"])) == ("30", "0")
    )
    assert 0 < dactyls["low"] < dactyls["difference"] < dactyls["high"]
    assert "differ in their stress patterns" in " ".join(cli("compare", *folders).out.split())

    study.write(study.text("B/again.txt"), prose("B/0.txt"))
    assert "count twice" in cli("compare", *folders).err


def test_in_a_study_fit_and_compare_follow_its_settings_and_its_sheet(cli, tmp_path):
    study = Study(tmp_path).configure(depth=1, estimator="ml")
    study.add(*(f"{side}/{side}{number}.txt" for side in "AB" for number in range(4)))
    study.write("resources/texts.csv", "file,author,include\nA0,Ana,\nA1,Ana,\nB0,,no\n")
    fit = json.loads(cli("fit", study.text("A/A0.txt"), "--json").out)["settings"]
    assert (fit["depth"], fit["estimator"]) == (1, "ml")
    assert json.loads(cli("fit", SAMPLE, "--depth", 2, "--json").out)["depth"] == 2
    result = json.loads(cli("compare", study.text("A"), study.text("B"), "--json").out)
    assert (result["units_a"], result["units_b"]) == (3, 3)


def test_compare_takes_each_text_as_a_unit_if_asked_or_if_each_side_has_one_author(cli, tmp_path):
    study = Study(tmp_path)
    for number in range(5):
        study.add(f"A/Ana/{number}.txt", favourite="médico").add(f"B/Rui/{number}.txt")

    def units(*options):
        result = json.loads(cli("compare", *map(study.text, "AB"), "--json", *options).out)
        return result["units_a"], result["unit_kind"], result["verdict"]

    assert units() == (5, "text", "different")
    assert units("--unit", "author") == (1, "author", "too_few_units")
    assert "Ana and Rui" in " ".join(cli("compare", *map(study.text, "AB")).out.split())
    study.add("A/Eva/0.txt", favourite="médico")
    assert units() == (2, "author", "too_few_units")
    assert units("--unit", "text") == (6, "text", "different")


def write_sheet(name, texts):
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *texts.items()])


def test_compare_pairs_the_units_that_have_one_name(cli):
    write_sheet("a.csv", {f"story {n}": prose(n) for n in range(7)})
    write_sheet("b.csv", {f"Story {n}": prose(n).replace("agora", "médico") for n in range(7)})
    result = json.loads(cli("compare", "a.csv", "b.csv", "--paired", "--json").out)
    assert (result["paired"], result["p_value"]) == (7, 2 / 2**7)
    write_sheet("b.csv", {n: prose(n + 9) for n in range(7)})
    assert "no author or text has the same name" in cli("compare", "a.csv", "b.csv", "--paired").err


def test_files_that_use_the_same_ids_are_told_apart_by_their_names(cli):
    for name in ("A/x.csv", "A/y.csv", "B/x.csv", "B/y.csv"):
        Path(name).parent.mkdir(exist_ok=True)
        write_sheet(name, {n: prose(f"{name}{n}", sentences=5) for n in (1, 2)})
    rows = csv.DictReader(cli("measure", "A/x.csv", "A/y.csv").out.splitlines())
    assert [row["text_id"] for row in rows] == [f"A/{f}.csv: {n}" for f in "xy" for n in (1, 2)]
    assert json.loads(cli("compare", "A", "B", "--paired", "--json").out)["paired"] == 4


def test_compare_refuses_overlapping_copies_also_within_a_file(cli):
    for name in ("a.csv", "b.csv"):
        sentences = prose(name, sentences=100).split("\n")
        write_sheet(name, {n: " ".join(sentences[10 * n : 10 * n + 60]) for n in range(4)})
    status, out, err = cli("compare", "a.csv", "b.csv")
    assert (status, out) == (1, "")
    assert "shares much of its text with a.csv, text" in err


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["code", "missing.txt"], 1, "missing.txt"),
        (["code", "english.txt"], 1, "english.txt"),
        (["code", SAMPLE, "--profile", "none"], 1, "none"),
        (["fit", "english.txt", "missing.txt"], 1, "missing.txt"),
        (["simulate", "english.txt", "--length", 5], 1, "english.txt: not JSON"),
        (["compare", "missing", "english.txt"], 1, "missing"),
        (["find", "3"], 1, "rhythmforest init"),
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
    assert len(list(Path("study/resources/samples").glob("*.txt"))) == 3


def test_importing_the_package_stays_light():
    heavy = "{'snakemake', 'pandas', 'matplotlib'} & set(sys.modules)"
    subprocess.run(
        [sys.executable, "-c", f"import sys; from rhythmforest import *; assert not {heavy}"],
        check=True,
    )
