from dataclasses import replace

import numpy as np
import pytest

from rhythmforest.analyses.comparison import checks
from rhythmforest.analyses.comparison.verdicts import compare
from rhythmforest.stats.corpus import cells
from tests.analyses.computing import computed, distance, records, spelled
from tests.writing import Text, corpus


def variants(whole):
    standard = {name: records(table) for name, table in computed(compare, whole).items()}
    found = computed(checks.test_otherwise, whole, **standard)["robustness"]
    assert found["p_value"][0] == (standard["overall"] or standard["comparisons"])[0]["p_value"]
    return {(row["setting"], row["value"]): row for row in records(found)}


def scale(whole):
    return records(computed(checks.measure_scale, whole)["scale"])


def test_punctuation_shows_only_when_sentence_ends_are_kept(group):
    b = [replace(text, symbols=spelled(text).replace("04", "0")) for text in group("B", 8)]
    found = variants(group("A", 8) + b)
    assert [key for key, row in found.items() if not row["agrees"]] == [("sentence_ends", "")]


def test_a_longer_memory_shows_only_at_a_greater_depth(rng):
    def text(name, number, stays):
        """Words 2100 and 300, of which the next repeats the last with this probability."""
        kinds = (rng.random(1000) > stays).cumsum() % 2
        return Text(f"{name}{number}", name, "", "".join(("2100", "300")[kind] for kind in kinds))

    found = variants([text(name, i, p) for name, p in (("A", 0.3), ("B", 0.7)) for i in range(6)])
    assert found["standard", ""]["verdict"] == "no_difference"
    assert found["depth", "3"]["verdict"] == "different"


def test_a_difference_that_only_the_most_restored_texts_show_goes_with_them(group):
    plain = group("A", 9) + group("B", 30)
    odd = [replace(text, group="A") for text in group("odd", 9, longer=1)]
    restored = np.r_[np.full(39, 0.02), np.full(9, 0.3)]
    found = variants(corpus(plain + odd).assign({"restored_share": restored}))
    row = found["less_restored", "9"]
    assert (found["standard", ""]["verdict"], row["verdict"]) == ("different", "no_difference")
    assert row["effect"] == pytest.approx(distance(plain[:9], plain[9:]))


def test_very_many_groups_repeat_only_their_overall_test(group):
    found = variants([text for name in "ABCDEFGHIJKLM" for text in group(name, 2, 20)])
    assert {(row["group_a"], row["group_b"]) for row in found.values()} == {("", "")}


def test_strata_are_compared_within_each_group(group):
    news, sport = group("N", 6, part="news"), group("S", 5, longer=0.9, part="sport")
    texts = [replace(text, group="A") for text in news + sport + group("F", 4, part="few")]
    (found,) = scale(corpus(texts + group("B", 6, part="sport"), strata=["part"]))
    assert [found[key] for key in ("group", "a", "b")] == ["A", "news", "sport"]
    assert found["effect"] == pytest.approx(distance(news, sport))
    assert found["chance"] < found["effect"] / 2


def test_dialogue_is_compared_with_the_same_authors_narration(group):
    spoken, told = group("A", 6, longer=0.9), group("A", 6)
    both = list(zip(spoken, told, strict=True))
    texts = [replace(first, symbols=spelled(first) + spelled(second)) for first, second in both]
    flags = (np.repeat([True, False], [len(text.symbols) for text in pair]) for pair in both)
    (found,) = scale(corpus(texts).assign({"dialogue": cells(map(np.packbits, flags))}))
    assert (found["a"], found["b"], found["units_a"]) == ("dialogue", "narration", 6)
    assert found["effect"] == pytest.approx(distance(spoken, told))


def test_without_strata_or_known_dialogue_there_is_no_scale(group):
    assert not scale(group("A", 6) + group("B", 6))
