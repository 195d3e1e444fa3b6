"""Which pairs of groups, and which corpus, the pages lead with."""

from collections.abc import Sequence

from rhythmforest.report.outline import MOST_PAIRS
from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def main_pairs(results: Results) -> list[Row]:
    """Rows of `comparisons`: all of them if they are few, else the clearest differences."""
    return clearest(results.rows("comparisons"))


def clearest(pairs: list[Row]) -> list[Row]:
    """The few pairs that a page has room for."""
    if len(pairs) > MOST_PAIRS:
        pairs = sorted(pairs, key=lambda pair: (pair["p_adjusted"], -(pair["effect"] or 0)))
    return pairs[:MOST_PAIRS]


def of_pair(results: Results, table: str, pair: Row) -> list[Row]:
    """The rows of a table that are about the same two groups as `pair`."""
    return results.rows(table, group_a=pair["group_a"], group_b=pair["group_b"])


def pair_label(results: Results, pair: Row) -> str:
    """The two groups as a heading or a cell, such as "BP – EP"."""
    return " – ".join(results.short(pair[side]) for side in ("group_a", "group_b") if pair[side])


def p_column(results: Results) -> str:
    """The column of p-values that the verdicts follow: they are adjusted if there are several."""
    return "p_adjusted" if results.places("overall") else "p_value"


def is_tested(row: Row | None) -> bool:
    """Whether a row has a verdict that a test could reach."""
    return bool(row and row["verdict"] != "too_few_units")


def confounding(tests: Sequence[Row]) -> list[str]:
    """The traits that any of these tests is `confounded_with`."""
    return [*{name: None for test in tests for name in test["confounded_with"].split(", ") if name}]


def main_test(results: Results) -> Row | None:
    """The row whose verdict is the corpus's; None if it has one group."""
    return next(iter(results.rows("overall") or results.rows("comparisons")), None)


def alike(corpora: Sequence[Results]) -> list[Results]:
    """The first corpus, and the others that have just its groups."""
    return [corpus for corpus in corpora if {*corpus.groups} == {*corpora[0].groups}]


def featured(corpora: Sequence[Results]) -> tuple[Results, Row] | None:
    """The corpus that the front page looks into, and its clearest pair.

    It is the first one, unless that is a reference corpus and only another shows a difference.
    """
    found = [
        ((pair["verdict"] != "different", number > 0, pair["p_adjusted"]), corpus, pair)
        for number, corpus in enumerate(alike(corpora))
        for pair in main_pairs(corpus)
        if is_tested(pair) and (not number or corpora[0].outline.reference)
    ]
    best = min(found, key=lambda each: each[0], default=None)
    return best and best[1:]
