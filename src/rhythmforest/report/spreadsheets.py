"""Tables as CSV files that a spreadsheet opens unharmed."""

from collections.abc import Sequence
from typing import Any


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
