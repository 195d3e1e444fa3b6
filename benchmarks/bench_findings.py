"""What the comparison finds on the 2012 paper's codes: Folha (BP) against Público (EP)."""

from collections.abc import Iterator

from benchmarks.support.comparing_data import articles, labelled, pooled_chi_square
from benchmarks.support.measure import Figure
from rhythmforest.inference import compare


def run() -> Iterator[Figure]:
    texts = labelled(articles("folha"), articles("publico"))
    found = compare(*([text for text in texts if text.group == name] for name in "AB"))
    for column in ("effect", "chance", "p_value", "detectable"):
        yield Figure(f"Folha against Público, {column}", getattr(found, column))
    yield Figure("  p_value by pooled chi-square", pooled_chi_square(texts))
    yield Figure("  ln Bayes factor", found.joint["log_bayes_factor"])
    yield Figure("  its p_value", found.joint["p_value"])
    yield Figure("  contexts that differ", sum(row["differs"] for row in found.contexts))
