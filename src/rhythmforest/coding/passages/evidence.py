"""What a sentence's words say about its language."""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

from rhythmforest.coding.passages.cues import Signature, cues_of, signatures
from rhythmforest.coding.passages.spans import words_of

# What one word is worth: a common word, a typical spelling, any other word in or not in the list.
_COMMON, _SPELLING, _LISTED, _UNLISTED = 6, 3, 1, 1
# A sentence is foreign by itself on this much, plus twice what speaks for the text's language.
_ENOUGH = 10
_HYPHEN = re.compile("[-‐‑]")
_NEVER = re.compile("(?!)")
UNKNOWN = Signature("another language, or none", "", frozenset(), _NEVER)


class Evidence(NamedTuple):
    """The weight of the words for another language, and for the text's own against that one."""

    language: Signature
    foreign: int
    own: int

    @property
    def is_foreign(self) -> bool:
        return self.foreign >= _ENOUGH + 2 * self.own


def weigh(
    sentence: str, language: str, known: Collection[str], rival: Signature | None = None
) -> Evidence:
    """The evidence for `rival`, or else for the likeliest other language."""
    rivals = _rivals(language)
    weights = [
        _weights(word, word in known if known else None, language)
        for word in _telling(sentence, language)
    ]
    totals = list(map(sum, zip(*weights, strict=True))) or [0] * 2 * len(rivals)
    foreign, own = totals[: len(rivals)], totals[len(rivals) :]
    leads = [in_favour - against for in_favour, against in zip(foreign, own, strict=True)]
    best = rivals.index(rival) if rival else leads.index(max(leads))
    return Evidence(rivals[best], foreign[best], own[best])


def _telling(sentence: str, language: str) -> set[str]:
    """The distinct words in lower case, without names and without what follows a hyphen."""
    words = words_of(sentence)
    if not sentence.isupper():
        # Among capitals, even common words may be a name's: The Times, Victor de la Cruz.
        own = cues_of(language).signature.common
        words = [
            word
            for place, word in enumerate(words)
            if not word[0].isupper() or not place or word.lower() in own
        ]
    return {_HYPHEN.split(word, 1)[0].lower() for word in words}


@cache
def _rivals(language: str) -> list[Signature]:
    return [*(other for other in signatures() if other.code != language), UNKNOWN]


@lru_cache(maxsize=1 << 16)
def _weights(word: str, is_known: bool | None, language: str) -> tuple[int, ...]:
    """The word's weight for each rival, then its weight against each.

    `is_known` is None where the language has no list of words.
    """
    cues, rivals = cues_of(language), _rivals(language)
    if word in cues.signature.common:
        against = [_COMMON * (word not in rival.common) for rival in rivals]
        return (0,) * len(rivals) + tuple(against)
    looks_own = bool(cues.signature.spelling.search(word))
    # Short words may be units or initials.
    looks_strange = not is_known and len(word) > 3 and bool(cues.never.search(word))
    is_odd = looks_strange or is_known is False
    in_favour, against = [], []
    for rival in rivals:
        is_common = word in rival.common
        looks_like = looks_strange if rival is UNKNOWN else bool(rival.spelling.search(word))
        if is_common:
            in_favour.append(_COMMON if len(word) > 1 else _SPELLING)
        elif is_known or (looks_own and not looks_like):
            in_favour.append(0)
        elif rival is UNKNOWN:
            in_favour.append(_SPELLING * looks_strange)
        else:
            in_favour.append(_SPELLING if looks_like and not looks_own else _UNLISTED * is_odd)
        is_own = not is_common and not looks_like
        against.append(is_own * (_SPELLING if looks_own else _LISTED * bool(is_known)))
    return (*in_favour, *against)
