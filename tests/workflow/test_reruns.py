"""After any change, the results equal those of a run from nothing, and little is redone."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.studies import CHECKOUT, Study, differing, prose

TEXTS = ["EP/Ana/um.txt", "EP/Rui/dois.txt", "BP/Eva/tres.txt"]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("finished")).add(*TEXTS)
    study.snakemake()
    return study


@pytest.fixture
def study(finished, tmp_path):
    shutil.copytree(finished.folder, tmp_path / "a study")
    return Study(tmp_path / "a study")


def from_nothing(study):
    folder = study.folder.with_name("from nothing")
    shutil.copytree(study.folder, folder, ignore=shutil.ignore_patterns("results", ".snakemake"))
    return Study(folder)


def replace_with_older_file_of_the_same_size(study):
    path = study.text(TEXTS[0])
    path.write_bytes(path.read_bytes().replace(b"agora", b"comeu"))
    os.utime(path, (1e9, 1e9))


def lose_the_work_of_one_text_and_delete_a_table(study):
    for path in sorted(study.results.glob(".work/parts/code/*.codes"))[:1]:
        path.unlink()
    (study.results / "tables/nodes.csv").unlink()


# Each change, with how many texts it has coded and how many forests fitted.
CHANGES = {
    "added": (lambda study: study.add("EP/Ana/novo.txt"), 1, 2),
    "edited": (lambda study: study.write(study.text(TEXTS[0]), prose("other")), 1, 2),
    "replaced": (replace_with_older_file_of_the_same_size, 1, 2),
    "deleted": (lambda study: study.text(TEXTS[0]).unlink(), 0, 0),
    "renamed": (lambda study: study.text(TEXTS[0]).rename(study.text("EP/Ana/outro.txt")), 0, 0),
    "moved": (lambda study: study.text(TEXTS[0]).rename(study.text("EP/Rui/um.txt")), 0, 0),
    "prior": (lambda study: study.configure(prior_c=1), 0, 4),
    "depth": (lambda study: study.configure(depth=4), 0, 4),
    "profile": (lambda study: study.configure(profile="prosodic"), 3, 4),
    "result deleted": (lambda study: (study.results / "forests/variety-ep.json").unlink(), 0, 0),
    "result edited": (lambda study: study.write("results/tables/nodes.csv", "x"), 0, 0),
    "work lost": (lose_the_work_of_one_text_and_delete_a_table, 1, 0),
}


@pytest.mark.parametrize("name", CHANGES)
def test_a_change(study, name):
    change, coded, fitted = CHANGES[name]
    before = {stage: study.dates(f".work/parts/{stage}") for stage in ("code/*.codes", "fit/*")}
    change(study)
    study.snakemake()
    redone = [
        len(study.dates(f".work/parts/{stage}").items() - dates.items())
        for stage, dates in before.items()
    ]
    assert redone == [coded, fitted]
    fresh = from_nothing(study).build()
    assert differing(study, fresh) == []
    assert study.dates(".work/parts/*/*").keys() == fresh.dates(".work/parts/*/*").keys()


def test_unchanged_results_keep_their_dates(study):
    before = study.dates("*/*bp*")
    study.add("EP/Ana/novo.txt").snakemake()
    assert len(before) == 3
    assert "Nothing to be done" in study.snakemake()
    assert study.dates("*/*bp*") == before


def test_a_touched_text_and_lost_records_redo_nothing(study):
    study.text(TEXTS[0]).touch()
    shutil.rmtree(study.folder / ".snakemake")
    shown = study.snakemake()
    assert "Nothing to be done" in shown
    assert "too little evidence" in shown
    assert shown.strip().endswith("index.html")


def test_asking_for_one_table_does_not_give_the_old_one(study):
    study.add("EP/Ana/novo.txt").snakemake("results/tables/texts.csv")
    assert len(study.table("texts")) == 4


def test_a_dry_run_changes_no_result(study, finished):
    assert "publish" in study.add("EP/Ana/novo.txt").snakemake("--dry-run")
    assert differing(study, finished) == []


def test_a_changed_coding_rule_recodes(study, finished, tmp_path):
    copy = tmp_path / "checkout"
    for name in ("src", "workflow"):
        shutil.copytree(CHECKOUT / name, copy / name)
    with (copy / "src/rhythmforest/coding/syllables.py").open("a", encoding="utf-8") as file:
        file.write(
            '\n_divide = divide\ndivide = lambda word: _divide(word.replace("agora", "gora"))\n'
        )
    changed = {"PYTHONPATH": str(copy / "src")}
    study.snakemake(env=changed)
    assert "codes/ep-ana-um.codes" in differing(study, finished)
    fresh = from_nothing(study)
    fresh.snakemake(cores=1, env=changed)
    assert differing(study, fresh) == []

    # With the shipped novels, that coder would mix two codings.
    shown = Study(tmp_path / "novels", empty=False).snakemake(fails=True, env=changed)
    assert "rules have changed" in shown
    assert "rhythmforest fetch" in shown


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT"])
def test_a_run_ended_midway(study, ending):
    process = study.add("BP/Eva/novo.txt").start()
    next(line for line in process.stdout if line.startswith("Fitted"))
    os.killpg(process.pid, getattr(signal, ending))
    shown = process.communicate()[0]
    assert not (study.results / "report/index.html").exists()
    assert "Traceback" not in shown
    assert ending == "SIGKILL" or "Finished work is kept" in shown
    assert "Coded" not in study.snakemake()
    assert differing(study, from_nothing(study).build()) == []


def test_a_second_run_is_refused_while_one_is_at_work(study):
    process = study.add("BP/Eva/novo.txt").start()
    next(line for line in process.stdout if line.startswith("Coded"))
    assert "Another run is at work" in study.snakemake(fails=True)
    process.communicate()
    assert process.returncode == 0


def test_snakemakes_own_report_has_captions(study):
    study.snakemake("--report", "report.html")
    assert "rows of different n" in (study.folder / "report.html").read_text(encoding="utf-8")


def test_run_is_snakemake(study):
    command = [sys.executable, "-m", "rhythmforest", "run", "--config", "depth=1"]
    subprocess.run(command, cwd=study.folder, check=True, capture_output=True)
    assert study.table("forests")[0]["contexts"] == "0 1 2 3 4"
