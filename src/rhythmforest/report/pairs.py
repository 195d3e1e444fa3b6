"""What the pages lead with: the pairs that were tested, and the corpus that shows most."""

from collections.abc import Sequence

from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def is_tested(row: Row | None) -> bool:
    """Whether a row has a verdict that a test could reach."""
    return bool(row and row["verdict"] != "too_few_units")


def confounding(tests: Sequence[Row]) -> list[str]:
    """The traits that any of these tests is `confounded_with`."""
    return [*{name: None for test in tests for name in test["confounded_with"].split(", ") if name}]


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
        for pair in corpus.main_pairs
        if is_tested(pair) and (not number or corpora[0].outline.reference)
    ]
    best = min(found, key=lambda each: each[0], default=None)
    return best and best[1:]
