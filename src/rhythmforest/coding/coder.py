"""The coder: text in, symbols out. It never knows a text's variety or author."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from rhythmforest.coding import hyphenation, language, syllables, tables
from rhythmforest.coding.characters import clean, has_vowel, split_chunks
from rhythmforest.coding.coded import Coded, WordRow
from rhythmforest.coding.lexicon import Lexicon
from rhythmforest.coding.marking import Marker, Passage
from rhythmforest.coding.old_spelling import Restorer, Spelling
from rhythmforest.coding.overrides import Override
from rhythmforest.coding.passages import divide, has_old_words_close_together
from rhythmforest.coding.profile import Profile, load_profile
from rhythmforest.coding.prosody import Symbols
from rhythmforest.coding.scanner import Scanner
from rhythmforest.coding.vocabulary import Vocabulary, shipped_vocabulary
from rhythmforest.errors import InputError

# Raise it whenever the same text, settings and data files would give other codes.
CODING_VERSION = 1

_SYLLABIFIERS: dict[str, Callable[[str], list[str]]] = {
    "rules": syllables.divide,
    "pyphen": hyphenation.divide,
}
_OLD_SPELLING = ("auto", "always", "never")
_MOST_CACHED_CHUNKS = 1_000_000


class Coder:
    """Reusable over texts, which makes it faster and never changes a result.

    `vocabulary` replaces the shipped list of modern words.
    """

    def __init__(
        self,
        profile: str | Path | Profile = "galves2012",
        syllabifier: str = "rules",
        old_spelling: str = "auto",
        overrides: Sequence[Override] = (),
        vocabulary: Vocabulary | None = None,
    ) -> None:
        _check_choice("syllabifier", syllabifier, list(_SYLLABIFIERS))
        _check_choice("old_spelling", old_spelling, _OLD_SPELLING)
        self.profile = profile if isinstance(profile, Profile) else load_profile(profile)
        self.syllabifier = syllabifier
        self.old_spelling = old_spelling
        self._overrides = {override.key: override for override in overrides}  # the last one wins
        self._own_vocabulary = vocabulary
        self._markers: dict[Spelling, Marker] = {}

    @cached_property
    def fingerprint(self) -> str:
        """A digest of everything that decides the codes, except the overrides."""
        conventions = astuple(self.profile)[1:]  # not its name
        own_words = self._own_vocabulary and self._own_vocabulary.words
        settings = (CODING_VERSION, conventions, self.syllabifier, self.old_spelling, own_words)
        return hashlib.sha256(f"{settings}{tables.content()}".encode()).hexdigest()[:12]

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
        spelling = Spelling.OLD if self.old_spelling == "always" else Spelling.MODERN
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
        passages = language.sample(chunks)
        language.check_encoding(passages)
        words = list(map(language.words_of, passages))
        language.check_language(words, self._vocabulary.known)
        spelling = Spelling.MODERN
        if self.old_spelling != "never":
            spelling = self._restorer.recognise([word for passage in words for word in passage])
        if self.old_spelling == "always" and spelling is Spelling.MODERN:
            spelling = Spelling.OLD

        def coded(parts: list[tuple[range, Spelling]]) -> Coded:
            marked = [Passage(span, self._marker(its_own)) for span, its_own in parts]
            return Coded(chunks, marked, shuffle_seed)

        if self.old_spelling != "auto" or spelling is Spelling.MODERN:
            whole = coded([(range(len(chunks)), spelling)])
            if self.old_spelling != "auto" or not has_old_words_close_together(
                whole.noted_chunks(), self._restorer
            ):
                return whole
        return coded(divide(chunks, spelling, self._restorer))

    @property
    def _vocabulary(self) -> Vocabulary:
        return self._own_vocabulary or shipped_vocabulary()

    @property
    def _restorer(self) -> Restorer:
        return _restorer_for(self._vocabulary)

    def _marker(self, spelling: Spelling) -> Marker:
        if spelling not in self._markers or len(self._markers[spelling]) > _MOST_CACHED_CHUNKS:
            lexicon = Lexicon(
                self.profile,
                _SYLLABIFIERS[self.syllabifier],
                self._vocabulary,
                self._restorer,
                spelling,
                self._overrides.get,
            )
            self._markers[spelling] = Marker(Scanner(lexicon))
        return self._markers[spelling]


def _check_choice(setting: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise InputError(f"{setting} is {value!r}. Choose from {', '.join(choices)}.")


_restorer_for = lru_cache(maxsize=2)(Restorer)
_shared_coder = lru_cache(maxsize=4)(Coder)


def code_text(text: str, profile: str | Path | Profile = "galves2012") -> Symbols:
    """The symbols 0 to 4 of a Portuguese text; none if it has no words.

    >>> code_text("O menino já comeu o doce.")
    array([2, 0, 1, 0, 3, 2, 1, 2, 1, 0, 4], dtype=uint8)
    """
    loaded = profile if isinstance(profile, Profile) else load_profile(profile)
    return _shared_coder(loaded)._code(text).symbols


class Disagreement(NamedTuple):
    word: str
    syllables: str
    stress: int
    pyphen_syllables: str
    pyphen_stress: int


def disagreements(words: Iterable[str]) -> list[Disagreement]:
    """The words to which our rules and pyphen give another number of syllables or stress."""
    coders = Coder(), Coder(syllabifier="pyphen")
    rows = []
    for word in filter(lambda word: has_vowel(clean(word).lower()), words):
        (ours, stress), (theirs, their_stress) = (coder.syllabify(word) for coder in coders)
        if (len(ours), stress) != (len(theirs), their_stress):
            rows.append(Disagreement(word, ".".join(ours), stress, ".".join(theirs), their_stress))
    return rows
