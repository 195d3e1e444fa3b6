from dataclasses import replace

from rhythmforest.analyses.replication.compute import replicate
from tests.analyses.computing import computed, records
from tests.writing import corpus


def rows(*corpora):
    """Each corpus is tested by itself, and the main one's table gathers the others' rows."""

    def table(own, further=()):
        others = [other for other in corpora if other is not own]
        return records(computed(replicate, own, others=others, further=further)["replications"])

    found = table(corpora[0], list(map(table, corpora[1:])))
    return {(row["direction_from"], row["corpus"]): row for row in found}


def test_only_the_same_difference_the_same_way_round_replicates(group):
    changes = {"": (0.8, 0), "again": (0.8, 0), "none": (0, 0), "reversed": (0, 0.8)}
    found = rows(
        *(
            corpus(group("A", 8, longer=a) + group("B", 10, longer=b), name)
            for name, (a, b) in changes.items()
        )
    )
    assert len(found) == 12
    assert found["main", "again"]["replicates"]
    assert found["again", "main"]["agreement"] > 0.8
    assert found["main", "none"]["p_value"] > 0.05
    assert found["main", "reversed"]["p_value"] > 0.95


def test_a_corpus_does_not_replicate_on_its_own_texts(group):
    texts = group("A", 6, 20) + group("B", 6, 20)
    more = [replace(text, group="A") for text in group("C", 6, 20)]
    assert not rows(corpus(texts), corpus(texts[2:] + more, "copy"))


def test_needs_the_same_groups_enough_units_and_one_language(group):
    def texts(names="AB", count=5):
        return [text for name in names for text in group(name, count, 20)]

    mixed = group("A", 5, 20) + group("B", 5, 20, text_language="es")
    others = {"other": texts("AC"), "few": texts(count=2), "mixed": mixed, "more": texts("ABC")}
    found = rows(corpus(texts()), *(corpus(own, name) for name, own in others.items()))
    assert {key for key in found if "main" in key} == {("main", "more"), ("more", "main")}
