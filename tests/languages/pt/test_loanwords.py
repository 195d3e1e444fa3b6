import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Clinton", "30 4"),
        ("ranking", "30 4"),
        ("Street", "3 4"),
        ("Renault", "21 4"),
        ("Blake", "3 4"),
        ("Lafayette", "201 4"),
        ("Mello", "30 4"),
        ("Madrid", "21 4"),
        ("marketing", "300 4"),
    ],
)
def test_english_and_french_habits(codes, text, expected):
    assert codes(text) == expected.replace(" ", "")


def test_only_foreign_spellings_count_as_guessed(coder):
    account = coder.code("Ah, Kennedy perdoou o álcool e o pólen connosco, sob o ritmo.").account
    assert account.examples["guessed"] == [["Kennedy", "kennedy", 1]]
