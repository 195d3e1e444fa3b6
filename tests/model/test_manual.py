import doctest
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "forest.md"


def test_the_python_example_runs_as_printed():
    result = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0
