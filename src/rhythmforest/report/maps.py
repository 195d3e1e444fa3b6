"""The axes of a map, from a table that has the pattern at each `end` of each `axis`."""

from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def axis_label(results: Results, table: str, axis: str) -> str:
    ends = results.rows(table, axis=axis)
    patterns = {row["end"]: results.wording.syllables(row["context"]) for row in ends}
    return results.say("axis.patterns", axis=results.say(f"axis.{axis}"), **patterns)


def axis_ends(results: Results, table: str) -> list[Row]:
    """Its rows, with the columns `direction` and `examples`."""
    return [
        row | {"direction": f"{row['axis']}_{row['end']}", "examples": row["context"]}
        for row in results.rows(table)
    ]
