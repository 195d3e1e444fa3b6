"""Every example in docs/coding.md."""

import doctest
import re
from pathlib import Path

import pytest

from rhythmforest.coding import Coder, Override, load_profile

PAGE = Path(__file__).parents[2] / "docs" / "coding.md"
MANUAL = PAGE.read_text(encoding="utf-8")


def rows(*columns):
    header = re.escape(f"| {' | '.join(columns)} |")
    bodies = re.findall(rf"^{header}\n.*\n((?:\|.*\n)+)", MANUAL, re.MULTILINE)
    assert bodies
    lines = "".join(bodies).splitlines()
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


@pytest.mark.parametrize(("rule", "text", "expected"), rows("rule", "text", "codes"))
def test_codes(codes, rule, text, expected):
    assert codes(text.replace("⏎", "\n")) == expected.replace(" ", "")


@pytest.mark.parametrize(("kind", "text", "expected"), rows("kind", "text", "read as"))
def test_readings(said, kind, text, expected):
    assert said(text.replace("⏎", "\n")) == expected


@pytest.mark.parametrize("row", rows("text", "galves2012", "prosodic"))
def test_profiles(codes, row):
    found = [codes(row[0], Coder(name)) for name in ("galves2012", "prosodic")]
    assert found == [cell.replace(" ", "") for cell in row[1:]]


@pytest.mark.parametrize("row", rows("word", "syllables", "stress", "reading", "in", "gives"))
def test_overrides(codes, row):
    assert codes(row[4], Coder(overrides=[Override(*row[:4])])) == row[5].replace(" ", "")


def test_the_profile(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(re.search("```yaml\n(.*?)```", MANUAL, re.DOTALL)[1], encoding="utf-8")
    assert {"nem", "de"} <= set(load_profile(path).unstressed)


def test_the_python_session():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed
