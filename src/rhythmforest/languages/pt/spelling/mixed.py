"""Dividing a text that mixes spellings, such as an old novel with a modern introduction."""

import re
from collections.abc import Callable
from itertools import chain, compress, count, pairwise

from rhythmforest.coding.text.chunks import Chunks
from rhythmforest.coding.text.encoding import sample, words_of
from rhythmforest.languages.pt.spelling.restoring import Restorer, Spelling

# A change of spelling must be worth this much evidence: three words with old letters, or four
# modern ones. A passage within a text has two changes to pay for.
_CHANGE = 12
# The quick search wants so many different old words, within so many chunks.
_FEWEST_SIGNS, _NEAR = 4, 200
_closes_sentence = re.compile(r"[.?!…]\W{0,4}$").search


def spellings(
    chunks: Chunks,
    excerpts: list[list[str]],
    setting: str,
    signs: Callable[[], list[int]],
    restorer: Restorer,
) -> list[tuple[range, str]]:
    """As `Language.spellings`."""
    usual = Spelling.MODERN if setting == "never" else restorer.recognise(list(chain(*excerpts)))
    is_modern = usual is Spelling.MODERN
    if setting == "auto" and (
        not is_modern or _has_old_words_close_together(chunks, signs(), restorer)
    ):
        return _divide(chunks, usual, restorer)
    return [(range(len(chunks)), Spelling.OLD if is_modern and setting == "always" else usual)]


def _divide(chunks: Chunks, usual: Spelling, restorer: Restorer) -> list[tuple[range, str]]:
    """The runs of chunks that are in one spelling. `usual` is what a sample of them all shows."""
    sentences = _weighed_sentences(chunks.between(0, len(chunks)), restorer)
    is_old = _best_division(list(sentences.values()))
    # Sentences without a sign, between the two spellings, are left as they stand.
    cuts = [
        before.stop if was_old else after.start
        for (before, was_old), (after, now_old) in pairwise(zip(sentences, is_old, strict=True))
        if was_old != now_old
    ]
    if not cuts:
        return [(range(len(chunks)), usual)]
    runs: list[tuple[range, str]] = []
    for number, (start, stop) in enumerate(pairwise([0, *cuts, len(chunks)])):
        spelling = Spelling.MODERN
        if is_old[0] == (number % 2 == 0):
            # It must also convince as a text of its own, which one word repeated does not.
            spelling = restorer.recognise(words_of(" ".join(sample(chunks, range(start, stop)))))
            if spelling is Spelling.MODERN:
                spelling = usual
        runs.append((range(start, stop), spelling))
    return runs


def _has_old_words_close_together(chunks: Chunks, signs: list[int], restorer: Restorer) -> bool:
    """A quick test that most modern texts fail. `signs` index the words that may be old."""
    last_seen: dict[str, int] = {}
    for place in signs:
        [chunk] = chunks.between(place, place + 1)
        if chunk.isalpha() and not chunk.istitle():  # a name keeps its old letters in any text
            last_seen = {word: seen for word, seen in last_seen.items() if place - seen < _NEAR}
            last_seen[chunk] = place
            if (
                len(last_seen) >= _FEWEST_SIGNS
                and sum(restorer.weigh(word) > 0 for word in last_seen) >= _FEWEST_SIGNS
            ):
                return True
    return False


def _weighed_sentences(chunks: list[str], restorer: Restorer) -> dict[range, int]:
    """The sentences that speak for old spelling (above 0) or for modern, and how much."""
    distinct = set(chunks)
    by_chunk = {chunk: sum(map(restorer.weigh, words_of(chunk))) for chunk in distinct}
    weights = list(map(by_chunk.__getitem__, chunks))
    closers = set(filter(_closes_sentence, distinct))
    ends = compress(count(1), map(closers.__contains__, chunks))
    return {
        range(start, stop): weight
        for start, stop in pairwise([0, *ends, len(chunks)])
        if (weight := sum(weights[start:stop]))
    }


def _best_division(weights: list[int]) -> list[bool]:
    """Which sentences to take as old, so that their weights less the changes' cost are greatest."""
    leads = []  # of the best division that is old here over the best that is modern
    lead = 0
    for weight in weights:
        lead = max(-_CHANGE, min(_CHANGE, lead)) + weight
        leads.append(lead)
    is_old = lead > 0
    backwards = []
    for lead in reversed(leads):
        if abs(lead) > _CHANGE:
            is_old = lead > 0
        backwards.append(is_old)
    return backwards[::-1]
