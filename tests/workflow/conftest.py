import shutil

import pytest
from filelock import FileLock

from tests.studies import TEXTS, Study


@pytest.fixture(scope="session")
def once(tmp_path_factory, worker_id):
    """Runs a study once for the whole suite, even if several processes share the tests."""
    base = tmp_path_factory.getbasetemp()
    base = base if worker_id == "master" else base.parent

    def run(name, prepare, empty=True):
        with FileLock(base / f"{name}.lock"):
            study, shown = Study(base / name, empty), base / f"{name}.txt"
            if not shown.exists():
                prepare(study)
                shown.write_text(study.snakemake(cores=2), encoding="utf-8")
            study.shown = shown.read_text(encoding="utf-8")
        return study

    return run


@pytest.fixture(scope="session")
def finished(once):
    return once("finished", lambda study: study.add(*TEXTS))


@pytest.fixture
def study(finished, tmp_path):
    """A copy of the finished study."""
    shutil.copytree(finished.folder, tmp_path / "a study")
    return Study(tmp_path / "a study")
