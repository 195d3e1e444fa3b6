"""What the comparison finds on the 2012 newspaper codes: Folha (BP) against Público (EP)."""

from collections.abc import Iterator

from benchmarks.bench_calibration import articles, pooled_chi_square
from benchmarks.measure import Figure
from rhythmforest import inference


def run() -> Iterator[Figure]:
    texts = [
        inference.Text.of(f"{paper} {number}", variety, "", [symbols])
        for variety, paper in (("BP", "folha"), ("EP", "publico"))
        for number, symbols in enumerate(articles(paper))
    ]
    tables = inference.comparison_tables(texts)
    for column in ("effect", "chance", "chance_95", "p_value", "detectable"):
        yield Figure(f"Folha against Público, {column}", tables["comparisons"][0][column])
    yield Figure("  p_value by pooled chi-square", pooled_chi_square(texts))
    for row in sorted(tables["differences"], key=lambda row: row["rank"])[:3]:
        name = f"P({row['symbol']} | {row['context']}), BP minus EP"
        yield Figure(name, row["difference"])
        yield Figure("  adjusted p", row["p_adjusted"])
    for row in inference.sensitivity_tables(texts)["robustness"][1:]:
        yield Figure(f"p_value with {row['setting']} {row['value']}", row["p_value"])
    (placed,) = inference.author_tables(texts)["placement_accuracy"]
    yield Figure("held-out articles placed in their own newspaper", placed["accuracy"])

    trees = inference.tree_tables(texts)
    for row in trees["equal_n"]:
        if (row["level"], row["rank"]) == ("group", 1):
            yield Figure(f"{row['group']} at n = {row['n']:,}, leaves", row["leaves"])
            yield Figure("  share of draws", row["share"])
    for row in trees["support"]:
        if 0.1 < row["support"] < 0.9:
            yield Figure(f"{row['group']}, support for splitting {row['context']}", row["support"])
    for row in inference.method_tables(texts)["stability"]:
        name = f"{row['group']}, {row['method']} (depth {row['depth'] or 'free'}), {row['change']}"
        yield Figure(f"{name}: nodes changed", row["distance"])
