import re
from itertools import product
from string import Formatter

import pytest

from rhythmforest.report.contents import ANALYSES, contents
from rhythmforest.report.wording import FRAME, Wording, read_wording

FOLDERS = [FRAME, *(path.parent for path in sorted(ANALYSES.glob("*/report.yaml")))]


def blanks(forms):
    """The form for one may leave the count out."""
    texts = forms if isinstance(forms, list) else [forms]
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_both_languages_have_every_text_with_the_same_blanks(folder):
    english, portuguese = (read_wording(folder / f"{name}.yaml") for name in ("en", "pt"))
    assert english.keys() == portuguese.keys()
    for key, text in english.items():
        assert blanks(text) == blanks(portuguese[key]), key
        assert text, key
        assert portuguese[key], key
        # A comma inside YAML's braces or brackets silently cuts a text in two.
        assert " " not in key or key.split(".")[0] in ("dropped", "value"), key
        assert all(len(f) == 2 for f in (text, portuguese[key]) if isinstance(f, list)), key
        assert text != portuguese[key] or len(re.findall(r"(?<![{\w])[a-z]{3,}", str(text))) < 4, (
            key
        )


def test_every_declared_section_and_figure_exists_with_its_caption():
    assert all(callable(section.function()) for section in contents().sections)
    for name, figure in contents().figures.items():
        assert callable(figure.function())
        wording = Wording("en", figure.analysis)
        assert (f"figure.{name}" in wording) == (f"figure.{name}_caption" in wording)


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
