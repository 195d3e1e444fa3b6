import pytest
from rhythmforest.stats.texts import Text

from rhythmforest.inference import compare
from rhythmforest.stats.corpus import Corpus
from tests.analyses.computing import computing

compute = computing("robustness")


def rows(texts, *recodings):
    found = compute(Corpus("", texts), 0, 199, recodings)["robustness"].to_dict("records")
    return {(row["setting"], row["value"]): row for row in found}


def test_punctuation_shows_only_when_sentence_ends_are_kept(group):
    a, b = group("A", 8), group("B", 8)
    b = [
        Text.of(t.text_id, "B", "", "".join(map(str, t.sequences[0])).replace("04", "0")) for t in b
    ]
    found = rows(a + b)
    assert found["standard", ""]["p_value"] == compare(a, b, permutations=199).p_value
    assert [key for key, row in found.items() if not row["agrees"]] == [("sentence_ends", "")]


def test_a_longer_memory_shows_only_at_a_greater_depth(rng):
    def text(name, number, stays):
        """Words 210 and 30, of which the next repeats the last with this probability."""
        kinds = (rng.random(1000) > stays).cumsum() % 2
        return Text.of(str(number), name, "", "".join(("2100", "300")[kind] for kind in kinds))

    found = rows([text(name, i, p) for name, p in (("A", 0.3), ("B", 0.7)) for i in range(6)])
    assert found["standard", ""]["verdict"] == "no_difference"
    assert found["depth", "3"]["verdict"] == "different"


@pytest.mark.parametrize("kept", [6, 5])
def test_a_recoding_is_set_beside_the_same_texts(group, kept):
    texts = group("A", 6, 30) + group("B", 6, 30)
    recoded = group("A", kept, 100, longer=1) + group("B", kept, 100)
    found = rows(texts, Corpus("pyphen", recoded))
    row = found["recoding", "pyphen"]
    assert (row["verdict"], row["agrees"], row["units_a"]) == ("different", False, kept)
    assert (("subset", "pyphen") in found) == (kept < 6)
