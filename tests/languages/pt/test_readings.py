"""Kinds of misreading that real books and reports have shown. The rows are model-labelled."""

from pathlib import Path

import pytest

LINES = Path(__file__).with_name("readings.tsv").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(("kind", "text", "expected"), [line.split("\t") for line in LINES[1:]])
def test_readings(said, kind, text, expected):
    assert said(text.replace("⏎", "\n")) == expected
