import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.studies import Study
from tests.writing import codes, group, rng  # noqa: F401

SLIPS_ARE_ERRORS = "error:rhythmforest"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    """What the environment says here also holds in the runs that the tests start."""
    # A slip, such as an unknown table or wording key, only warns a user. It fails a test.
    config.addinivalue_line("filterwarnings", SLIPS_ARE_ERRORS)
    os.environ["PYTHONWARNINGS"] = SLIPS_ARE_ERRORS
    # Without bytecode, every process would spend seconds compiling Snakemake.
    if hasattr(config, "cache") and os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(config.cache.mkdir("bytecode"))


@pytest.fixture(scope="session")
def shared():
    """The evaluation data, which may not be redistributed and so lives beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no evaluation data in {folder}")
    return folder


@pytest.fixture
def study(tmp_path, monkeypatch):
    """An empty study, as the working directory."""
    made = Study(tmp_path / "a study")
    monkeypatch.chdir(made.folder)
    return made
