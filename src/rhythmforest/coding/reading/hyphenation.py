"""pyphen's hyphenation points as a second opinion on where syllables divide."""

from functools import cache
from typing import Any

from rhythmforest.coding.characters import has_vowel


@cache
def _hyphenator(dictionary: str) -> Any:
    import pyphen

    # By default pyphen leaves two letters at each end, which hides syllables such as a.mor.
    return pyphen.Pyphen(lang=dictionary, left=1, right=1)


def divide(dictionary: str, word: str) -> list[str]:
    """pyphen's pieces; one without a vowel is no syllable, and joins its neighbour."""
    starts = [0]
    previous = 0
    vowel_seen = False
    for cut in [*_hyphenator(dictionary).positions(word), len(word)]:
        if has_vowel(word, previous, cut):
            if vowel_seen:
                starts.append(previous)
            vowel_seen = True
        previous = cut
    return [word[start:end] for start, end in zip(starts, [*starts[1:], len(word)], strict=True)]
