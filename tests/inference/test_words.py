import numpy as np
import pytest

from rhythmforest.inference import Text, WordCounts, comparison_tables, word_tables

LEXICON = {"Vida,": "30", "vida": "30", "café": "21", "menino": "210", "num": "3", "fim.": "34"}


def written(rng, name, number, num):
    tokens = list(LEXICON)
    weights = np.array([1, 1, 2, 2, num, 1])
    ids = rng.choice(len(tokens), 600, p=weights / weights.sum())
    codes = [LEXICON[tokens[i]] for i in ids]
    text = Text.of(f"{name}{number}", name, "", ["".join(codes)], stratum="xy"[number < 2 + num])
    owners = np.repeat(np.arange(len(ids)), list(map(len, codes)))
    return text, WordCounts.of(text.sequences[0], tokens, ids, owners)


@pytest.fixture
def study(rng):
    made = [written(rng, name, i, num) for name, num in (("A", 3), ("B", 0)) for i in range(8)]
    return [text for text, _ in made], {text.text_id: counts for text, counts in made}


def test_the_words_add_up_to_the_difference_and_the_cause_is_first(study):
    texts, words = study
    differences = comparison_tables(texts)["differences"]
    rows = word_tables(texts, words, differences)["words"]
    for cell in (found for found in differences if found["differs"]):
        own = [r for r in rows if (r["context"], r["symbol"]) == (cell["context"], cell["symbol"])]
        assert sum(row["contribution"] for row in own) == pytest.approx(cell["difference"])
    top = next(row for row in rows if (row["context"], row["symbol"]) == ("10", 3))
    assert (top["word"], top["count_b"], top["units"]) == ("num", 0, 8)
    assert top["contribution"] > 0
    assert {row["word"] for row in rows} <= {"vida", "café", "menino", "num", "fim"}


def test_needs_words_in_both_groups(study):
    texts, words = study
    differences = comparison_tables(texts)["differences"]
    assert word_tables(texts, {"A0": words["A0"]}, differences) == {"words": []}
