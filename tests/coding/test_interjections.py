import pytest

from rhythmforest.coding import Coder


@pytest.mark.parametrize(
    "word",
    ["Psst", "Pst", "Hmm", "Hm", "Brrr", "Brr", "Shh", "Grrr", "pff", "Zzz", "Vrrrm", "PSST"],
)
@pytest.mark.parametrize("old_spelling", ["auto", "always"])
def test_one_guessed_syllable(word, old_spelling):
    coded = Coder(old_spelling=old_spelling).code(f"{word}! Vem.")
    assert coded.symbols.tolist() == [3, 4, 3, 4]
    assert coded.account.guessed == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("PSD!", "pê-esse-dê"),
        ("Viva o PST!", "viva o pê-esse-tê"),
        ("PST e BBB", "pê-esse-tê e bê-bê-bê"),
        ("o Pt e o Br", "o pê-tê e o bê-erre"),
        ("com ss", "com esse-esse"),
    ],
)
def test_acronyms_are_still_spelled(said, text, expected):
    assert said(text) == expected
