from dataclasses import replace
from statistics import fmean

from rhythmforest.inference import Text, author_tables


def accuracy(tables, level, n=None):
    return next(r for r in tables["placement_accuracy"] if (r["level"], r["n"]) == (level, n))


def test_a_sample_is_placed_with_the_accuracy_at_its_length(group, codes):
    samples = [
        Text.of("long", "", "", [codes(100, 0.6)[:2048]]),
        Text.of("short", "", "", [codes()[:30]]),
    ]
    tables = author_tables(group("A", 12, 300, 0.6) + group("B", 12, 300), samples)
    best = {
        row["sample"]: row
        for row in tables["placements"]
        if (row["level"], row["rank"]) == ("group", 1)
    }
    assert (best["long"]["group"], best["long"]["above_chance"]) == ("A", True)
    assert best["short"]["accuracy"] == accuracy(tables, "group", 32)["accuracy"] < 0.75
    assert accuracy(tables, "group")["accuracy"] == 1


def test_held_out_authors_of_like_groups_are_placed_at_chance(group):
    def study():
        texts = group("A", 5, 30, style=0.3) + group("B", 15, 30, style=0.3)
        return accuracy(author_tables(texts), "group")

    results = [study() for _ in range(40)]
    assert 0.42 < fmean(result["accuracy"] for result in results) < 0.58
    assert sum(result["above_chance"] for result in results) <= 4


def test_a_held_out_text_does_not_find_itself(group):
    texts = [replace(text, author=str(i // 2)) for i, text in enumerate(group("A", 40))]
    found = accuracy(author_tables(texts), "author")
    assert (found["cases"], found["chance"], found["above_chance"]) == (40, 1 / 20, False)


def test_authors_with_a_style_are_recognised(group):
    texts = [
        replace(text, author=str(i), text_id=f"{i} {text.text_id}")
        for i in range(4)
        for text in group("A", 2, 1500, longer=i / 3)
    ]
    assert accuracy(author_tables(texts), "author")["accuracy"] == 1
