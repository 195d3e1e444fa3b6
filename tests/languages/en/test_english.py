import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.coding import Coder


@pytest.mark.parametrize(
    ("word", "size", "stress", "is_guessed"),
    [
        ("through", 1, 1, False),
        ("photograph", 3, 3, False),
        ("photography", 4, 3, False),
        ("understand", 3, 1, False),
        ("rhythm", 2, 2, False),
        ("café", 2, 1, False),
        ("didn't", 2, 2, False),
        ("walrus's", 3, 3, False),
        ("otter's", 2, 2, False),
        ("teacher'll", 3, 3, False),
        ("remov'd", 2, 1, False),
        ("learnèd", 2, 2, False),
        ("belovèd", 3, 2, False),
        ("wickèd", 2, 2, False),
        ("markéd", 2, 2, False),
        ("wantèd", 2, 2, False),
        ("organised", 3, 3, True),
        ("misdemeanour", 4, 2, True),
        ("spluttered", 2, 2, True),
        ("tsunamis", 3, 2, True),
        ("unfriended", 3, 2, True),
        ("blorfication", 4, 2, True),
        ("snorvicity", 4, 3, True),
    ],
)
def test_syllables_and_stress(coder, word, size, stress, is_guessed):
    syllables, found = coder.syllabify(word)
    assert (len(syllables), found) == (size, stress)
    assert coder.code(word).account.guessed == is_guessed


@given(st.text("abeilnqrstuyé", min_size=1, max_size=12))
def test_any_word_has_syllables_that_spell_it(coder, word):
    language = coder.language
    syllables, stress, _ = language.place_stress(word, language.divide(word))
    assert "".join(syllables) == word
    assert all(syllables)
    assert 1 <= stress <= len(syllables)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The boy has eaten the cake.", "21 210 21 4"),
        ("I saw him in the garden.", "210 2010 4"),
        ("She’s lost it.", "210 4"),
        ("What is it for?", "3 201 4"),
        ("So did I. Then I Left.", "3 21 4 3 21 4"),
        ("'I Love it,' he said.", "210 21 4"),
        ("the BBC", "21 3 3 4"),
    ],
)
def test_prosodic_words(codes, text, expected):
    assert codes(text) == expected.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("in 1984", "in nineteen eighty four"),
        ("in 1905", "in nineteen oh five"),
        ("1,984 men", "one thousand nine hundred and eighty four men"),
        ("the 1930s", "the nineteen thirties"),
        ("3.14", "three point one four"),
        ("the 21st", "the twenty first"),
        ("$2.5bn", "two point five billion dollars"),
        ("£3.50", "three pounds and fifty pence"),
        (
            "£5m for 2m people, 3m away",
            "five million pounds for two million people three meters away",
        ),
        ("at 7.05am", "at seven oh five ay em"),
        ("on Oct. 2 and 5 May", "on october second and the fifth of may"),
        ("Jan came.", "jan came"),
        ("Henry VIII and World War II", "henry the eighth and world war two"),
        ("Mr. Lee of St. Paul St. He left.", "mister lee of saint paul street | he left"),
        ("The U.S. Senate told us.", "the you ess senate told us"),
        ("NATO and the US", "nato and the you ess"),
        ("I said no. No. 5 won.", "i said no | number five won"),
        ("Radio 4's news", "radio four's news"),
    ],
)
def test_readings(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("line", "syllables"),
    [("the other", 2), ("the hour", 1), ("make a", 2), ("the house", 2), ("the union", 3)],
)
def test_verse_joins_vowels_by_their_sound(codes, line, syllables):
    assert len(codes(line, Coder("verse", language="en"))) == syllables + 1
