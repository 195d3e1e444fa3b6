import re
from itertools import product
from string import Formatter

import pytest

from rhythmforest.report.contents import figures, function_of, sections_on
from rhythmforest.report.wording import Wording
from rhythmforest.yaml_files import declared


def blanks(forms):
    """Each blank with its format. The form for one may leave the count out."""
    texts = forms if isinstance(forms, list) else [forms]
    return {(name, form) for text in texts for _, name, form, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("analysis", declared("wording"))
def test_both_languages_have_every_text_with_the_same_blanks(analysis):
    sections = declared("wording")[analysis]
    for key, texts in ((f"{s}.{k}", t) for s in sections for k, t in sections[s].items()):
        # A comma inside YAML's braces or brackets silently cuts a text in two.
        assert list(texts) == ["en", "pt"], key
        english, portuguese = texts.values()
        assert blanks(english) == blanks(portuguese), key
        assert english, key
        assert portuguese, key
        assert all(len(forms) == 2 for forms in texts.values() if isinstance(forms, list)), key
        words = re.findall("[a-z]{3,}", re.sub("{.*?}", "", str(english)))
        assert english != portuguese or len(words) < 4, key


def test_every_declared_section_and_figure_exists_with_its_caption():
    kinds = {
        kind for own in declared("sections").values() for s in own.values() for kind in s["pages"]
    }
    assert all(callable(function_of(section)) for kind in kinds for section in sections_on(kind))
    for figure in figures():
        assert callable(function_of(figure))
        wording = Wording("en", figure.analysis)
        assert (f"figure.{figure.name}" in wording) == (f"figure.{figure.name}_caption" in wording)


def test_every_corpus_has_a_portuguese_article_that_a_preposition_can_join():
    names = declared("wording")[""]["corpus"].values()
    assert all(re.match("[oa]s? ", name["pt"]) for name in names)


def test_a_blank_takes_its_value_from_a_row_in_its_format():
    row = {"effect": 0.0342, "effect_low": 0.0231, "effect_high": 0.0449, "chance": 0.0003}
    told = Wording("pt", "comparison").say("answer.distance", row)
    assert told == "A distância é 3,4% (intervalo de 95%: 2,3 a 4,5%); o acaso dá 0,03%."
    assert Wording().format(["year", "mine"], "trait") == "date and mine"
    assert Wording().format(list("abcdefghij")) == "a, b, c, d, e, f, g and 3 more"


@pytest.mark.parametrize(
    ("context", "syllables", "words"),
    [
        ("", "any past", "any past"),
        ("20", "|ta-ta", "a word beginning with 2 unstressed syllables"),
        ("01", "…ta-TA", "an unstressed syllable and a stressed syllable within a word"),
        (
            "034",
            "…ta |TA ‖",
            "a word ending in an unstressed syllable, then a word of a stressed syllable, "
            "then a sentence end",
        ),
    ],
)
def test_a_context_is_shown_as_syllables_and_said_in_words(context, syllables, words):
    assert (Wording().syllables(context), Wording().describe(context)) == (syllables, words)


@pytest.mark.parametrize("language", ["en", "pt"])
def test_no_two_contexts_read_alike(language):
    wording = Wording(language)
    contexts = ["".join(each) for length in range(5) for each in product("01234", repeat=length)]
    assert len(set(map(wording.syllables, contexts))) == len(contexts)
    assert len(set(map(wording.describe, contexts))) == len(contexts)


def test_numbers_follow_the_language():
    assert Wording("en").number(-1234.56, 1) == "−1,234.6"
    assert Wording("pt").number(1234.56, 1, signed=True) == "+1\u00a0234,6"
    assert Wording("pt").say("word.authors", count=1) == "1 autor"
    assert Wording("en").number(-0.001, 1) == "0.0"


def test_rounding_hides_neither_doubt_nor_the_side_of_the_threshold():
    wording = Wording()
    assert wording.probability(0.99999) == "> 0.9999"
    assert [wording.p_value(p) for p in (0.0496, 0.0504, 0.2)] == ["0.0496", "0.0504", "0.200"]
