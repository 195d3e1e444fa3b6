"""Sentences in another language than the text's, found by weighing their words."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from rhythmforest.coding.chunks import Memo
from rhythmforest.coding.passages.cues import Signature, cues_of, signatures
from rhythmforest.coding.passages.sentences import find_suspects
from rhythmforest.coding.passages.spans import Omitted, words_of
from rhythmforest.errors import InputError

_MOST_FOREIGN = 2 / 3  # of a text's characters
_FEWEST_TO_REFUSE = 6  # words
_LITTLE = 2  # evidence: less than one typical spelling
_SAMPLE = 2000  # characters

# What one word is worth: a common word, a typical spelling, any other word in or not in the list.
_COMMON, _SPELLING, _LISTED, _UNLISTED = 6, 3, 1, 1
# A sentence is foreign by itself on this much, plus twice what speaks for the text's language.
_ENOUGH = 10
_HYPHEN = re.compile("[-‐‑]")
UNKNOWN = Signature("another language, or none", "", frozenset(), re.compile("(?!)"))


def find_foreign(text: str, language: str, known: frozenset[str]) -> list[Omitted]:
    """Runs of foreign sentences. Raises InputError if they make up most of the text."""
    _check_spacing(text)
    if len(text) < _SAMPLE and _most_weight(text, language, known) < _ENOUGH:
        return []
    bounds, suspects = find_suspects(text, language)
    if len(bounds) == 2:  # a single sentence is all that there is to go by
        suspects = [0]

    def sentence(index: int) -> str:
        return text[bounds[index] : bounds[index + 1]]

    def reach(index: int, step: int, rival: Signature) -> int:
        """The last sentence on one side that belongs with a foreign one."""
        last = index
        while floor <= (index := index + step) < len(bounds) - 1:
            _, foreign, own = weigh(sentence(index), language, known, rival)
            if own and foreign <= own:
                break
            # A sentence that shows no language goes with its paragraph, or with both neighbours.
            is_apart = abs(index - last) > 1 or text.startswith("\n\n", bounds[max(index, last)])
            if foreign > _LITTLE or not is_apart:
                last = index
        return last

    runs: list[tuple[Omitted, Signature]] = []
    floor = 0
    for index in suspects:
        if index >= floor and (evidence := weigh(sentence(index), language, known)).is_foreign:
            first, last = (reach(index, step, evidence.language) for step in (-1, 1))
            start, stop = int(bounds[first]), int(bounds[last + 1])
            start = stop - len(text[start:stop].lstrip())
            runs.append((Omitted(start, stop, "foreign"), evidence.language))
            floor = last + 1
    return _unless_most(text, runs, language)


def _most_weight(text: str, language: str, known: frozenset[str]) -> int:
    """A quick bound on what any sentence of the text can weigh for another language."""
    weights = list(map(_chunk_bound(language, known), set(text.split())))
    # Of the words with a capital, only a sentence's first is weighed.
    return sum(map(itemgetter(0), weights)) + max(map(itemgetter(1), weights), default=0)


@cache
def _chunk_bound(language: str, known: frozenset[str]) -> Callable[[str], tuple[int, int]]:
    """A function for the most that a chunk can weigh: its other words, and its names."""
    cues, rivals = cues_of(language), _rivals(language)
    common = frozenset().union(*(rival.common for rival in rivals))
    spellings = [cues.never, *(rival.spelling for rival in rivals)]
    is_typical = re.compile("|".join(spelling.pattern for spelling in spellings)).search

    def bound(chunk: str) -> tuple[int, int]:
        most = [0, 0]
        for written in words_of(chunk):
            word = _HYPHEN.split(written, 1)[0].lower()
            if word not in cues.signature.common and (word in common or word not in known):
                weight = _COMMON if word in common else _SPELLING if is_typical(word) else _UNLISTED
                most[written.istitle() and not written.isupper()] += weight
        return most[0], most[1]

    return Memo(bound).__getitem__


def _unless_most(text: str, runs: list[tuple[Omitted, Signature]], language: str) -> list[Omitted]:
    sizes: Counter[Signature] = Counter()
    for span, rival in runs:
        sizes[rival] += span.stop - span.start
    share = sizes.total() / max(1, len(text))
    if share <= _MOST_FOREIGN:
        return [span for span, _ in runs]
    if len(words_of(text[:_SAMPLE])) < _FEWEST_TO_REFUSE and len(text) < _SAMPLE:
        return []
    [(rival, _)] = sizes.most_common(1)
    start = next(span.start for span, found in runs if found is rival)
    if len(rival.common.intersection(words_of(text[start : start + _SAMPLE].lower()))) < 2:
        rival = UNKNOWN  # a spelling is shared by too many languages to name one
    example = " ".join(text[start : start + 200].split()[:10])[:80]
    extent = "the text" if share > 0.9 else f"about {share:.0%} of the text"
    advice = "Remove the file: that language cannot be coded."
    if rival.code:
        advice = (
            f"To code it as {rival.name}, set text_language to {rival.code} "
            f"(in a command, --text-language {rival.code}). Otherwise remove the file."
        )
    raise InputError(
        f"{extent} is not {cues_of(language).signature.name}: "
        f"it looks like {rival.name}, as in {example!r}. {advice}"
    )


def _check_spacing(text: str) -> None:
    """Raise InputError if a space follows every letter, as some PDF converters make it."""
    start = max(0, (len(text) - _SAMPLE) // 2)
    chunks = text[start : start + _SAMPLE].split()
    most = max(20, 0.7 * len(chunks))
    may_be_spaced = list(map(len, chunks)).count(1) > most
    if may_be_spaced and sum(len(chunk) == 1 and chunk.isalpha() for chunk in chunks) > most:
        raise InputError(
            f"the text is letters with spaces between them, as in {' '.join(chunks[:20])!r}. "
            "Convert the original again, or remove the file."
        )


class Evidence(NamedTuple):
    """How much a sentence's words speak for another language, and for the text's own."""

    language: Signature
    foreign: int
    own: int

    @property
    def is_foreign(self) -> bool:
        """Whether the sentence is foreign by itself, whatever its neighbours are."""
        return self.foreign >= _ENOUGH + 2 * self.own


def weigh(
    sentence: str, language: str, known: frozenset[str], rival: Signature | None = None
) -> Evidence:
    """A sentence's weights for `rival`, or else for the likeliest other language."""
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
