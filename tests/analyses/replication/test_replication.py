from dataclasses import replace

from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing

compute = computing("replication")


def rows(main, *others):
    found = compute(main, 0, 199, others)["replications"].to_dict("records")
    return {(row["direction_from"], row["corpus"]): row for row in found}


def test_only_the_same_difference_the_same_way_round_replicates(group):
    def corpus(name, a, b):
        return Corpus(name, group("A", 8, longer=a) + group("B", 10, longer=b))

    found = rows(
        corpus("", 0.8, 0),
        corpus("again", 0.8, 0),
        corpus("none", 0, 0),
        corpus("reversed", 0, 0.8),
    )
    assert len(found) == 12
    assert found["main", "again"]["replicates"]
    assert found["again", "main"]["agreement"] > 0.8
    assert found["main", "none"]["p_value"] > 0.05
    assert found["main", "reversed"]["p_value"] > 0.95


def test_a_corpus_does_not_replicate_on_its_own_texts(group):
    texts = group("A", 6, 20) + group("B", 6, 20)
    assert not rows(Corpus("", texts), Corpus("copy", texts[2:] + group("A", 6, 20)))


def test_needs_the_same_groups_enough_units_and_one_language(group):
    def texts(names="AB", count=5):
        return [text for name in names for text in group(name, count, 20)]

    mixed = [replace(text, columns={"text_language": text.group}) for text in texts()]
    others = {"other": texts("AC"), "few": texts(count=2), "mixed": mixed, "more": texts("ABC")}
    found = rows(Corpus("", texts()), *(Corpus(name, own) for name, own in others.items()))
    assert {key for key in found if "main" in key} == {("main", "more"), ("more", "main")}
