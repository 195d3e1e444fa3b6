"""Tables as CSV files that a spreadsheet opens unharmed."""

from collections.abc import Iterator, Sequence
from typing import Any

from rhythmforest.report.results import Results


def table_files(results: Results) -> Iterator[tuple[str, bytes]]:
    """Each table twice: always alike for programs, and in the report's language beside it."""
    language = results.language
    for name, listed in results.columns.items():
        rows, columns = results.tables[name], list(listed)
        if "context" in columns and name != "texts":
            # A spreadsheet shows the context 010 as 10; the gloss keeps it readable.
            glosses = {
                context: language.gloss(context) for context in {row["context"] for row in rows}
            }
            rows = [row | {"gloss": glosses[row["context"]]} for row in rows]
            columns.insert(columns.index("context") + 1, "gloss")
        content = to_csv(rows, columns)
        yield f"tables/{name}.csv", content
        if language.decimal_mark != ".":
            content = to_csv(rows, columns, language.decimal_mark)
        yield f"report/tables/{name}.csv", content


def to_csv(
    rows: Sequence[dict[str, Any]], columns: Sequence[str], decimal_mark: str = "."
) -> bytes:
    """UTF-8 with the mark that Excel needs. A decimal comma comes with semicolons, as there."""
    import pandas as pd  # slow, and `as_text` does without

    cells = [[_cell(row.get(column), decimal_mark) for column in columns] for row in rows]
    table = pd.DataFrame(
        cells, columns=[_cell(column, decimal_mark) for column in columns], dtype=object
    )
    separator = ";" if decimal_mark == "," else ","
    return table.to_csv(index=False, sep=separator, lineterminator="\n").encode("utf-8-sig")


def _cell(value: Any, decimal_mark: str) -> Any:
    if isinstance(value, float):
        return f"{value:.12g}".replace(".", decimal_mark)
    return as_text(value) if isinstance(value, str) else value


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
