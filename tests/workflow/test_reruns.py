"""After any change, the results equal those of a run from nothing, and little is redone."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import chdir
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from lxml import html

from rhythmforest import InputError
from rhythmforest.steps.finished import open_study
from tests.studies import TEXTS, differing, from_nothing, jobs, prose, work_files


def coded_and_fitted(shown):
    found = jobs(shown)
    return found.get("code", 0), found.get("fit_variety", 0) + found.get("fit_author", 0)


def test_texts_that_were_replaced_added_moved_and_deleted(study):
    study.add("EP/Ivo/velho.txt").snakemake("results/forests/author-ep-ivo.json")
    study.text("EP/Ivo/velho.txt").unlink()
    path = study.text(TEXTS[1])  # by an older file of the same size
    path.write_bytes(path.read_bytes().replace(b"agora", b"comeu"))
    os.utime(path, (1e9, 1e9))
    study.add("EP/Ana/novo.txt").text(TEXTS[0]).rename(study.text("EP/Rui/outro.txt"))
    shutil.rmtree(study.folder / ".snakemake")
    before = study.dates("[cf]*/*bp*")
    assert coded_and_fitted(study.snakemake()) == (3, 3)
    assert (len(before), study.dates("[cf]*/*bp*")) == (3, before)
    fresh = from_nothing(study, cores=2)
    assert differing(study, fresh) == []
    assert work_files(study) == work_files(fresh)


def test_changed_settings(study):
    shown = study.configure(depth=4, profile="prosodic", language="pt").snakemake()
    assert coded_and_fitted(shown) == (3, 5)
    assert differing(study, from_nothing(study)) == []


@pytest.mark.parametrize(
    ("setting", "redone", "spared"),
    [
        ({"language": "pt"}, "compose draw", "compare fit"),
        ({"title": "Mine"}, "compose", "compare fit draw"),
        ({"permutations": 999}, "compare", "fit fit_at_equal_n"),
        ({"prior_c": 5}, "fit fit_at_equal_n", "count_batch compare"),
        ({"depth": 4}, "fit", "count_batch compare"),
        ({"unit": "text"}, "compare", "count_batch"),
        ({"rename": {"a": "b"}}, "compose", "compare fit"),
        ({"recodings": ["joined"]}, "test_otherwise vary_fit", "compare fit"),
        ({"what_if": {"mine": {"drop": "o"}}}, "tabulate_what_if", "test_otherwise compare fit"),
    ],
    ids=str,
)
def test_a_setting_redoes_only_what_uses_it(study, setting, redone, spared):
    outdated = study.configure(**setting).outdated().keys()
    assert set(redone.split()) <= outdated
    assert not {"code_file", *spared.split()} & outdated


def test_adding_a_rewriting_reruns_only_itself(study):
    rewritings = {"no article": {"drop": "[oa]s?"}}
    study.configure(what_if=rewritings).build("what_if")
    rewritings["absent"] = {"replace": "zebra", "with": "égua"}
    shown = study.configure(what_if=rewritings).snakemake("results/tables/what_if.csv")
    assert jobs(shown) == {"recode": 1, "test_recoded": 1, "tabulate_what_if": 1}
    changed = {row["name"]: int(row["changed_a"]) for row in study.table("what_if")}
    articles = re.findall(r"(?i)(?<![\w-])[oa]s?(?![\w-])", prose(TEXTS[2]))
    assert changed == {"no article": len(articles), "absent": 0}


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


def test_a_study_dated_in_the_future_runs_and_keeps_its_files_dates(study, finished):
    tomorrow = int(time.time()) + 86_400
    study.write(study.text(TEXTS[0]), prose(TEXTS[0]) + "\n")
    study.write("resources/texts.csv", "file,variety\num,EP\n")
    for path in study.folder.rglob("*"):
        os.utime(path, (tomorrow, tomorrow))
    assert coded_and_fitted(study.snakemake()) == (1, 2)
    assert "Nothing to be done" in study.snakemake()
    assert differing(study, finished) == []
    own = [*study.folder.glob("resources/**/*"), *study.folder.glob("config/*")]
    assert {path.stat().st_mtime for path in own} == {tomorrow}


def test_a_word_is_corrected_while_explore_is_open(study):
    def syllables():
        with build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(
            address.replace("?", "text?id=ep-ana-um&")
        ) as response:
            return {"go", "ago"}.intersection(html.parse(response).getroot().itertext())

    command = [sys.executable, "-m", "rhythmforest", "explore", "--no-browser"]
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=study.folder, **how) as explore:
        try:
            address = explore.stdout.readline().strip()
            assert syllables() == {"go"}
            study.write("config/words.csv", "word,syllables,stress\nagora,ago.ra,1\n")
            study.build("texts")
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


def test_a_further_corpus_has_every_table_and_its_own_jobs(study):
    study.write("resources/corpora/other/EP/Ivo/um.txt", prose("Ivo"))
    assert study.outdated().keys() >= {"replicate", "summarise", "compose"}
    assert jobs(study.snakemake())["compare"] == 1
    main, further = (study.dates(f"{up}tables/*").keys() for up in ("", "corpora/other/"))
    once = {"talk.csv", "consistency.csv", "methods.csv", "stability.csv", "summary.csv"}
    assert main ^ further == once
    assert len(study.table("texts")) == 3
    outdated = study.add("EP/Ana/novo.txt").outdated()
    assert [outdated[step] for step in ("code_file", "compare", "fit", "replicate")] == [0, 1, 2, 2]


def test_a_changed_coding_rule_recodes(study, finished, package):
    rule = '\n_divide = divide\ndivide = lambda word: _divide(word.replace("agora", "gora"))\n'
    changed = package.append("languages/pt/syllables.py", rule)
    study.snakemake("results/codes/ep-ana-um.codes", env=changed)
    ours, before = study.published(), finished.published()
    assert ours["codes/ep-ana-um.codes"] != before["codes/ep-ana-um.codes"]
    assert all(name.startswith(("outdated/", "codes/ep-ana-um", "tables/what_if")) for name in ours)

    # With shipped codes, that coder would mix two codings.
    target = "results/corpora/translations/codes/ntrex-ep.codes"
    shown = study.configure(reference_corpus=["translations"]).snakemake(
        target, fails=True, env=changed
    )
    assert "rules have changed" in shown
    assert "rhythmforest fetch" in shown


def wait_for(process, words):
    next(line for line in process.stdout if words in line)


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_runs_ended_midway(study, finished):
    study.write(study.text(TEXTS[2]), prose(TEXTS[2]) + "\n")
    for ending, after in ((signal.SIGKILL, "count:"), (signal.SIGINT, "gather:")):
        process = study.start()
        wait_for(process, after)
        os.killpg(process.pid, ending)
        shown = process.communicate()[0]
        assert not (study.results / "report/index.html").exists()
        assert "Traceback" not in shown
    assert "Finished work is kept" in shown
    assert "code" not in jobs(study.snakemake())
    assert differing(study, finished) == []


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
