"""A file that no run wrote, or that the user edited, is never lost."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tests.studies import CHECKOUT, TEXTS, Study, differing, from_nothing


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
    study.snakemake("-n")
    own = ["tables/authors.csv", "report/index.html", "codes/ep-ana-um.codes"]
    for name in own:
        study.write(f"results/{name}", "mine")
    study.snakemake()
    found = {name: study.published().get(name) for name in differing(study, finished)}
    assert found == {f"set-aside/{name}": b"mine" for name in own}


@pytest.fixture
def released(tmp_path):
    """A study that release 0.1.0 made and ran, with a profile, two sheets and a coded text."""
    with tarfile.open(Path(__file__).with_name("study-0.1.0.tar.xz")) as archive:
        archive.extractall(tmp_path / "released", filter="data")
    return Study(tmp_path / "released")


def rhythmforest(study, *arguments):
    command = [sys.executable, "-m", "rhythmforest", *arguments]
    return subprocess.run(command, cwd=study.folder, capture_output=True, text=True)


def own_files(study):
    paths = (path for top in ("config", "resources") for path in (study.folder / top).rglob("*.*"))
    return {path: path.read_bytes() for path in paths}


def test_a_study_of_the_release_is_upgraded_by_run(released):
    assert "rhythmforest run" in released.snakemake(fails=True)
    own, before = own_files(released), released.table("texts")
    released.write("results/tables/map.csv", "edited")
    run = rhythmforest(released, "run")
    assert run.returncode == 0, run.stderr
    assert own_files(released) == own
    assert (released.folder / "Snakefile").read_bytes() == (CHECKOUT / "Snakefile").read_bytes()
    assert differing(released, from_nothing(released)) == ["set-aside/tables/map.csv"]
    assert not (released.results / ".work/parts").exists()
    for old, new in zip(before, released.table("texts"), strict=True):
        assert old.items() <= new.items()
    assert released.table("overrides")[0]["applied"] == "1"


def test_an_edited_snakefile_is_left_alone_and_the_advice_works(released):
    snakefile = released.folder / "Snakefile"
    edited = snakefile.read_bytes() + b"# mine\n"
    released.write(snakefile, edited)
    refused = rhythmforest(released, "run")
    assert (refused.returncode, snakefile.read_bytes()) == (1, edited)
    assert "rename Snakefile to Snakefile.old" in refused.stderr
    shutil.move(snakefile, f"{snakefile}.old")
    rhythmforest(released, "init", ".", "--empty")
    first, second = (rhythmforest(released, "run", "--list-rules") for _ in range(2))
    assert (first.returncode, "Upgraded" in first.stderr, "Upgraded" in second.stderr) == (
        0,
        True,
        False,
    )
