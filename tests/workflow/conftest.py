import shutil

import pytest
from filelock import FileLock

from tests.studies import CHECKOUT, TEXTS, Study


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
                shown.write_text(study.snakemake(cores=1 if empty else 2), encoding="utf-8")
            study.shown = shown.read_text(encoding="utf-8")
        return study

    return run


@pytest.fixture(scope="session")
def finished(once):
    return once("finished", lambda study: study.add(*TEXTS))


@pytest.fixture(scope="session")
def default(once):
    """The study that a fresh clone holds."""
    return once("default", lambda study: None, empty=False)


@pytest.fixture
def study(finished, tmp_path):
    """A copy of the finished study."""
    shutil.copytree(finished.folder, tmp_path / "a study")
    return Study(tmp_path / "a study")


class Package:
    """A copy of the package to edit."""

    def __init__(self, folder):
        self.source = folder / "src"
        for name in ("src", "workflow"):
            shutil.copytree(CHECKOUT / name, folder / name)
        shutil.copytree(CHECKOUT / "resources", folder / "resources", ignore=lambda *_: ["raw"])

    def append(self, name, lines):
        """Add to one of its files, and return the environment in which the copy is used."""
        path = self.source / "rhythmforest" / name
        path.parent.mkdir(exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write(lines)
        return {"PYTHONPATH": str(self.source)}


@pytest.fixture
def package(tmp_path):
    return Package(tmp_path / "checkout")
