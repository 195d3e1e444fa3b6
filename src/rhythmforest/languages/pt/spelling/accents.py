"""Putting back the accents that old spelling, or a suffix, left out."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache

from rhythmforest.coding.characters import VOWELS, without_accents
from rhythmforest.languages.pt.syllables import syllabify
from rhythmforest.languages.pt.tables import DATA

_VOWEL = re.compile(f"[{VOWELS}]")
_WITHOUT_STRESS = str.maketrans("áéíóúâêô", "aeiouaeo")
_SHORTEST_RHYME, _LONGEST_RHYME = 3, 8
_FEWEST_VOTERS, _MOST_VOTERS, _MAJORITY = 6, 60, 0.7


@lru_cache(maxsize=256)  # a word is rewritten several times in a row
def rewrite(text: str, stage: str) -> str:
    """Apply one stage of old_spelling.tsv to a word, or to many, one a line."""
    for pattern, replacement in rewriting_rules(stage):
        if pattern.search(text):  # quicker than a substitution that finds nothing
            text = pattern.sub(replacement, text)
    return text


def variants(word: str, stage: str) -> Iterator[str]:
    """What each rule of a stage makes of a word, at each place where it applies."""
    for pattern, replacement in rewriting_rules(stage):
        for match in pattern.finditer(word) if pattern.search(word) else ():  # as above
            new = match.expand(replacement) if "\\" in replacement else replacement
            yield word[: match.start()] + new + word[match.end() :]


@cache
def rewriting_rules(stage: str) -> list[tuple[re.Pattern[str], str]]:
    """The patterns and replacements of one stage of old_spelling.tsv."""
    return [
        (re.compile(pattern, re.MULTILINE), replacement.strip("∅"))
        for name, pattern, replacement, *_ in DATA.rows("old_spelling")
        if name == stage
    ]


def skeleton(text: str) -> str:
    """What the old and the modern spelling of a word have in common."""
    return rewrite(without_accents(text.replace("ç", "ss")), "skeleton")


def shape(word: str) -> tuple[int, int]:
    """A word's number of syllables, and its stress from the end."""
    syllables, stress, _ = syllabify(word)
    return len(syllables), stress


@lru_cache(maxsize=50_000)
def has_hidden_stress(word: str) -> bool:
    """Whether the stress shows only by an accent of a kind not written before 1911."""
    if word.isascii():
        return False
    if word.endswith(("ém", "éns")):
        return True
    marked = shape(word)
    return marked[1] > 1 and marked != shape(word.translate(_WITHOUT_STRESS))


class Accents:
    """Finds a word in the vocabulary by its skeleton, or failing that, by its rhyme."""

    def __init__(self, words: list[str]) -> None:
        self._words = words
        self._vote = cache(self._accent_of_rhyme)

    @cached_property
    def _by_skeleton(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        words = [word for word in self._words if "-" not in word]
        for key, word in zip(skeleton("\n".join(words)).split("\n"), words, strict=False):
            index.setdefault(key, []).append(word)
        return index

    @cached_property
    def twins(self) -> dict[str, str]:
        """The commonest accented word for each form without accents."""
        accented = [word for word in reversed(self._words) if not word.isascii()]
        return dict(zip(without_accents("\n".join(accented)).split("\n"), accented, strict=False))

    @cached_property
    def _rhymes(self) -> list[str]:
        return sorted([key[::-1] for key in self._by_skeleton])

    def spellings(self, word: str) -> list[str]:
        """The modern words that may be this one, commonest first."""
        return self._by_skeleton.get(skeleton(word), [])

    def by_analogy(self, word: str) -> str:
        """`word` with the hidden stress that most words of the same ending have, if any."""
        backwards = skeleton(word)[::-1]
        for length in range(min(_LONGEST_RHYME, len(backwards)), _SHORTEST_RHYME - 1, -1):
            if (place := self._vote(backwards[:length])) is not None:
                return _with_accent(word, place)
        return word

    def _accent_of_rhyme(self, backwards: str) -> int | None:
        """The `_accent_place` of most words with this ending, or 0; None if they are too few."""
        first, last = (bisect_left(self._rhymes, backwards + end) for end in ("", "~"))
        if last - first < _FEWEST_VOTERS:
            return None
        voters = self._rhymes[first : last : 1 + (last - first) // _MOST_VOTERS]
        words = [self._by_skeleton[key[::-1]][0] for key in voters]
        places = [_accent_place(word) for word in words if not word.isascii()]
        count, place = max(((places.count(each), each) for each in set(places)), default=(0, 0))
        return place * (count >= _MAJORITY * len(voters))


def _accent_place(word: str) -> int:
    """Which vowel, counted from the end, has a hidden stress; 0 if none."""
    if not has_hidden_stress(word):
        return 0
    vowels = reversed(_VOWEL.findall(word))
    return next(place for place, vowel in enumerate(vowels, 1) if vowel in "áéíóúâêô")


def _with_accent(word: str, place: int) -> str:
    vowels = list(_VOWEL.finditer(word))
    if not 0 < place <= len(vowels) or vowels[-place][0] not in "aeiou":
        return word
    end = vowels[-place].end()
    end -= place > 2 and word[:end].endswith("au")  # náutica
    return unicodedata.normalize("NFC", f"{word[:end]}\u0301{word[end:]}")
