"""What the comparison finds on the 2012 paper's codes: Folha (BP) against Público (EP)."""

from collections.abc import Iterator

from benchmarks.support.comparing_data import articles, pooled_chi_square
from benchmarks.support.measure import Figure
from rhythmforest import compare


def run() -> Iterator[Figure]:
    groups = articles("folha"), articles("publico")
    found = compare(*([article.symbols for article in group] for group in groups))
    for column in ("effect", "effect_low", "effect_high", "chance", "p_value"):
        yield Figure(f"Folha against Público, {column}", getattr(found, column))
    yield Figure("  p_value by pooled chi-square", pooled_chi_square(groups))
    yield Figure("  ln Bayes factor", found.joint["log_bayes_factor"])
    yield Figure("  its p_value", found.joint["p_value"])
    yield Figure("  contexts that differ", sum(row["differs"] for row in found.contexts))
