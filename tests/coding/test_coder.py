import csv
import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rhythmforest import InputError
from rhythmforest.coding import Coder, code_text, disagreements
from rhythmforest.coding.passages import PASSAGES, kept

with Path(__file__).with_name("cases.tsv").open(encoding="utf-8", newline="") as file:
    CASES = list(csv.DictReader(file, delimiter="\t"))

ADMISSIBLE = re.compile("(((20*1|3)0*)+4)+")
PIECES = """o de que mas A E casa Médico saiu dá lhe se ei mente zinho pala vra elle pharmacia Kant
    Sr Dr D S V Ex etc p n vitamina século XIX I x PSD ONU R$ € km h mil milhões 0 1 2 25 000 1990
    ª º ° % $ / : , ; . . ... ? ! - - -- — ' " « ) [ ] (
    \u2029 \xad \u0301 \u200b \x85 ﬁ ² ½ @ www. λ"""
tricky = st.lists(
    st.sampled_from(PIECES.split(" ") + [" "] * 40 + ["\n\n", "\n—"]), max_size=25
).map("".join)
texts = st.one_of(st.text(), tricky, tricky)
CODERS = [Coder(), Coder("prosodic", old_spelling="always"), Coder("verse", "pyphen")]
coders = st.sampled_from(CODERS)


def outcome(coder, text):
    try:
        return "".join(map(str, coder.code(text).symbols))
    except InputError:
        return None


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_cases(case):
    assert "".join(map(str, code_text(case["text"]))) == case["codes"].replace(" ", "")


@settings(max_examples=400)
@given(coders, texts, st.sampled_from([None, 1]), st.sampled_from(PASSAGES))
def test_any_string_is_refused_or_admissible_and_explained(coder, text, seed, passage):
    if outcome(coder, text) is None:
        return
    whole, coded = coder.code(text, seed), coder.code(text, seed, passage)
    codes = "".join(map(str, coded.symbols))
    assert ADMISSIBLE.fullmatch(codes) or (passage != "all" and not codes)
    assert list(coded.symbols) == list(whole.symbols[kept(whole.symbols, whole.dialogue, passage)])
    rows = list(coded.rows())
    assert "".join(row.codes for row in rows) == codes
    words, alignment = [row for row in rows if row.reading], coded.alignment()
    assert coded.account.words == coded.word_counts().total() == len(words)
    readings = [alignment.words[id_].split("\t")[0] for id_ in alignment.word_ids]
    assert readings == [row.reading for row in words]
    assert alignment.starts.tolist() == [row.offset for row in words]
    for row, first, stop in zip(words, alignment.first_symbols, alignment.stops, strict=True):
        assert row.offset < stop <= len(text)
        assert row.codes in codes[first : first + row.syllables.count(".") + 1]


@settings(max_examples=150)
@given(coders, texts, st.sampled_from(["  ", "\t", "\xa0"]))
def test_spacing_and_normal_form_change_nothing(coder, text, gap):
    text = text.replace("\n", " ")
    expected = outcome(coder, text)
    assert outcome(coder, text.replace(" ", gap)) == expected
    assert outcome(coder, unicodedata.normalize("NFD", text)) == expected
    assert outcome(coder, unicodedata.normalize("NFC", text)) == expected


@given(tricky)
def test_earlier_texts_change_nothing(text):
    assert outcome(CODERS[0], text) == outcome(Coder(), text)


@pytest.mark.parametrize(
    ("text", "size"), [("pra" * 50_000, 50_001), ("7" * 50_000, 100_001)], ids=["word", "number"]
)
def test_huge_tokens(text, size):
    assert len(code_text(text)) == size


def test_both_varieties_spellings_give_the_same_codes(codes):
    european = "O António, económico, teve a ideia do voo: é facto, o director aguenta, é óptimo."
    brazilian = "O Antônio, econômico, teve a idéia do vôo: é fato, o diretor agüenta, é ótimo."
    assert codes(european) == codes(brazilian)


def test_a_text_without_words(coder):
    assert len(code_text(" ... — ")) == len(code_text("")) == 0
    with pytest.raises(InputError, match="no words"):
        coder.code(" ... — ")
    with pytest.raises(InputError, match="not a word"):
        coder.syllabify("...")


@pytest.mark.parametrize("setting", ["profile", "syllabifier", "old_spelling", "language"])
def test_an_unknown_setting_is_refused(setting):
    with pytest.raises(InputError, match="other"):
        Coder(**{setting: "other"})


def test_pyphen_as_a_second_opinion(codes):
    assert codes("ainda", Coder(syllabifier="pyphen")) == "304"
    assert disagreements(["casa", "ainda", "amor"]) == [("ainda", "a.in.da", 2, "ain.da", 2)]


@pytest.mark.parametrize("text", [None, b"Sim.", Path("a.txt")])
def test_only_a_string_is_a_text(text):
    with pytest.raises(InputError, match="must be a str"):
        code_text(text)


def test_threads_may_share_a_coder():
    texts = [f"Ele viu {number} casas do ba{'la' * (number % 9)}co." for number in range(200)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(partial(outcome, Coder()), texts)) == [
            outcome(CODERS[0], t) for t in texts
        ]


def test_coding_many_texts_gives_each_its_own_result_or_refusal(coder):
    texts = ["O menino já comeu o doce.", "nÃ£o hÃ¡ pÃ£o", "…", "Elle sahiu da pharmacia."]
    first, garbled, empty, old = coder.code_all(texts)
    assert "".join(map(str, first.symbols)) == "20103212104"
    assert "garbled" in str(garbled)
    assert "no words" in str(empty)
    assert (first.old_spelling, old.old_spelling) == (False, True)
