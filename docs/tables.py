"""Writes docs/tables.md from the analyses' declarations: python docs/tables.py"""

from pathlib import Path

from rhythmforest.tables import declared_tables

INTRODUCTION = """# The tables

Generated from each analysis's `tables.yaml`. Each entry says what a row is about, and lists the
columns. A column is explained where it first appears. An empty cell is unknown or does not apply,
`n` counts symbols, and a `gloss` beside each `context` gives it in words. The further reference
corpora get a table marked * only when it is asked for.
"""


def page() -> str:
    lines, explained = [INTRODUCTION], set()
    for table in declared_tables().values():
        columns = []
        for name, column in table.columns.items():
            is_new = column.meaning and (name, column.meaning) not in explained
            columns.append(f"`{name}` ({column.meaning})" if is_new else f"`{name}`")
            explained.add((name, column.meaning))
        listed = ", ".join([*columns, *filter(None, [table.more])])
        mark = "\\*" * (table.optional or table.main_only)
        lines.append(f"**{table.name}**{mark}, per {table.row}: {listed}.\n")
    return "\n".join(lines)


if __name__ == "__main__":
    Path(__file__).with_suffix(".md").write_text(page(), encoding="utf-8")
