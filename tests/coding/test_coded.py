import json
from dataclasses import asdict

import pytest

from rhythmforest.coding import Coder, WordRow

TEXT = "O Sr. Lima pagou R$ 2 ... Kant viu-o ☃"


def test_rows(coder):
    assert list(coder.explain("O 21 caiu! Mas")) == [
        WordRow(1, "O", "o", "o", 0, 1, "2", "unstressed word", 0),
        WordRow(1, "21", "vinte", "vin.te", 2, 1, "10", "number: weak ending", 2),
        WordRow(1, "", "e", "e", 0, 2, "2", "number: unstressed word", 2),
        WordRow(1, "", "um", "um", 0, 2, "0", "number: unstressed word", 2),
        WordRow(1, "caiu", "caiu", "ca.iu", 1, 2, "01", "strong ending", 5),
        WordRow(1, "!", "", "", 0, 2, "4", "sentence end", 9),
        WordRow(
            2, "Mas", "mas", "mas", 1, 3, "3", "unstressed word, stressed for want of a host", 11
        ),
        WordRow(2, "", "", "", 0, 3, "4", "end of the text", 14),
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
        "omitted": {},
        "omitted_examples": {},
    }


def written(alignment):
    return [alignment.text[a:b] for a, b in zip(alignment.starts, alignment.stops, strict=True)]


def test_alignment(coder):
    alignment = coder.code(TEXT).alignment()
    assert written(alignment) == ["O", "Sr.", "Lima", "pagou", "R$ 2", "R$ 2", "Kant", "viu-o"]
    assert alignment.first_symbols.tolist() == [0, 1, 3, 5, 7, 8, 11, 12]
    notes = [alignment.words[id_].split("\t")[2] for id_ in alignment.word_ids]
    assert notes == ["", "spelled_out", "", "", "spelled_out", "spelled_out", "guessed", ""]


@pytest.mark.parametrize(
    "words",
    [
        ["me\u0301dico", "e\u0301", "Sr.", "Jose\u0301", "3.º"],
        ["ﬁm", "pala-\r\nvra", "ﬂor", "d’água"],
        ["cami\xadnho", "sim", "não", "pas[s]aporte"],
    ],
)
@pytest.mark.parametrize("gap", [" ", "  \t", "—", ",\n", "» 😀 \u200b«"])
def test_offsets_are_those_of_the_text_as_given(coder, words, gap):
    found = written(coder.code("«" + gap.join(words) + "»").alignment())
    assert found == words


def test_an_alignment_does_not_depend_on_earlier_texts(coder):
    coder.code("casa a viu ele")
    used, fresh = (one.code("Ele viu a casa, viu.").alignment() for one in (coder, Coder()))
    assert list(used.words) == list(fresh.words)
    assert used.word_ids.tolist() == fresh.word_ids.tolist()
    assert len(used.words) == 4


def test_offsets_hold_in_a_long_text(coder):
    assert (
        written(coder.code("O médico, sim. " * 10_000).alignment())
        == ["O", "médico", "sim"] * 10_000
    )


def test_a_foreign_sentence_is_left_out_and_accounted_for(coder, codes):
    own = "O médico não está em casa, mas a irmã já saiu à procura dele. " * 5
    english = "The doctor is not at home, but his sister has gone to look for him."
    coded = coder.code(f"{own}{english} {own}")
    assert coded.omitted == [(len(own), len(own) + len(english), "foreign")]
    assert (coded.account.omitted, coded.account.omitted_examples) == (
        {"foreign": 15},
        {"foreign": [english]},
    )
    assert "".join(map(str, coded.symbols)) == codes(own * 2)
    assert written(coded.alignment())[-1] == "dele"


def test_dialogue_and_narration(coder):
    text = "— Vem cá, Sr. Lima — disse ele.\n\nA noite caiu."
    spoken, told = (coder.code(text, passage=passage) for passage in ("dialogue", "narration"))
    assert written(spoken.alignment()) == ["Vem", "cá", "Sr.", "Lima"]
    assert "".join(map(str, told.symbols)) == "3030" + "4" + "21021" + "4"
    assert told.alignment().first_symbols.tolist() == [0, 2, 5, 6, 8]
    assert (spoken.account.spelled_out, told.account.spelled_out) == (1, 0)
    assert coder.code(text).dialogue.tolist() == [True] * 6 + [False] * 11
    assert len(coder.code("A noite caiu.", passage="dialogue").symbols) == 0


def test_word_counts(coder):
    counts = coder.code("Dois reais, R$ 2 milhões. DOIS!").word_counts()
    assert counts == {"dois": 3, "reais": 2, "milhões": 1, "de": 1}
