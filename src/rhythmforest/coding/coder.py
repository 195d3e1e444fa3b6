"""The coder: text in, symbols out. It never knows a text's variety or author."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from rhythmforest.coding.characters import check_encoding
from rhythmforest.coding.chunks import Chunks, Indices
from rhythmforest.coding.coded import Coded, WordRow
from rhythmforest.coding.language import MODERN, Language, load_language
from rhythmforest.coding.language_data import DEFAULT_LANGUAGE, LanguageData, language_data
from rhythmforest.coding.passages import PASSAGES, Omitted, cue_files, find_omitted
from rhythmforest.coding.profile import Profile, load_profile
from rhythmforest.coding.reading.lexicon import Lexicon, Override
from rhythmforest.coding.second_opinion import hyphenator
from rhythmforest.coding.symbols.inventory import Inventory
from rhythmforest.coding.symbols.prosody import Symbols, line_up
from rhythmforest.coding.symbols.tokenizer import SPELLING_SIGN, Tokenizer, tokenize
from rhythmforest.coding.tokens import Tokens
from rhythmforest.errors import InputError

# Raise it whenever the same text, settings and data files would give other codes.
CODING_VERSION = 3

_SYLLABIFIERS = ("rules", "pyphen")
_OLD_SPELLING = ("auto", "always", "never")
_MOST_CACHED_CHUNKS = 1_000_000
_In = TypeVar("_In")
_Out = TypeVar("_Out")


class _Cache(dict[str, Tokenizer]):
    """What a coder remembers of earlier texts: an inventory, and a tokenizer for each spelling."""

    def __init__(self, inventory: Inventory, lexicon_for: Callable[[str], Lexicon]) -> None:
        self.inventory, self._lexicon_for = inventory, lexicon_for

    def __missing__(self, spelling: str) -> Tokenizer:
        self[spelling] = Tokenizer(self._lexicon_for(spelling), self.inventory)
        return self[spelling]


class _Draft:
    """A text on its way through the coder's steps, which set `runs` and then `tokens`."""

    runs: list[tuple[range, str]]  # the chunks that are in each spelling
    tokens: Tokens

    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise InputError(
                f"the text must be a str, not {type(text).__name__}. Read a file with read_texts."
            )
        self.text, self.chunks = text, Chunks(text)
        self.sample = self.chunks.sample(range(len(self.chunks)))
        self.omitted: list[Omitted] = []
        self._entries: dict[tuple[range, str], Indices] = {}

    def entries(self, run: range, tokenizer: Tokenizer) -> Indices:
        """The tokenizer's entry for each chunk of a run, which is looked up only once."""
        key = run, tokenizer.lexicon.spelling
        if key not in self._entries:
            self._entries[key] = tokenizer.entries(self.chunks, run)
        return self._entries[key]


class Coder:
    """Turns texts into symbols under one set of settings.

    Reusing one for many texts is faster, and never changes a result. The language's rules and word
    list are loaded only when something is coded.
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
        """The rules of the coder's language."""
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
        """The coded text. Raises InputError if it is garbled, foreign or without words.

        `shuffle_seed` shuffles the words within each sentence, before they find their hosts.
        `passage` keeps "all", or only the "narration" or the "dialogue", which may be empty.
        A text that `is_speech`, such as a transcript, is all dialogue.
        """
        return _only(self.code_all([text], shuffle_seed, passage, is_speech))

    def code_all(
        self,
        texts: Sequence[str],
        shuffle_seed: int | None = None,
        passage: str = "all",
        is_speech: bool = False,
    ) -> list[Coded | InputError]:
        """What `code` returns or raises for each text. Give it about a hundred short ones.

        They take each step together, which is quicker: the step stays in the processor's cache.
        """
        _check_choice("passage", passage, PASSAGES)
        results = self._code(texts, shuffle_seed, self._current_cache())
        return _each(partial(_with_passage, passage, is_speech), results)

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
            if not ids[0] and len((draft := _Draft(word)).chunks) == 1:
                draft.runs = [(range(1), self._spelling_of_a_word)]
                ids = self._tokenize(cache, draft).tokens.ids.tolist()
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
            _only(self._code([text], None, cache))
        return keys

    def _lexicon(self, find: Callable[[str], Override | None], spelling: str) -> Lexicon:
        language = self.language
        divide = (
            language.divide
            if self.syllabifier == "rules"
            else hyphenator(self.data.hyphenation).divide
        )
        return language.lexicon_type(language, self.profile, divide, spelling, find)

    def _code(
        self, texts: Sequence[str], shuffle_seed: int | None, cache: _Cache
    ) -> list[Coded | InputError]:
        inventory, code = cache.inventory, self.data.code

        def symbols(draft: _Draft) -> Coded:
            tokens = draft.tokens
            marks, glides = inventory.marks_of(tokens.ids), inventory.glides_in(tokens.ids)
            syllables = line_up(tokens, *marks, glides, self.profile, shuffle_seed)
            is_old = any(spelling != MODERN for _, spelling in draft.runs)
            return Coded(draft.text, code, draft.omitted, is_old, inventory, tokens, syllables)

        drafts = _each(self._omit, _each(_Draft, texts))
        with inventory.in_use():
            drafts = _each(partial(self._find_spellings, cache), drafts)
            return _each(symbols, _each(partial(self._tokenize, cache), drafts))

    def _omit(self, draft: _Draft) -> _Draft:
        check_encoding(" ".join(map(" ".join, draft.sample)))
        if omitted := find_omitted(draft.text, self.data.code, self.language.known):
            draft.chunks.omit([(start, stop) for start, stop, _ in omitted])
            draft.omitted, draft.sample = omitted, draft.chunks.sample(range(len(draft.chunks)))
        return draft

    def _find_spellings(self, cache: _Cache, draft: _Draft) -> _Draft:
        def signs() -> list[int]:
            entries = draft.entries(range(len(draft.chunks)), cache[MODERN])
            return list((entries & SPELLING_SIGN).nonzero()[0].tolist())

        draft.runs = self.language.spellings.runs(
            draft.chunks, draft.sample, self.old_spelling, signs
        )
        return draft

    def _tokenize(self, cache: _Cache, draft: _Draft) -> _Draft:
        runs = [(run, cache[spelling]) for run, spelling in draft.runs]
        entries = np.concatenate([draft.entries(*run) for run in runs])
        breaks = draft.chunks.breaks(self.profile.sentence_ends)
        draft.tokens = tokenize(draft.chunks, entries, runs, breaks)
        return draft

    @cached_property
    def _spelling_of_a_word(self) -> str:
        return self.language.spellings.runs(Chunks(""), [], self.old_spelling, list)[0][1]

    def _current_cache(self) -> _Cache:
        if self._cache is None or sum(map(len, list(self._cache.values()))) > _MOST_CACHED_CHUNKS:
            self._cache = self._new_cache(self._overrides.get)
        return self._cache

    def _new_cache(self, find_override: Callable[[str], Override | None]) -> _Cache:
        return _Cache(Inventory(self.language, self.profile), partial(self._lexicon, find_override))


def _each(
    step: Callable[[_In], _Out], items: Sequence[_In | InputError]
) -> list[_Out | InputError]:
    """The step's result for each item. A refusal takes the place of the item that caused it."""
    results: list[_Out | InputError] = []
    for item in items:
        try:
            results.append(item if isinstance(item, InputError) else step(item))
        except InputError as refusal:
            results.append(refusal)
    return results


def _only(results: list[Coded | InputError]) -> Coded:
    if isinstance(results[0], InputError):
        raise results[0]
    return results[0]


def _with_passage(passage: str, is_speech: bool, coded: Coded) -> Coded:
    coded.passage, coded.is_speech = passage, is_speech
    if coded.is_empty:
        kinds = ", ".join(coded.account.omitted).replace("_", " ")
        but = f" but those that are left out ({kinds})" if kinds else ""
        raise InputError(
            f"the text has no words{but}. Remove it, or check that it was saved whole."
        )
    return coded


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
    coder = _shared_coder(load_profile(profile, language), language=language)
    return _only(coder._code([text], None, coder._current_cache())).symbols
