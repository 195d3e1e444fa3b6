"""Which pairs of groups, and which corpus, the pages lead with."""

from collections.abc import Iterator, Sequence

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


def pairs_in(results: Results, table: str) -> Iterator[tuple[int, Row, list[Row]]]:
    """Each main pair that has rows in a table: its number from 1, its test, and those rows."""
    for number, pair in enumerate(main_pairs(results), 1):
        if rows := of_pair(results, table, pair):
            yield number, pair, rows


def pair_names(results: Results, pair: Row) -> dict[str, str]:
    """The groups' short names, as the values `a` and `b` of a sentence."""
    return {side: results.short(pair[f"group_{side}"]) for side in "ab"}


def pair_label(results: Results, pair: Row) -> str:
    """The two groups as a heading or a cell, such as "BP – EP"."""
    return " – ".join(filter(None, pair_names(results, pair).values()))


def confounding(results: Results, tests: Sequence[Row]) -> dict[str, str]:
    """The traits that any of these tests is `confounded_with`, each with its wording."""
    names = (name for test in tests for name in test["confounded_with"].split(", ") if name)
    return {name: results.wording.term("trait", name) for name in names}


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
        if pair["verdict"] != "too_few_units" and (not number or corpora[0].outline.reference)
    ]
    best = min(found, key=lambda each: each[0], default=None)
    return best and best[1:]


def capitalised(text: str) -> str:
    """The text with a capital first letter, and no other change."""
    return text[:1].upper() + text[1:]
