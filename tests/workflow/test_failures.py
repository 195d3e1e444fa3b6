"""A run that fails says why in plain words, loses nothing and leaves no stale report."""

import os
import subprocess
import sys
import unicodedata
from contextlib import contextmanager

import pytest

from tests.studies import ENGLISH, Study, differing, jobs, prose


def test_all_bad_texts_are_named_at_once(tmp_path):
    study = Study(tmp_path)
    odd = "BP/José de Alencar/-O Guarani {2ª ed.} <norte> $HOME 'x'.TXT"
    same_name = unicodedata.normalize("NFD", "BP/José de Alencar/conto.txt")
    study.add(odd, same_name, "BP/Eva/conto.txt")
    if sys.platform == "linux":  # a name in Latin-1, as unzipping an old archive leaves it
        study.text(same_name).rename(study.text(same_name).with_stem(os.fsdecode(b"p\xe3o")))
    study.snakemake()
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
    assert study.dates("tables/*").keys() <= {"consistency.csv"}
    assert study.dates("codes/*").keys() == {*good, "ep-a-bom.codes", "ep-a-copia.codes"}

    for name in bad:
        study.text(name).unlink()
    assert "code" not in jobs(study.snakemake())
    assert len(study.table("texts")) == 4
    assert study.dates("codes/bp-*") == good
    assert not (study.results / "outdated").exists()


def test_a_bad_config_withdraws_the_report_but_only_in_a_real_run(study, finished):
    report = study.results / "report/index.html"
    study.configure(depth="deep")
    assert "config/config.yaml: depth" in study.snakemake("-n", fails=True)
    assert report.exists()
    assert "config/config.yaml: depth" in study.snakemake(fails=True)
    assert not report.exists()
    assert "code" not in jobs(study.configure(depth=3).snakemake())
    assert differing(study, finished) == []


def test_a_file_system_without_locks_is_no_other_run(study):
    refusal = "import fcntl, errno\ndef flock(*_): raise OSError(errno.ENOLCK, 'No locks')\n"
    study.write("site/sitecustomize.py", f"{refusal}fcntl.flock = flock\n")
    path = os.pathsep.join([str(study.folder / "site"), os.environ.get("PYTHONPATH", "")])
    shown = study.snakemake(env={"PYTHONPATH": path})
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


@pytest.mark.parametrize("size", ["150k", "900k"])
def test_a_full_disk_then_a_read_only_one(tmp_path, size):
    with own_disk(tmp_path / "disk") as remount:
        study = Study(tmp_path / "disk").add("EP/A/um.txt")
        remount(f"size={size}")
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
        study.snakemake()
        assert finished.items() <= study.dates("codes/*").items()
        assert len(study.table("texts")) == 1
