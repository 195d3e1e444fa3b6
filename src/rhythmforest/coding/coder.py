"""The coder: text in, symbols out. It never knows a text's variety or author."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple
from functools import cached_property, lru_cache, partial
from pathlib import Path

import numpy as np

from rhythmforest.coding.coded import Coded, WordRow
from rhythmforest.coding.language import MODERN, Language, load_language
from rhythmforest.coding.language_data import DEFAULT_LANGUAGE, LanguageData, language_data
from rhythmforest.coding.overrides import Override
from rhythmforest.coding.passages import PASSAGES, cue_files, find_omitted
from rhythmforest.coding.profile import Profile, load_profile
from rhythmforest.coding.reading.hyphenation import hyphenator
from rhythmforest.coding.reading.lexicon import Lexicon
from rhythmforest.coding.symbols.inventory import Inventory
from rhythmforest.coding.symbols.prosody import Symbols
from rhythmforest.coding.symbols.syllables import line_up
from rhythmforest.coding.symbols.tokenizer import SPELLING_SIGN, Tokenizer, Tokens, tokenize
from rhythmforest.coding.text import encoding
from rhythmforest.coding.text.chunks import Chunks, Indices
from rhythmforest.errors import InputError

# Raise it whenever the same text, settings and data files would give other codes.
CODING_VERSION = 2

_SYLLABIFIERS = ("rules", "pyphen")
_OLD_SPELLING = ("auto", "always", "never")
_MOST_CACHED_CHUNKS = 1_000_000


class _Cache(dict[str, Tokenizer]):
    """What a coder remembers of earlier texts: an inventory, and a tokenizer for each spelling."""

    def __init__(self, inventory: Inventory, lexicon_for: Callable[[str], Lexicon]) -> None:
        self.inventory, self._lexicon_for = inventory, lexicon_for

    def __missing__(self, spelling: str) -> Tokenizer:
        self[spelling] = Tokenizer(self._lexicon_for(spelling), self.inventory)
        return self[spelling]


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
        self._cache: _Cache | None = None

    @cached_property
    def language(self) -> Language:
        return load_language(self.data.code)

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the settings and data files that decide the codes, without the overrides."""
        conventions = astuple(self.profile)[1:]  # not its name
        settings = (CODING_VERSION, conventions, self.syllabifier, self.old_spelling)
        return hashlib.sha256(f"{settings}{_content_of(self.data)}".encode()).hexdigest()[:12]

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

    def code(
        self,
        text: str,
        shuffle_seed: int | None = None,
        passage: str = "all",
        is_speech: bool = False,
    ) -> Coded:
        """`shuffle_seed` shuffles the words within each sentence, before they find their hosts.

        `passage` keeps "all", or only the "narration" or the "dialogue", which may be empty.
        A text that `is_speech`, such as a transcript, is all dialogue.
        """
        _check_choice("passage", passage, PASSAGES)
        coded = self._code(text, shuffle_seed)
        coded.passage, coded.is_speech = passage, is_speech
        if coded.is_empty:
            kinds = ", ".join(coded.account.omitted).replace("_", " ")
            but = f" but those that are left out ({kinds})" if kinds else ""
            raise InputError(
                f"the text has no words{but}. Remove it, or check that it was saved whole."
            )
        return coded

    def explain(self, text: str) -> Iterator[WordRow]:
        """A row for each spoken word and sentence end; their codes join to `code(text).symbols`."""
        return self.code(text).rows()

    def syllabify(self, word: str) -> tuple[tuple[str, ...], int]:
        """The syllables of all that `word` is read as, and the place of its stress from the end.

        Of several stresses it is the last, unless the word writes one, as in Spanish fácilmente.
        """
        cache = self._current_cache()
        with cache.inventory.in_use():
            ids = [cache[self._spelling_of_a_word].plain_token(word)]
            if not ids[0] and len(chunks := Chunks(word)) == 1:
                ids = self._tokens(chunks, [], cache)[0].ids.tolist()
        words = [said for id_ in ids for said in cache.inventory.token(id_).words]
        if not words:
            raise InputError(f"{word!r} is not a word. Give one word at a time, in Latin letters.")
        syllables = tuple(piece for said in words for piece in said.syllables)
        first = len(words[0].syllables) - words[0].stress
        is_written = "".join(syllables) == word.lower() and set(syllables[first]) & set("áéíóú")
        return syllables, len(syllables) - first if words[1:] and is_written else words[-1].stress

    def override_keys(self, texts: Iterable[str]) -> set[str]:
        """Every key that coding these texts looks up, so that no other override can change them."""
        keys: set[str] = set()

        def find_and_record(key: str) -> Override | None:
            keys.add(key)
            return self._overrides.get(key)

        cache = self._new_cache(find_and_record)
        for text in texts:
            self._code(text, cache=cache)
        return keys

    def lexicon(
        self, spelling: str = MODERN, find_override: Callable[[str], Override | None] | None = None
    ) -> Lexicon:
        language = self.language
        divide = (
            language.divide
            if self.syllabifier == "rules"
            else hyphenator(self.data.hyphenation).divide
        )
        find = find_override or self._overrides.get
        return language.lexicon_type(language, self.profile, divide, spelling, find)

    def _code(
        self, text: str, shuffle_seed: int | None = None, cache: _Cache | None = None
    ) -> Coded:
        if not isinstance(text, str):
            raise InputError(
                f"the text must be a str, not {type(text).__name__}. Read a file with read_texts."
            )
        cache = self._current_cache() if cache is None else cache
        chunks = Chunks(text)
        sample = encoding.sample(chunks, range(len(chunks)))
        encoding.check_encoding(sample)
        if omitted := find_omitted(text, self.data.code, self.language.known):
            chunks.omit([(start, stop) for start, stop, _ in omitted])
            sample = encoding.sample(chunks, range(len(chunks)))
        with cache.inventory.in_use():
            tokens, is_old = self._tokens(chunks, list(map(encoding.words_of, sample)), cache)
            marks, sizes = cache.inventory.marks_of(tokens.ids)
            glides = cache.inventory.glides_in(tokens.ids)
        syllables = line_up(tokens, marks, sizes, glides, self.profile, shuffle_seed)
        return Coded(text, self.data.code, omitted, is_old, cache.inventory, tokens, syllables)

    def _tokens(
        self, chunks: Chunks, sample: list[list[str]], cache: _Cache
    ) -> tuple[Tokens, bool]:
        """The tokens, and whether any were read in another spelling than the modern."""
        whole = (range(len(chunks)), MODERN)
        looked_up: dict[tuple[range, str], Indices] = {}

        def entries(run: tuple[range, str]) -> Indices:
            if run not in looked_up:
                looked_up[run] = cache[run[1]].entries(chunks, run[0])
            return looked_up[run]

        def signs() -> list[int]:
            return list((entries(whole) & SPELLING_SIGN).nonzero()[0].tolist())

        runs = self.language.spellings(chunks, sample, self.old_spelling, signs)
        tokenizers = [(run, cache[spelling]) for run, spelling in runs]
        breaks = chunks.breaks(self.profile.sentence_ends)
        tokens = tokenize(chunks, np.concatenate(list(map(entries, runs))), tokenizers, breaks)
        return tokens, any(spelling != MODERN for _, spelling in runs)

    @cached_property
    def _spelling_of_a_word(self) -> str:
        return self.language.spellings(Chunks(""), [], self.old_spelling, list)[0][1]

    def _current_cache(self) -> _Cache:
        if self._cache is None or sum(map(len, list(self._cache.values()))) > _MOST_CACHED_CHUNKS:
            self._cache = self._new_cache(self._overrides.get)
        return self._cache

    def _new_cache(self, find_override: Callable[[str], Override | None]) -> _Cache:
        lexicon_for = partial(self.lexicon, find_override=find_override)
        return _Cache(Inventory(self.language, self.profile), lexicon_for)


@lru_cache
def _content_of(data: LanguageData) -> str:
    return data.content(*cue_files())


def _check_choice(setting: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise InputError(f"{setting} is {value!r}. Choose from {', '.join(choices)}.")


_shared_coder = lru_cache(maxsize=4)(Coder)


def code_text(
    text: str, profile: str | Path | Profile | None = None, language: str = DEFAULT_LANGUAGE
) -> Symbols:
    """The symbols of a text as the readers give it; none if it has no words."""
    return _shared_coder(load_profile(profile, language), language=language)._code(text).symbols
