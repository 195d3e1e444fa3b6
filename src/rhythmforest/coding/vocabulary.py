"""The list of modern words, which tells words from fragments and gives old spellings their accents."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from rhythmforest.coding import tables
from rhythmforest.coding.characters import LETTER, fold, has_vowel, split_chunks, without_accents
from rhythmforest.coding.syllables import looks_foreign, syllabify

# An unaccented form this much rarer than its accented twin is an editor's slip: espirito.
_SLIP = 20


class Vocabulary:
    """Lower-case words, commonest first."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(words)
        self.known = frozenset(self.words)


@cache
def shipped_vocabulary() -> Vocabulary:
    return Vocabulary(tables.lines("words.txt"))


def derive_vocabulary(texts: Iterable[str]) -> Vocabulary:
    """The words of texts in modern spelling, less those that may be slips or foreign."""
    counts: Counter[str] = Counter()
    for text in texts:
        counts.update(re.findall(f"[{LETTER}']+", fold(" ".join(split_chunks(text)))))
    accented = Counter[str]()
    for word, count in counts.items():
        if not word.isascii():
            accented[without_accents(word)] += count

    def is_sound(word: str) -> bool:
        if "'" in word or not has_vowel(word) or looks_foreign(word):
            return False
        if not word.isascii():
            return counts[word] > 1 or syllabify(word)[1] > 1
        # Stray fragments and abbreviations are short, so short words need more witnesses.
        return counts[word] >= max(2 if len(word) > 3 else 8, accented[word] / _SLIP)

    return Vocabulary(sorted(filter(is_sound, counts), key=lambda word: (-counts[word], word)))
