"""Writes docs/tables.md from the analyses' declarations: python docs/tables.py"""

from pathlib import Path

from rhythmforest.tables import declared_tables

INTRODUCTION = """# The tables

This page is generated from each analysis's `tables.yaml`. Each entry says what a row is about, and
lists the columns. A column is explained where it first appears. An empty cell is unknown or does
not apply, `n` counts symbols, and a `gloss` beside each `context` gives it in words.

The main corpus has its tables in `results/tables/`, and any other has the same ones in
`results/corpora/<name>/tables/`. A table marked * is made once, for the study as a whole.
"""


def page() -> str:
    """The text of docs/tables.md."""
    lines, explained = [INTRODUCTION], set()
    for table in declared_tables().values():
        if (heading := f"## {table.analysis.replace('_', ' ').capitalize()}\n") not in lines:
            lines.append(heading)
        columns = []
        for name, column in table.columns.items():
            is_new = column.meaning and (name, column.meaning) not in explained
            columns.append(f"`{name}` ({column.meaning})" if is_new else f"`{name}`")
            explained.add((name, column.meaning))
        listed = ", ".join([*columns, *filter(None, [table.more])])
        mark = "\\*" * (table.per == "study")
        lines.append(f"**{table.name}**{mark}, per {table.row}: {listed}.\n")
    return "\n".join(lines)


if __name__ == "__main__":
    Path(__file__).with_suffix(".md").write_text(page(), encoding="utf-8")
