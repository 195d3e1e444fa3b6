"""English, as the CMU Pronouncing Dictionary has it."""

from rhythmforest.coding.language import Language
from rhythmforest.coding.language_data import language_data
from rhythmforest.coding.reading.lexicon import Lexicon, Said
from rhythmforest.languages.en.dictionary import Pronouncer, read_dictionary
from rhythmforest.languages.en.numbers import EnglishNumbers
from rhythmforest.languages.en.spelling import divide


class EnglishLexicon(Lexicon):
    """Reads English words."""

    def unlisted(self, word: str) -> Said:
        """The word, noted as guessed if the dictionary lacks it."""
        said = self.by_rule(word)
        return (said._replace(note="guessed") if said.rule.startswith("guessed") else said,)


class English(Language):
    """English, whose words are looked up rather than divided by rule."""

    data = language_data("en")
    lexicon_type = EnglishLexicon
    numbers_type = EnglishNumbers

    def __init__(self, words: list[str] | None = None) -> None:
        super().__init__(words)
        dictionary = read_dictionary(self.data)
        self.known = self.known.union(dictionary)
        self.pronounce = Pronouncer(dictionary, self.data).pronounce

    def divide(self, word: str) -> list[str]:
        """The word cut into as many pieces as it has spoken syllables."""
        return divide(word, self.pronounce(word)[0].size)

    def place_stress(self, word: str, syllables: list[str]) -> tuple[list[str], int, str]:
        """The syllables, the word's primary stress, and how that was found."""
        sound, rule = self.pronounce(word)
        return syllables, min(sound.stress, len(syllables)), rule

    def joins_next(self, word: str) -> bool:
        """Whether the word ends in a vowel sound."""
        return self.pronounce(word)[0].ends_in_vowel

    def joins_previous(self, word: str) -> bool:
        """Whether the word starts with a vowel sound."""
        return self.pronounce(word)[0].starts_with_vowel


LANGUAGE = English
