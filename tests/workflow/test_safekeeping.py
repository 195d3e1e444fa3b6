"""A file that no run wrote, or that the user edited, is never lost."""

import shutil
import subprocess
import sys
import tarfile
from contextlib import chdir
from pathlib import Path

import pytest
import yaml

from rhythmforest.study.folder.scaffold import upgrade_study
from tests.studies import CHECKOUT, TEXTS, Study, differing, from_nothing, work_files


def test_edited_results_are_made_again_and_the_edits_kept(study, finished):
    edited = ["tables/nodes.csv", "codes/ep-ana-um.codes", "report/figures/variety-ep.svg"]
    for name in edited:
        study.write(f"results/{name}", f"my {name}")
    study.write("results/set-aside/tables/nodes.csv", "an earlier edit")
    study.write("results/outdated/tables/texts.csv", "mine")
    untouched = ["outdated/notes.txt", "tables/mine.csv", "report/mine.html"]
    for name in untouched:
        study.write(f"results/{name}", "mine")
    shown = study.snakemake()
    expected = dict.fromkeys([*untouched, "set-aside/outdated/tables/texts.csv"], b"mine")
    expected["set-aside/tables/nodes.csv"] = b"an earlier edit"
    for name in edited:
        copy = f"set-aside/{name}".replace("nodes", "nodes+")
        expected[copy] = f"my {name}".encode()
        assert f"results/{copy}" in shown
    assert {name: study.published().get(name) for name in differing(study, finished)} == expected


def test_the_users_own_files_under_the_names_of_results(finished, tmp_path):
    study = Study(tmp_path).add(*TEXTS)
    own = ["tables/authors.csv", "report/index.html", "codes/ep-ana-um.codes"]
    for name in own:
        study.write(f"results/{name}", "mine")
    study.snakemake()
    found = {name: study.published().get(name) for name in differing(study, finished)}
    assert found == {f"set-aside/{name}": b"mine" for name in own}


def unpacked(release, folder):
    """A study that a release made and ran, with a profile, sheets and a coded text."""
    with tarfile.open(Path(__file__).with_name(f"study-{release}.tar.xz")) as archive:
        archive.extractall(folder / "released", filter="data")
    return Study(folder / "released")


def rhythmforest(study, *arguments):
    command = [sys.executable, "-m", "rhythmforest", *arguments]
    return subprocess.run(command, cwd=study.folder, capture_output=True, errors="replace")


def own_files(study):
    paths = (path for top in ("config", "resources") for path in (study.folder / top).rglob("*.*"))
    return {path: path.read_bytes() for path in paths}


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_a_study_of_an_earlier_release_is_upgraded_by_run(tmp_path, release):
    released = unpacked(release, tmp_path)
    if release == "0.1.0":
        assert "rhythmforest run" in released.snakemake(fails=True)
    own, before = own_files(released), released.table("texts")
    released.write("results/tables/map.csv", "edited")
    run = rhythmforest(released, "run", "--cores", "1")
    assert run.returncode == 0, run.stderr
    assert own_files(released) == own
    assert (released.folder / "Snakefile").read_bytes() == (CHECKOUT / "Snakefile").read_bytes()
    fresh = from_nothing(released)
    assert differing(released, fresh) == ["set-aside/tables/map.csv"]
    assert work_files(released) == work_files(fresh)
    assert not (released.results / ".work/parts").exists()
    for old, new in zip(before, released.table("texts"), strict=True):
        assert (old | {"title": new["title"]}).items() <= new.items()  # a row's id is no title now
    assert released.table("overrides")[0]["applied"] == "1"
    slurm = yaml.safe_load((released.folder / "profiles/slurm/config.yaml").read_bytes())
    assert not {"count", "recode"} & slurm["groups"].keys()
    assert ("slurm_account" in slurm["default-resources"]) == (release == "0.2.0")


def test_an_edited_snakefile_is_left_alone_and_the_advice_works(tmp_path, capsys):
    released = unpacked("0.1.0", tmp_path)
    snakefile = released.folder / "Snakefile"
    edited = snakefile.read_bytes() + b"# mine\n"
    released.write(snakefile, edited)
    refused = rhythmforest(released, "run")
    assert (refused.returncode, snakefile.read_bytes()) == (1, edited)
    assert "rename Snakefile to Snakefile.old" in refused.stderr
    shutil.move(snakefile, f"{snakefile}.old")
    rhythmforest(released, "init", ".", "--empty")
    with chdir(released.folder):
        upgrade_study()
        assert "Upgraded" in capsys.readouterr().err
        upgrade_study()
        assert capsys.readouterr().err == ""
    assert "fit_author" in released.snakemake("--list-rules")
