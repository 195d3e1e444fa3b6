"""Every table, for any study: the right columns, plain values, and one result."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

from rhythmforest import inference
from rhythmforest.inference import COLUMNS, FitSettings, Text


def all_tables(texts, fit=None):
    fit = fit or FitSettings()
    tables = (
        inference.comparison_tables(texts, permutations=199)
        | inference.tree_tables(texts, settings=fit)
        | inference.talk_tables(texts)
        | inference.author_tables(texts, texts[:1])
        | inference.sensitivity_tables(texts, {"same": texts}, settings=fit, permutations=199)
        | inference.method_tables(texts, settings=fit)
    )
    assert set(tables) == set(COLUMNS) - {"consistency", "words"}
    json.dumps(tables, allow_nan=False)
    for name, rows in tables.items():
        for row in rows:
            assert tuple(row) == COLUMNS[name]
            assert {type(cell) for cell in row.values()} <= {str, int, float, bool, type(None)}
    return tables


@pytest.mark.parametrize(
    ("written", "depth"),
    [
        ({}, 3),
        ({"A": [""]}, 3),
        ({"A": ["", "3", "34", "304", "2104"], "B": ["34", "214"]}, 0),
        ({"A": ["304"], "B": ["2104"]}, 12),
        ({"A": ["30210" * 400, "210" * 500], "B": ["3" * 2000]}, 3),
    ],
    ids=["no text", "an empty text", "lengths 0 to 4", "shorter than the depth", "no sentence end"],
)
def test_edges(written, depth):
    texts = [
        Text.of(f"{g}{i}", g, "", [s], depth) for g in written for i, s in enumerate(written[g])
    ]
    tables = all_tables(texts, FitSettings(depth))
    assert len(tables["comparisons"]) == (len(written) == 2)


@pytest.mark.parametrize("seed", range(4))
def test_any_symbols_with_all_trees(seed):
    random = Random(seed)
    texts = [
        Text.of(
            str(i),
            random.choice("ABC"),
            random.choice(["", "", "x", "y"]),
            [random.choices(range(5), k=random.randrange(30)) for _ in range(random.randint(1, 2))],
            depth=2,
            year=random.choice([None, 1800, 1900]),
            stratum=random.choice(["", "", "s"]),
        )
        for i in range(random.randint(4, 24))
    ]
    for row in all_tables(texts, FitSettings(2, trees="all"))["comparisons"]:
        assert 0 < row["smallest_p"] <= row["p_adjusted"] <= 1


def test_the_order_of_texts_changes_nothing(group):
    texts = [
        replace(text, author=f"{text.group}{i // 2}", year=1800 + i, traits={"kind": "xy"[i % 2]})
        for i, text in enumerate(group("A", 12, 20) + group("B", 10, 30) + group("C", 8, 20))
    ]
    shuffled = [texts[0], *(texts[1 + i] for i in np.random.default_rng(0).permutation(29))]
    assert all_tables(shuffled) == all_tables(texts)


def test_the_manual_names_every_table_and_column():
    manual = (Path(__file__).parents[2] / "docs" / "comparing.md").read_text(encoding="utf-8")
    names = {name for table, columns in COLUMNS.items() for name in (table, *columns)}
    assert {name for name in names if f"`{name}`" not in manual} == set()
