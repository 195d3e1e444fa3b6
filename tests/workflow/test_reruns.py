"""After any change, the results equal those of a run from nothing, and little is redone."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import chdir
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from lxml import html

from rhythmforest import InputError
from rhythmforest.steps.finished import open_study
from tests.studies import CHECKOUT, TEXTS, Study, differing, from_nothing, jobs, prose


def coded_and_fitted(shown):
    found = jobs(shown)
    return found.get("code", 0), found.get("fit_variety", 0) + found.get("fit_author", 0)


def replace_with_older_file_of_the_same_size(study):
    path = study.text(TEXTS[0])
    path.write_bytes(path.read_bytes().replace(b"agora", b"comeu"))
    os.utime(path, (1e9, 1e9))
    shutil.rmtree(study.folder / ".snakemake")


def add_edit_and_move(study):
    study.add("EP/Ana/novo.txt").write(study.text(TEXTS[1]), prose("other"))
    study.text(TEXTS[0]).rename(study.text("EP/Rui/outro.txt"))


def work_files(study):
    paths = (path.relative_to(study.results) for path in study.results.glob(".work/**/*.arrays"))
    return sorted(paths)


# Each change, with how many files it has coded and how many forests fitted.
CHANGES = {
    "replaced": (replace_with_older_file_of_the_same_size, 1, 2),
    "added, edited and moved": (add_edit_and_move, 3, 3),
    "deleted": (lambda study: study.text(TEXTS[0]).unlink(), 0, 1),
    "depth": (lambda study: study.configure(depth=4), 0, 5),
    "profile": (lambda study: study.configure(profile="prosodic"), 3, 5),
}


@pytest.mark.parametrize("name", CHANGES)
def test_a_change(study, name):
    change, *redone = CHANGES[name]
    before = study.dates("[cf]*/*bp*")
    change(study)
    assert list(coded_and_fitted(study.snakemake())) == redone
    assert len(before) == 3
    assert (study.dates("[cf]*/*bp*") == before) == (name not in ("depth", "profile"))
    fresh = from_nothing(study, cores=3)
    assert differing(study, fresh) == []
    assert work_files(study) == work_files(fresh)


@pytest.mark.parametrize(
    ("setting", "redone", "spared"),
    [
        ("language=pt", "write_pages", "compare fit_author"),
        ("permutations=999", "compare", "fit_author fit_at_equal_n"),
        ("prior_c=5", "fit_author", "count compare"),
    ],
)
def test_a_setting_redoes_only_what_uses_it(study, setting, redone, spared):
    planned = jobs(study.snakemake("-n", "--config", setting))
    assert redone in planned
    assert not {"code", *spared.split()} & planned.keys()


def test_lost_results_and_lost_work_are_made_again(study, finished):
    for name in ("forests/variety-ep.json", "tables/nodes.csv", ".work/coded/bp-eva-tres.arrays"):
        (study.results / name).unlink()
    assert coded_and_fitted(study.snakemake()) == (1, 3)
    assert differing(study, finished) == []


def test_work_that_a_power_cut_damaged_is_made_again(study, finished):
    damages = [lambda old: b"", lambda old: old[: len(old) // 2], lambda old: bytes(len(old))]
    files = [*study.results.glob(".work/**/*"), *study.folder.glob(".snakemake/metadata/*")]
    for number, path in enumerate(sorted(filter(Path.is_file, files))):
        # Most receipts are spared, so that the damage to their files has to be noticed.
        if "receipts" not in path.parts or number % 5 == 0:
            status = path.stat()
            path.write_bytes(damages[number % 3](path.read_bytes()))
            os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    with chdir(study.folder), pytest.raises(InputError, match="Run it first"):
        open_study()
    study.snakemake()
    assert differing(study, finished) == []


def test_a_study_dated_in_the_future_runs_and_keeps_its_files_dates(study):
    tomorrow = int(time.time()) + 86_400
    study.write(study.text(TEXTS[0]), prose("other"))
    study.write("resources/texts.csv", "file,year\num,1900\n")
    for path in study.folder.rglob("*"):
        os.utime(path, (tomorrow, tomorrow))
    assert coded_and_fitted(study.snakemake()) == (1, 2)
    assert "Nothing to be done" in study.snakemake()
    assert differing(study, from_nothing(study)) == []
    own = [*study.folder.glob("resources/**/*"), *study.folder.glob("config/*")]
    assert {path.stat().st_mtime for path in own} == {tomorrow}


def test_a_word_is_corrected_while_explore_is_open(study):
    def syllables():
        with build_opener(ProxyHandler({})).open(f"{address}text?id=ep-ana-um") as response:
            return {"go", "ago"}.intersection(html.parse(response).getroot().itertext())

    command = [sys.executable, "-m", "rhythmforest", "explore", "--no-browser"]
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=study.folder, **how) as explore:
        try:
            address = explore.stdout.readline().strip()
            assert syllables() == {"go"}
            study.write("config/words.csv", "word,syllables,stress\nagora,ago.ra,1\n")
            study.snakemake()
            assert "ago" in syllables()
        finally:
            explore.kill()


def test_deleting_all_the_work_costs_only_time(study, finished):
    shutil.rmtree(study.results / ".work")
    study.snakemake()
    assert differing(study, finished) == []


def test_a_touched_text_a_dry_run_and_lost_records_redo_nothing(study):
    study.text(TEXTS[0]).touch()
    assert coded_and_fitted(study.snakemake("-n", "--config", "profile=prosodic")) == (3, 5)
    shutil.rmtree(study.folder / ".snakemake")
    shown = study.snakemake()
    assert "Nothing to be done" in shown
    assert "too little evidence" in shown
    assert shown.strip().endswith("index.html")


def test_a_text_added_to_one_corpus_reruns_nothing_of_another(study):
    study.write("resources/corpora/other/EP/Ivo/um.txt", prose("Ivo"))
    study.snakemake()
    theirs, ours = study.dates("corpora/other/*/*"), study.dates("[cf]o[dr]*/*")
    assert {"texts.csv", "comparisons.csv", "ep-ivo-um.codes", "variety-ep.json"} < theirs.keys()
    assert len(study.table("texts")) == 3
    study.add("EP/Ana/novo.txt").snakemake()
    assert study.dates("corpora/other/*/*") == theirs
    assert study.dates("[cf]o[dr]*/*") != ours


@pytest.fixture
def package(tmp_path):
    """A copy of the package to edit, and the environment in which it is used."""
    for name in ("src", "workflow", "resources"):
        ignored = shutil.ignore_patterns("raw")
        shutil.copytree(CHECKOUT / name, tmp_path / "checkout" / name, ignore=ignored)

    def append(module, lines):
        with (tmp_path / "checkout/src/rhythmforest" / module).open("a", encoding="utf-8") as file:
            file.write(lines)
        return {"PYTHONPATH": str(tmp_path / "checkout/src")}

    return append


def test_an_edited_analysis_recodes_no_text(study, package):
    planned = jobs(study.snakemake("-n", env=package("analyses/talk/compute.py", "# edited\n")))
    assert "repeat_talk" in planned
    assert not {"code", "count", "fit_author", "compare"} & planned.keys()


def test_a_changed_coding_rule_recodes(study, finished, package, tmp_path):
    rule = '\n_divide = divide\ndivide = lambda word: _divide(word.replace("agora", "gora"))\n'
    changed = package("languages/pt/words/syllables.py", rule)
    study.snakemake("results/codes/ep-ana-um.codes", env=changed)
    ours, before = study.published(), finished.published()
    assert ours["codes/ep-ana-um.codes"] != before["codes/ep-ana-um.codes"]
    assert all(name.startswith(("outdated/", "codes/ep-ana-um")) for name in ours)

    # With the shipped novels, that coder would mix two codings.
    novels = Study(tmp_path / "novels", empty=False)
    shown = novels.snakemake("results/codes/machado-helena.codes", fails=True, env=changed)
    assert "rules have changed" in shown
    assert "rhythmforest fetch" in shown


def wait_for(process, words):
    next(line for line in process.stdout if words in line)


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_runs_ended_midway(study):
    study.add("BP/Eva/novo.txt")
    for ending, after in ((signal.SIGKILL, "count:"), (signal.SIGINT, "gather:")):
        process = study.start()
        wait_for(process, after)
        os.killpg(process.pid, ending)
        shown = process.communicate()[0]
        assert not (study.results / "report/index.html").exists()
        assert "Traceback" not in shown
    assert "Finished work is kept" in shown
    assert "code" not in jobs(study.snakemake())
    assert differing(study, from_nothing(study)) == []


@pytest.mark.skipif(sys.platform == "win32", reason="pauses a process")
def test_a_second_run_is_refused_and_stopping_the_command_stops_snakemake(study):
    command = [sys.executable, "-m", "rhythmforest", "run", "--config", "depth=1"]
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    process = subprocess.Popen(command, cwd=study.folder, start_new_session=True, **how)
    wait_for(process, "fit_variety:")
    process.send_signal(signal.SIGSTOP)
    assert "Another run is at work" in study.snakemake(fails=True)
    process.send_signal(signal.SIGCONT)
    process.terminate()
    assert "Finished work is kept" in process.communicate(timeout=60)[0]
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert '"depth": 1' in (study.results / "forests/variety-ep.json").read_text()
    assert not (study.results / "report/index.html").exists()
