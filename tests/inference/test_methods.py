from rhythmforest.inference import FitSettings, method_tables


def test_all_methods_see_one_n_and_context_is_the_least_stable(group):
    texts = group("A", 4, 500, depth=4) + group("B", 4, 900, depth=4)
    tables = method_tables(texts, settings=FitSettings(depth=4))
    assert [row["method"] for row in tables["methods"]] == [
        "forest",
        "bct",
        "bic",
        "smc",
        "context",
    ] * 2
    assert len({row["n"] for rows in tables.values() for row in rows}) == 1
    moved = {(r["method"], r["depth"], r["change"]): r["distance"] for r in tables["stability"]}
    for change in ("resampling", "spurious"):
        assert moved["forest", 4, change] < moved["context", None, change]
