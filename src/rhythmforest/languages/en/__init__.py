"""English, as the CMU Pronouncing Dictionary has it."""

from rhythmforest.coding.language import Language
from rhythmforest.coding.language_data import language_data
from rhythmforest.coding.reading.abbreviations import Abbreviations
from rhythmforest.coding.reading.lexicon import Lexicon, Words
from rhythmforest.languages.en import spelling
from rhythmforest.languages.en.dictionary import read_dictionary
from rhythmforest.languages.en.guessing import Pronouncer
from rhythmforest.languages.en.numbers import EnglishNumbers


class EnglishLexicon(Lexicon):
    def unlisted(self, word: str) -> Words:
        said = self.by_rule(word)
        return (said._replace(note="guessed") if said.rule.startswith("guessed") else said,)


class English(Language):
    data = language_data("en")
    lexicon_type = EnglishLexicon
    numbers_type = EnglishNumbers
    abbreviations_type = Abbreviations

    def __init__(self, words: list[str] | None = None) -> None:
        super().__init__(words)
        dictionary = read_dictionary(self.data)
        self.known = self.known.union(dictionary)
        self.pronounce = Pronouncer(dictionary, self.data).pronounce

    def divide(self, word: str) -> list[str]:
        return spelling.divide(word, self.pronounce(word)[0].size)

    def place_stress(self, word: str, syllables: list[str]) -> tuple[list[str], int, str]:
        sound, rule = self.pronounce(word)
        return syllables, min(sound.stress, len(syllables)), rule

    def joins_next(self, word: str) -> bool:
        return self.pronounce(word)[0].ends_in_vowel

    def joins_previous(self, word: str) -> bool:
        return self.pronounce(word)[0].starts_with_vowel


LANGUAGE = English
