import json
from dataclasses import asdict

from rhythmforest.coding import WordRow

TEXT = "O Sr. Lima pagou R$ 2 ... Kant viu-o ☃"


def test_rows(coder):
    assert list(coder.explain("O 21 caiu! Mas")) == [
        WordRow(1, "O", "o", "o", 0, 1, "2", "unstressed word"),
        WordRow(1, "21", "vinte", "vin.te", 2, 1, "10", "number: weak ending"),
        WordRow(1, "", "e", "e", 0, 2, "2", "number: unstressed word"),
        WordRow(1, "", "um", "um", 0, 2, "0", "number: unstressed word"),
        WordRow(1, "caiu", "caiu", "ca.iu", 1, 2, "01", "strong ending"),
        WordRow(1, "!", "", "", 0, 2, "4", "sentence end"),
        WordRow(2, "Mas", "mas", "mas", 1, 3, "3", "unstressed word, stressed for want of a host"),
        WordRow(2, "", "", "", 0, 3, "4", "end of the text"),
    ]


def test_account(coder):
    assert json.loads(json.dumps(asdict(coder.code(TEXT).account))) == {
        "words": 8,
        "sentences": 2,
        "symbols": 15,
        "spelled_out": 2,
        "restored": 0,
        "guessed": 1,
        "skipped": 1,
        "old_spelling": False,
        "examples": {
            "spelled_out": [["R$ 2", "dois reais", 1], ["Sr.", "senhor", 1]],
            "restored": [],
            "guessed": [["Kant", "kant", 1]],
            "skipped": [["☃", "", 1]],
        },
        "overrides_applied": {},
    }


def test_word_index(coder):
    tokens, token_ids, token_of_symbol = coder.code(TEXT).word_index()
    running = [tokens[number] for number in token_ids]
    assert " ".join(running) == TEXT
    sizes = {"O": 1, "Sr.": 2, "Lima": 2, "pagou": 2, "R$ 2": 4, "Kant": 1, "viu-o": 3}
    expected = [token for token, size in sizes.items() for _ in range(size)]
    assert [running[place] for place in token_of_symbol] == expected


def test_word_counts(coder):
    counts = coder.code("Dois reais, R$ 2 milhões. DOIS!").word_counts()
    assert counts == {"dois": 3, "reais": 2, "milhões": 1, "de": 1}
