"""An English word's syllables and stress: from the CMU dictionary, its stem, or its ending."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from rhythmforest.coding.characters import without_accents
from rhythmforest.coding.language_data import LanguageData
from rhythmforest.languages.en.spelling import edges, nuclei

_LONGEST = 40  # letters of a word that is taken apart
_SHORTEST_STEM, _SHORTEST_IN_COMPOUND = 3, 4
_NEIGHBOURS = 12  # on each side of a word, among the words in the order of their endings
_CONTRACTION = re.compile("(.+?)('s|'d|'ll|'ve|'re|'m|n't)")
_ends_in_sibilant = re.compile("(?:[sxz]e?|[cs]he?|[cg]e)$").search


class Sound(NamedTuple):
    """A word's number of syllables, its primary stress (1 = last), and its edges in verse."""

    size: int
    stress: int
    starts_with_vowel: bool
    ends_in_vowel: bool


def read_dictionary(data: LanguageData) -> dict[str, Sound]:
    """The sound of each word in the dictionary and the table of exceptions."""
    dictionary: dict[str, Sound] = {}
    for size, stress, ends, words in data.rows("dictionary"):
        sound = Sound(int(size), int(stress), ends[0] == "V", ends[1] == "V")
        dictionary.update(dict.fromkeys(words.split(), sound))
    for word, syllables, stress in data.rows("exceptions"):  # so that their derivatives follow
        listed = dictionary.get(word, Sound(0, 0, *edges(word)))
        dictionary[word] = listed._replace(size=syllables.count(".") + 1, stress=int(stress))
    return dictionary


class Pronouncer:
    """Gives the sound of any word, by looking it up or by guessing."""

    def __init__(self, dictionary: Mapping[str, Sound], data: LanguageData) -> None:
        self._dictionary = dictionary
        self._respellings = [(re.compile(old), new) for old, new in data.rows("british")]
        self._prefixes, self._suffixes = (
            {
                affix: int(size)
                for kind, size, affixes in data.rows("affixes")
                if kind == wanted
                for affix in affixes.split()
            }
            for wanted in ("prefix", "suffix")
        )
        self.pronounce = lru_cache(maxsize=1 << 16)(self._pronounce)

    def _pronounce(self, word: str) -> tuple[Sound, str]:
        """The sound of a lower-case word, and the rule that gave it."""
        if word.endswith(("èd", "éd")) and word[-3:-2] not in "td":
            usual, rule = self.pronounce(plain := word[:-2] + "ed")
            is_silent = usual.size <= len(nuclei(plain))  # in learned, but not in wicked
            return _extended(usual, is_silent, False), f"{rule}, with a sounded -èd"
        if sound := self._dictionary.get(word) or self._dictionary.get(without_accents(word)):
            return sound, "dictionary"
        if len(word) <= _LONGEST:
            if contraction := _CONTRACTION.fullmatch(word):
                host, ending = contraction.groups()
                if host not in self._dictionary and host + "e" in self._dictionary:  # lov'd
                    host += "e"
                sound, rule = self.pronounce(host)
                longer = _extended(sound, _added_by_contraction(host, ending, sound), False)
                return longer, f"{rule}, with {ending}"
            if sound := self._from_stem(word) or self._as_compound(word):
                return sound, "guessed from its stem"
        return self._from_ending(word), "guessed from its ending"

    def _listed(self, word: str) -> Sound | None:
        """The dictionary's entry, perhaps under the American spelling."""
        if sound := self._dictionary.get(word):
            return sound
        for british, american in self._respellings:
            if sound := self._dictionary.get(british.sub(american, word)):
                return sound
        return None

    def _from_stem(self, word: str, affixes: int = 2) -> Sound | None:
        """A listed word with at most so many affixes that leave its stress in place."""
        if (sound := self._listed(word)) or not affixes:
            return sound
        for depth in range(affixes):
            for stem, added in self._without_suffix(word):
                if sound := self._from_stem(stem, depth):
                    return _extended(sound, added, edges(word)[1])
        for cut in range(2, len(word) - _SHORTEST_IN_COMPOUND + 1):
            if (size := self._prefixes.get(word[:cut])) and (
                sound := self._from_stem(word[cut:], affixes - 1)
            ):
                return sound._replace(size=sound.size + size, starts_with_vowel=edges(word)[0])
        return None

    def _without_suffix(self, word: str) -> Iterator[tuple[str, int]]:
        """Each stem that the word may have, and the syllables that its suffix adds."""
        for cut in range(len(word) - 1, _SHORTEST_STEM - 1, -1):
            base, suffix = word[:cut], word[cut:]
            if (added := self._suffixes.get(suffix)) is None:
                continue
            stems = [base]
            if suffix[0] in "aeiy":
                stems = [base[:-1], base] if base[-1] == base[-2] else [base + "e", base]
            if base.endswith("i"):
                stems.insert(0, base[:-1] + "y")
            if suffix in ("s", "es"):
                added = int(bool(_ends_in_sibilant(base)))
            elif suffix == "ed":
                added = int(base[-1] in "td")
            if suffix != "s" or base[-1] != "s":
                yield from ((stem, added) for stem in stems)

    def _as_compound(self, word: str) -> Sound | None:
        """Two listed words, with the stress of the first."""
        for cut in range(len(word) - _SHORTEST_IN_COMPOUND, _SHORTEST_IN_COMPOUND - 1, -1):
            first, second = self._dictionary.get(word[:cut]), self._dictionary.get(word[cut:])
            if first and second and second.size == 1 and not second.starts_with_vowel:
                return _extended(first, second.size, second.ends_in_vowel)
        return None

    @cached_property
    def _reversed_words(self) -> list[str]:
        return sorted(word[::-1] for word in self._dictionary)

    def _from_ending(self, word: str) -> Sound:
        """The sound that most listed words of a like ending suggest."""
        backwards, written = word[::-1], max(1, len(nuclei(word)))
        place = bisect_left(self._reversed_words, backwards)
        votes: Counter[tuple[int, int]] = Counter({(written, min(written, 2)): 1})
        for other in self._reversed_words[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]:
            sound = self._dictionary[other[::-1]]
            size = written + sound.size - len(nuclei(other[::-1]))
            if 0 < size <= len(word):
                weight = 2 ** sum(takewhile(bool, map(eq, backwards, other))) * (
                    4 if size == sound.size else 1
                )
                votes[size, min(size, sound.stress)] += weight
        [((size, stress), _)] = votes.most_common(1)
        return Sound(size, stress, *edges(word))


def _extended(sound: Sound, added: int, ends_in_vowel: bool) -> Sound:
    """The sound with unstressed syllables added at its end."""
    return Sound(sound.size + added, sound.stress + added, sound.starts_with_vowel, ends_in_vowel)


def _added_by_contraction(host: str, ending: str, sound: Sound) -> int:
    if ending == "'s":
        return int(bool(_ends_in_sibilant(host)))
    if ending == "'d":
        return int(host.removesuffix("e").endswith(("t", "d")))
    return int(not sound.ends_in_vowel)
