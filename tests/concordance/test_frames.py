import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rhythmforest import InputError, code_text, find, measure
from rhythmforest.concordance import search
from rhythmforest.concordance.matches import MOST_WORDS_BESIDE
from tests.concordance import naive
from tests.concordance.corpora import coder, prose

TEXT = "— O Menino, coitado, já comeu «o doce»! «Tem 25 anos.» Como meu pai disse-me,\né o meu fim."


@pytest.fixture(scope="module", params=[0, 1000], ids=["by vocabulary", "in the text"])
def either_way(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "SHORT_TEXT", request.param)
        yield


def lines(pattern, text=TEXT, **options):
    found = find(pattern, text, **options)
    return found[["sentence", "left", "match", "right", "codes"]].to_numpy().tolist()


def test_a_match_comes_in_its_sentence_as_written():
    assert lines("^2010") == [[1, "—", "O Menino", ", coitado, já comeu «o doce»!", "2010"]]
    assert lines("304") == [[2, "«Tem 25", "anos.»", "", "304"]]
    assert lines("^3.*2")[0] == [2, "«", "Tem 25", "anos.»", "3302"]
    assert [line[2] for line in lines("4")] == ["»!", ".»", "."]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("o meu", ["o meu"]),
        ("(^| )o meu( |$)", ["o meu"]),
        ("MENINO  coitado", ["Menino, coitado"]),
        ("ja\u0301", ["já"]),
        ("[A-Z]ai", ["pai"]),
        ("me", []),
        (r"\w+-me", ["disse-me"]),
        (r"do\b", ["coitado"]),
        (r"\w+ado\b", ["coitado"]),
        ("vinte e cinco anos", ["25 anos"]),
        ("(?<=o )meu", ["meu", "meu"]),
        (r"(?<=\bo )meu", ["meu"]),
        (r"^\w+", ["O", "Tem", "Como"]),
        (r"\w+$", ["doce", "anos", "fim"]),
        (r"doce\s+tem", []),
        (r"doce[^x]tem", []),
        (r"\w+ meu|meu \w+", ["Como meu", "meu pai", "o meu", "meu fim"]),
    ],
)
def test_a_pattern_over_words(either_way, pattern, expected):
    assert [line[2] for line in lines(pattern, words=True)] == expected


@pytest.mark.parametrize("profile", ["galves2012", "prosodic", "verse"])
def test_whole_sentences_have_the_same_codes_by_words_as_by_codes(profile):
    text = f"{TEXT} {prose(1)}"
    by_words, by_codes = (find("^.+", text, words, profile=profile) for words in (True, False))
    assert (by_words.codes + "4").tolist() == by_codes.codes.tolist()
    assert "".join(by_codes.codes) == "".join(map(str, coder(profile).code(text).symbols))


def test_a_joined_syllable_shows_both_its_words():
    assert lines("^2", "De amor.", profile="verse") == [[1, "", "De amor", ".", "2"]]


def test_an_endless_sentence_is_cut_short():
    ((_, left, match, right, _),) = lines("já", "casa " * 300 + "já " + "casa " * 300, words=True)
    assert (len(left.split()), match, len(right.split())) == (
        MOST_WORDS_BESIDE,
        "já",
        MOST_WORDS_BESIDE,
    )


def test_texts_are_taken_in_every_usual_form():
    table = pd.DataFrame({"text_id": ["a", "b"], "text": ["Já vi.", None], "codes": [None, "2134"]})
    for texts in (
        table,
        {"a": "Já vi.", "b": "2134"},
        table.set_index("text_id").bfill(axis=1).text,
    ):
        assert find("3", texts).text_id.tolist() == ["a", "a", "b"]
        assert measure(texts).word_length.tolist() == [1, 1.5]
    assert find("3", ["Já vi.", "2134"]).match.tolist() == ["Já", "vi", ""]
    described = ["before", "after", "group", "author", "year"]
    assert list(find("3", "214")) == [
        *["text_id", "sentence", "left", "match", "right", "codes"],
        *described,
    ]


def test_texts_in_several_languages_share_one_profile():
    table = pd.DataFrame({"text": ["Vou para casa.", "It sleeps."], "text_language": ["pt", "en"]})
    with pytest.warns(UserWarning, match="profile prosodic"):
        measured = measure(table)
    assert measured.equals(measure(table, profile="prosodic"))
    assert not measured[:1].equals(measure(table[:1]))


def test_codes_are_taken_in_every_usual_form():
    symbols = code_text(TEXT)
    digits = "".join(map(str, symbols))
    expected = pytest.approx(naive.measures(digits))
    for codes in (symbols, digits, symbols.tolist(), [symbols], np.array([symbols]), TEXT):
        assert measure(codes).set_index("text_id").loc["1"].to_dict() == expected


def test_a_measure_of_ones_own_is_the_ratio_of_what_find_finds():
    text, own = prose(2), {"article": {"count": "o meu", "of": "meu"}, "dactyl": "[13]00"}
    found = measure(text, own).iloc[0]
    assert found.article == text.count("O meu") / 30 == len(find("o meu", text, True)) / 30
    assert found.dactyl == len(find("[13]00", text)) / len(find("[0-3]", text)) > 0


def test_a_text_that_cannot_be_coded_is_named_and_an_empty_one_left_out_as_by_the_commands():
    with pytest.raises(InputError, match=r"text b: .*no words"):
        measure({"a": "Já vi.", "b": "…", "c": "Vi."})
    with pytest.warns(UserWarning, match="Left out 1 text, such as the texts, text b"):
        assert measure({"a": "Já vi.", "b": "", "c": "Vi."}).text_id.tolist() == ["a", "c"]


def test_codes_have_no_words_and_the_user_is_told():
    with pytest.warns(UserWarning, match="only as codes.*1 text of 2.*fetch"):
        assert len(find("já", ["Já vi.", "334"], words=True)) == 1
    with pytest.warns(UserWarning, match="only as codes"):
        assert measure("334", {"now": "já"}).now.isna().all()


@pytest.mark.parametrize(
    ("codes", "cause"),
    [
        (["334", "2114"], "text 2: inadmissible"),
        ("…", "no words"),
        (None, "expected codes"),
        (Path("a.txt"), "read_texts"),
        ([__file__], "read_texts"),
        (pd.DataFrame({"words": ["a"]}), "`text` or `codes`"),
    ],
)
def test_what_is_no_text_is_refused(codes, cause):
    with pytest.raises(InputError, match=cause):
        measure(codes)


SENTENCE = st.lists(st.sampled_from(["o", "meu", "como", "pai"]), min_size=1, max_size=6)


@given(st.lists(SENTENCE, min_size=1, max_size=3))
@settings(max_examples=12)
def test_a_search_over_words_equals_trying_each_run_of_words(either_way, sentences):
    text = " ".join(f"{' '.join(words).capitalize()}!" for words in sentences)
    for pattern in (
        "o",
        r"\w*o",
        "o meu|pai",
        r"\S+ (o|pai) m.u",
        "o +meu",
        r"\w* pai",
        r"(\w+) \1",
        r"\w+( o)+",
        "[^p]+ pai",
        ".*meu",
    ):
        expected = [
            (number, " ".join(words[:start]))
            for number, words in enumerate(sentences, 1)
            for start in range(len(words))
            if any(
                re.fullmatch(pattern, gap + " ".join(words[start:stop]))
                for stop in range(start + 1, len(words) + 1)
                for gap in ("", " " * bool(start))
            )
        ]
        found = find(pattern, text, words=True)
        assert list(zip(found.sentence, found.left.str.lower(), strict=True)) == expected, pattern
