from rhythmforest.inference import talk_tables


def test_each_group_at_the_sizes_that_it_can_supply(group):
    rows = talk_tables(group("A", 2, 16_000, depth=1) + group("B", 2, 4000) + group("C", 2))["talk"]
    cases = [(row["group"], row["n"], row["estimator"]) for row in rows if row["rank"] == 1]
    sizes = [("A", 148_887), ("A", 619_282), ("B", 148_887)]
    assert cases == [(*size, estimator) for size in sizes for estimator in ("galves2005", "kt")]
    assert {max(map(len, row["contexts"].split())) for row in rows} == {3}
