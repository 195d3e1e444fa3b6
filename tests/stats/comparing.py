"""The comparison of made-up texts, with few shuffles."""

from dataclasses import replace
from types import SimpleNamespace

from rhythmforest.analyses.comparison import verdicts
from tests.writing import corpus


def with_columns(texts, **columns):
    """The texts with these cells. A list gives each its own."""
    return [
        replace(
            text,
            columns=text.columns
            | {name: own[i] if isinstance(own, list) else own for name, own in columns.items()},
        )
        for i, text in enumerate(texts)
    ]


def compare(a, b, permutations=499, **settings):
    texts = [
        replace(text, text_id=f"{name} {i}", group="", columns=text.columns | {"side": name})
        for name, side in (("A", a), ("B", b))
        for i, text in enumerate(side)
    ]
    tables = verdicts.compare(corpus(texts, group_by="side", **settings), 0, permutations)
    return SimpleNamespace(
        **tables["comparisons"][0], contexts=tables["differences"], confounds=tables["confounds"]
    )
