"""The comparison of two groups alone, with few shuffles."""

from dataclasses import replace
from types import SimpleNamespace

from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing

compute = computing("comparison")


def compare(a, b, permutations=499):
    texts = [replace(text, group=name) for name, side in (("A", a), ("B", b)) for text in side]
    frames = compute(Corpus("", texts), 0, permutations)
    rows = {
        name: frames[name].to_dict("records")
        for name in ("comparisons", "differences", "confounds")
    }
    return SimpleNamespace(
        **rows["comparisons"][0], contexts=rows["differences"], confounds=rows["confounds"]
    )
