"""The figures that the README and the findings give are those of the default study."""

import pytest

from tests.studies import CHECKOUT

README, FINDINGS = (
    " ".join((CHECKOUT / name).read_text(encoding="utf-8").split())
    for name in ("README.md", "docs/findings.md")
)
TRANSLATIONS, NEWSPAPERS, HISTORY = (
    f"corpora/{name}/" for name in ("translations", "newspapers", "history")
)


def distance(row):
    effect, low, high = (100 * float(row[f"effect{end}"]) for end in ("", "_low", "_high"))
    return f"{effect:.1f}% ({low:.1f} to {high:.1f})"


def p_value(row, column="p_value"):
    value = float(row[column])
    return f"{value:.2f}" if value > 0.05 else f"{value:.3f}" if value > 0.001 else f"{value:.4f}"


@pytest.mark.parametrize(
    ("corpus", "units"),
    [
        (TRANSLATIONS, "{paired} pairs"),
        (NEWSPAPERS, "{tested_a} and {tested_b} extracts"),
        ("", "{tested_a} and {tested_b} authors"),
    ],
)
def test_the_readmes_table(default, corpus, units):
    (row,) = default.table("comparisons", corpus)
    cells = units.format(**row), distance(row), f"{float(row['chance']):.1%}", p_value(row)
    assert f"| {' | '.join(cells)} |" in README


def test_the_headline_and_the_findings_table(default):
    rows = [default.table("comparisons", corpus)[0] for corpus in (TRANSLATIONS, NEWSPAPERS, "")]
    assert [row["verdict"] for row in rows] == ["different", "different", "no_difference"]
    for cell in (distance, p_value, lambda row: p_value(row, "p_order")):
        assert f"| {' | '.join(map(cell, rows))} |" in FINDINGS
    longer = [
        float(row["mean_b"]) / float(row["mean_a"]) - 1
        for corpus in (TRANSLATIONS, NEWSPAPERS)
        for row in default.table("measures", corpus)
        if (row["measure"], row["group_b"], row["differs"]) == ("word_length", "EP", "True")
    ]
    assert f"| {longer[0]:.1%} | {longer[1]:.1%} |" in FINDINGS
    assert all(0.02 <= share <= 0.03 for share in longer)
    assert "words are 2 to 3% longer" in README


def test_the_findings_on_history(default):
    first, _, second = default.table("comparisons", HISTORY)
    for row in (first, second):
        assert f"| {distance(row)} | {p_value(row, 'p_adjusted')} |" in FINDINGS
    assert f"not all alike (p = {p_value(default.table('overall', HISTORY)[0])})" in FINDINGS
    assert [row["nearer"] for row in default.table("nearness", HISTORY)] == [""]
