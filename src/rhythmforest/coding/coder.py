"""The coder: text in, symbols out. It never knows a text's variety or author."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from rhythmforest.coding import encoding
from rhythmforest.coding.characters import clean, has_vowel, split_chunks
from rhythmforest.coding.coded import Coded, WordRow
from rhythmforest.coding.language import MODERN, Language, load_language
from rhythmforest.coding.language_data import DEFAULT_LANGUAGE, language_data
from rhythmforest.coding.overrides import Override
from rhythmforest.coding.profile import Profile, load_profile
from rhythmforest.coding.reading import hyphenation
from rhythmforest.coding.reading.scanner import Scanner
from rhythmforest.coding.symbols.marking import Marker, Stretch
from rhythmforest.coding.symbols.prosody import Symbols
from rhythmforest.errors import InputError

# Raise it whenever the same text, settings and data files would give other codes.
CODING_VERSION = 1

_SYLLABIFIERS = ("rules", "pyphen")
_OLD_SPELLING = ("auto", "always", "never")
_MOST_CACHED_CHUNKS = 1_000_000


class Coder:
    """Reusing one for many texts is faster, and never changes a result.

    The language's rules and word list are loaded only when something is coded.
    """

    def __init__(
        self,
        profile: str | Path | Profile | None = None,
        syllabifier: str = "rules",
        old_spelling: str = "auto",
        overrides: Sequence[Override] = (),
        language: str | Language = DEFAULT_LANGUAGE,
    ) -> None:
        _check_choice("syllabifier", syllabifier, _SYLLABIFIERS)
        _check_choice("old_spelling", old_spelling, _OLD_SPELLING)
        if isinstance(language, Language):
            self.language, language = language, language.data.code
        self.data = language_data(language)
        self.profile = load_profile(profile, language)
        self.syllabifier = syllabifier
        self.old_spelling = old_spelling
        self._overrides = {override.key: override for override in overrides}  # the last one wins
        self._markers: dict[str, Marker] = {}

    @cached_property
    def language(self) -> Language:
        return load_language(self.data.code)

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the settings and data files that decide the codes, without the overrides."""
        conventions = astuple(self.profile)[1:]  # not its name
        settings = (CODING_VERSION, conventions, self.syllabifier, self.old_spelling, None)
        return hashlib.sha256(f"{settings}{self.data.content()}".encode()).hexdigest()[:12]

    @property
    def header(self) -> dict[str, str]:
        """The lines at the top of a .codes file."""
        return {
            "profile": self.profile.name,
            "syllabifier": self.syllabifier,
            "old_spelling": self.old_spelling,
            "coder": f"rhythmforest, coding version {CODING_VERSION}",
            "fingerprint": self.fingerprint,
        }

    def code(self, text: str, shuffle_seed: int | None = None) -> Coded:
        """`shuffle_seed` shuffles the words within each sentence, before they find their hosts."""
        coded = self._code(text, shuffle_seed)
        if not len(coded.symbols):
            raise InputError("the text has no words. Remove it, or check that it was saved whole.")
        return coded

    def explain(self, text: str) -> Iterator[WordRow]:
        """A row for each spoken word and sentence end; their codes join to `code(text).symbols`."""
        return self.code(text).rows()

    def syllabify(self, word: str) -> tuple[tuple[str, ...], int]:
        """The syllables of all that `word` is read as, and the place of its last stress."""
        spelling = self.language.spellings([], self.old_spelling, list)[0][1]
        scanner = self._marker(spelling).scanner
        chunks = split_chunks(word)
        tokens = []
        if len(chunks) == 1:
            tokens = scanner.read_alone(chunks[0]) or scanner.read_in_context(chunks, 0)[0]
        words = [said for token in tokens for said in token.words]
        if not words:
            raise InputError(f"{word!r} is not a word. Give one word at a time, in Latin letters.")
        return tuple(piece for said in words for piece in said.syllables), words[-1].stress

    def _code(self, text: str, shuffle_seed: int | None = None) -> Coded:
        chunks = split_chunks(text)
        sample = encoding.sample(chunks)
        encoding.check_encoding(sample)
        self.language.check_language(list(map(encoding.words_of, sample)))

        @cache
        def coded(*runs: tuple[range, str]) -> Coded:
            stretches = [Stretch(span, self._marker(spelling)) for span, spelling in runs]
            return Coded(chunks, stretches, shuffle_seed)

        def signs() -> Iterator[tuple[int, str]]:
            return coded((range(len(chunks)), MODERN)).noted_chunks()

        return coded(*self.language.spellings(chunks, self.old_spelling, signs))

    def _marker(self, spelling: str) -> Marker:
        if spelling not in self._markers or len(self._markers[spelling]) > _MOST_CACHED_CHUNKS:
            language = self.language
            by_pyphen = partial(hyphenation.divide, self.data.hyphenation)
            divide = by_pyphen if self.syllabifier == "pyphen" else language.divide
            lexicon = language.lexicon_type(
                language, self.profile, divide, spelling, self._overrides.get
            )
            self._markers[spelling] = Marker(Scanner(lexicon))
        return self._markers[spelling]


def _check_choice(setting: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise InputError(f"{setting} is {value!r}. Choose from {', '.join(choices)}.")


_shared_coder = lru_cache(maxsize=4)(Coder)


def code_text(
    text: str, profile: str | Path | Profile | None = None, language: str = DEFAULT_LANGUAGE
) -> Symbols:
    """The symbols 0 to 4 of a text; none if it has no words.

    >>> code_text("O menino já comeu o doce.")
    array([2, 0, 1, 0, 3, 2, 1, 2, 1, 0, 4], dtype=uint8)
    """
    if not isinstance(text, str):
        raise InputError(
            f"the text must be a str, not {type(text).__name__}. Read a file with read_texts."
        )
    return _shared_coder(load_profile(profile, language), language=language)._code(text).symbols


class Disagreement(NamedTuple):
    word: str
    syllables: str
    stress: int
    pyphen_syllables: str
    pyphen_stress: int


def disagreements(words: Iterable[str], language: str = DEFAULT_LANGUAGE) -> list[Disagreement]:
    """The words to which our rules and pyphen give another number of syllables or stress."""
    coders = Coder(language=language), Coder(syllabifier="pyphen", language=language)
    rows = []
    for word in filter(lambda word: has_vowel(clean(word).lower()), words):
        (ours, stress), (theirs, their_stress) = (coder.syllabify(word) for coder in coders)
        if (len(ours), stress) != (len(theirs), their_stress):
            rows.append(Disagreement(word, ".".join(ours), stress, ".".join(theirs), their_stress))
    return rows
