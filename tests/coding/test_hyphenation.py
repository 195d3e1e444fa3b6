import pyphen
import pytest

from rhythmforest.coding import LANGUAGES, language_data
from rhythmforest.coding.language import load_language
from rhythmforest.coding.second_opinion import hyphenator


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_cuts_are_pyphens(language):
    dictionary = language_data(language).hyphenation
    theirs = pyphen.Pyphen(lang=dictionary, left=1, right=1)
    for word in ["a", "hyphenation", "guión", *load_language("pt").words[::100]]:
        assert hyphenator(dictionary).cuts(word) == theirs.positions(word)
