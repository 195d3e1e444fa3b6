"""A run that fails says why in plain words, loses nothing and leaves no stale report."""

import os
import shutil
import signal
import subprocess
import sys
import time
import unicodedata
from contextlib import contextmanager

import pytest

from rhythmforest import InputError
from tests.studies import ENGLISH, TEXTS, Study, differing, jobs, prose

unix = pytest.mark.skipif(os.name == "nt", reason="needs the signals, modes or locks of Unix")


def test_all_bad_texts_are_named_at_once(tmp_path):
    study = Study(tmp_path)
    odd = "BP/José de Alencar/-O Guarani {2ª ed.} <norte> $HOME 'x'.TXT"
    odd = odd.replace("<norte>", "norte") if os.name == "nt" else odd
    same_name = unicodedata.normalize("NFD", "BP/José de Alencar/conto.txt")
    study.add(odd, same_name, "BP/Eva/conto.txt")
    if sys.platform == "linux":  # a name in Latin-1, as unzipping an old archive leaves it
        study.text(same_name).rename(study.text(same_name).with_stem(os.fsdecode(b"p\xe3o")))
    study.build("forests", "texts")
    assert [row["group"] for row in study.table("forests") if row["rank"] == "1"] == [
        "BP",
        "Eva",
        "José de Alencar",
    ]
    good = study.dates("codes/*")

    bad = {
        "EP/A/inglês.txt": (ENGLISH, "text_language"),
        "EP/A/vazio.txt": ("", ""),
        "EP/A/capa.jpg": ("x", ""),
        "EP/A/partido.docx": ("not a zip", ""),
        "EP/A/maus.codes": ("2104\n21140\n", "line 2, column 3"),
        "EP/A/cópia.txt": (prose("BP/Eva/conto.txt"), "count twice"),
        "EP/tabela.csv": ("nome,idade\nAna,30\n", "text"),
        "solto.txt": (prose(5), "no variety"),
    }
    for name, (content, _) in bad.items():
        study.write(study.text(name), content)
    shown = study.add("EP/A/bom.txt").snakemake(fails=True)
    for name, (_, cause) in bad.items():
        (line,) = (
            line for line in shown.splitlines() if line.startswith(f"resources/texts/{name}: ")
        )
        assert cause in line
    assert "python" not in shown.partition("Job stats")[2]
    assert not study.dates("report/**/*.html")
    # The study of the theorem rests on one variety's forest, which the bad texts do not touch.
    assert study.dates("tables/*").keys() <= {"consistency.csv", "what_if.csv"}
    assert study.dates("codes/*").keys() == {*good, "ep-a-bom.codes", "ep-a-copia.codes"}

    for name in bad:
        study.text(name).unlink()
    assert "code" not in jobs(study.snakemake())
    assert len(study.table("texts")) == 4
    assert study.dates("codes/bp-*") == good
    assert not (study.results / "outdated").exists()


def test_a_conflicted_copy_that_takes_a_study_past_a_hundred_texts_stops_it(tmp_path):
    study, sentences = Study(tmp_path), (prose(n, 3).replace("\n", " ") for n in range(60))
    rows = ["variety\ttext", *(f"{'EB'[n % 2]}P\t{text}" for n, text in enumerate(sentences))]
    study.write(study.text("corpus.csv"), "\n".join(rows))
    study.write(study.text("corpus (conflicted copy).csv"), "\n".join(rows).replace("EP", "BP", 10))
    shown = study.snakemake("results/tables/comparisons.csv", fails=True)
    assert shown.count("one may be an older copy of the other") == 1
    assert not study.dates("tables/*")


def test_a_bad_config_withdraws_the_report_but_only_in_a_real_run(study, finished):
    report = study.results / "report/index.html"
    study.configure(depth="deep")
    assert "config/config.yaml: depth" in study.snakemake("-n", fails=True)
    assert report.exists()
    assert "config/config.yaml: depth" in study.snakemake(fails=True)
    assert not report.exists()
    assert "code" not in jobs(study.configure(depth=3).snakemake())
    assert differing(study, finished) == []


@pytest.mark.parametrize("others", [[], TEXTS[:1]], ids=["alone", "beside a text"])
def test_a_bad_cell_gives_one_message_and_no_result_without_its_sheet(tmp_path, others):
    study = Study(tmp_path).add(*others)
    study.write(study.text("all.csv"), "variety,year,text\nEP,soon,A casa era grande.\n")
    *_, fault, _ = study.snakemake(fails=True).strip().split("\n\n")
    assert fault.strip().startswith("resources/texts/all.csv, text 1: “soon” is not one year")
    assert all(name.startswith(("codes/", "tables/what_if")) for name in study.published())
    failed = [log.name for log in study.results.glob(".work/logs/*.log") if log.stat().st_size]
    assert failed == ["code-all.log"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("config/config.yaml", "depth: deep"),
        ("config/config.yaml", "depth: ["),
        ("config/words.csv", "word,syllables,stress\ncasa,ca.sa,9\n"),
        ("config/words.csv", "no,such\ncolumns,here\n"),
        ("resources/texts.csv", "file,year\num,soon\n"),
        ("resources/texts.csv", "no,such\ncolumns,here\n"),
        ("resources/texts.xlsx", "not a workbook"),
    ],
)
def test_a_message_has_forward_slashes_on_any_system(tmp_path, name, content):
    study = Study(tmp_path).add(TEXTS[0])
    study.write(name, content)
    with pytest.raises(InputError, match=rf"^{name}[^\\]*$"):
        study.load()


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks an open file")
def test_a_table_that_is_open_in_another_program_is_named(study):
    with (study.results / "tables/nodes.csv").open("rb"):
        shown = study.configure(depth=2).snakemake(fails=True)
    (line,) = (line for line in shown.splitlines() if "Close any program" in line)
    assert line.startswith("results/tables/nodes.csv")
    assert not (study.results / "report/index.html").exists()


def with_site(study, code):
    """The environment in which each Python starts by running this code."""
    site = study.write("site/sitecustomize.py", code).parent
    return {"PYTHONPATH": os.pathsep.join([str(site), os.environ.get("PYTHONPATH", "")])}


ENDLESS_JOB = """
import os, sys, time
def hang(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith("variety-ep.json"):
        print("at work", file=sys.stderr, flush=True)
        time.sleep(600)
if "-c" in sys.orig_argv:
    sys.addaudithook(hang)
"""


@unix
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_signals_end_a_long_job_at_once_however_many_come(study, number):
    (study.results / "forests/variety-ep.json").unlink()
    process = study.start(env=with_site(study, ENDLESS_JOB))
    next(line for line in process.stdout if "at work" in line)
    for _ in range(20):
        process.send_signal(number)
        time.sleep(0.002)
    shown = process.communicate(timeout=60)[0]
    assert shown.strip() == "The run was interrupted. Finished work is kept for the next run."
    assert process.returncode != 0
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def as_plain_user(study, *command, **env):
    """The exit code and the output of a command that must heed permissions, even as root."""
    drop = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
    if drop and not shutil.which("setpriv"):
        pytest.skip("root needs setpriv to give up its privileges")
    env = {name: value for name, value in os.environ.items() if "XDG" not in name} | env
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "env": env}
    run = subprocess.run([*drop, sys.executable, "-m", *command], cwd=study.folder, **how)
    assert "Traceback" not in run.stdout, run.stdout
    return run.returncode, run.stdout


@unix
@pytest.mark.parametrize("folder", ["results/tables", "results/.work", ".snakemake/metadata", ""])
def test_an_unwritable_folder_is_named(study, folder):
    (study.configure(depth=2).folder / folder).chmod(0o555)
    status, shown = as_plain_user(study, "snakemake", "--cores", "1")
    (study.folder / folder).chmod(0o755)
    (line,) = (line for line in shown.splitlines() if "yourself permission" in line)
    assert (status, line.startswith(folder or str(study.folder))) == (1, True)
    assert "Exception" not in shown
    assert "index.html" not in shown.partition("Job stats")[2]


@unix
def test_a_run_needs_no_writable_home(study, tmp_path):
    (tmp_path / "home").mkdir(mode=0o555)
    status, shown = as_plain_user(study, "snakemake", "--cores", "1", HOME=str(tmp_path / "home"))
    assert (status, shown.strip().endswith("index.html")) == (0, True)


@unix
def test_a_file_system_without_locks_is_no_other_run(study):
    refusal = "import fcntl, errno\ndef flock(*_): raise OSError(errno.ENOLCK, 'No locks')\n"
    shown = study.snakemake(env=with_site(study, f"{refusal}fcntl.flock = flock\n"))
    assert "cannot lock files" in shown
    assert "Another run" not in shown


@contextmanager
def own_disk(folder):
    """A small file system; the function given changes its options."""

    def mount(*arguments):
        return subprocess.run(["mount", *arguments, folder], capture_output=True, check=True)

    folder.mkdir()
    try:
        mount("-t", "tmpfs", "-o", "size=20m", "tmpfs")
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("mounting a file system needs root on Linux")
    try:
        yield lambda options: mount("-o", f"remount,{options}")
    finally:
        subprocess.run(["umount", folder], check=True)


def test_a_full_disk_then_a_read_only_one(tmp_path):
    with own_disk(tmp_path / "disk") as remount:
        study = Study(tmp_path / "disk").add("EP/A/um.txt")
        remount("size=300k")
        assert "The disk is full" in study.snakemake(fails=True)
        assert not (study.results / "report/index.html").exists()
        remount("size=20m,ro")
        command = [sys.executable, "-m", "rhythmforest", "run"]
        refused = subprocess.run(command, cwd=study.folder, capture_output=True, text=True)
        assert refused.returncode == 1
        assert "read-only" in refused.stderr
        assert "Traceback" not in refused.stderr
        remount("rw")
        finished = study.dates("codes/*")
        study.build("texts")
        assert finished.items() <= study.dates("codes/*").items()
        assert len(study.table("texts")) == 1
