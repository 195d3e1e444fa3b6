"""What the coder needs to know of a language."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from rhythmforest.coding.chunks import Chunks
from rhythmforest.coding.reading.abbreviations import Abbreviations
from rhythmforest.coding.reading.lexicon import Lexicon
from rhythmforest.coding.reading.numbers import Numbers
from rhythmforest.coding.reading.orthography import Orthography

MODERN = "modern"  # the spelling that every language has


class Spellings:
    """Tells which spelling a text is in. This one is for a language that has only the modern."""

    def may_be_old(self, word: str) -> bool:
        """Whether a lower-case word suggests another spelling than the modern one."""
        return False

    def runs(
        self, chunks: Chunks, sample: list[list[str]], setting: str, signs: Callable[[], list[int]]
    ) -> list[tuple[range, str]]:
        """The runs of chunks that are in one spelling, under the setting `old_spelling`.

        `sample` has some excerpts, as chunks. `signs()` gives the indices of the chunks whose
        word passes `may_be_old`. Raises InputError for a spelling that cannot be read.
        """
        return [(range(len(chunks)), MODERN)]


class Language(Orthography):
    """A language's rules. languages/<code>/ has a subclass, named as `LANGUAGE`, that sets `data`.

    It may replace `spellings`, and the three types that read words, numbers and abbreviations.
    """

    lexicon_type: Callable[..., Lexicon] = Lexicon
    numbers_type: type[Numbers]
    abbreviations_type = Abbreviations

    def __init__(self, words: list[str] | None = None) -> None:
        super().__init__(words)
        self.signs = self.data.pairs("signs")
        self.abbreviations = self.abbreviations_type(self.data)
        self.numbers = self.numbers_type(self.data, self.abbreviations)
        self.spellings = Spellings()


@cache
def load_language(code: str) -> Language:
    """The rules in languages/<code>/, which are loaded once."""
    language: Language = import_module(f"rhythmforest.languages.{code}").LANGUAGE()
    return language
