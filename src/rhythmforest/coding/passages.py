"""Dividing a text that mixes spellings, such as an old novel with a modern introduction."""

import re
from collections.abc import Iterable
from itertools import compress, count, pairwise

from rhythmforest.coding import language
from rhythmforest.coding.old_spelling import Restorer, Spelling

# A change of spelling must be worth this much evidence: three words with old letters, or four
# modern ones. A passage within a text has two changes to pay for.
_CHANGE = 12
# The quick search wants so many different old words, within so many chunks.
_FEWEST_SIGNS, _NEAR = 4, 200
_closes_sentence = re.compile(r"[.?!…]\W{0,4}$").search


def divide(chunks: list[str], usual: Spelling, restorer: Restorer) -> list[tuple[range, Spelling]]:
    """The runs of chunks that are in one spelling. `usual` is what a sample of them all shows."""
    whole = [(range(len(chunks)), usual)]
    sentences = _weighed_sentences(chunks, restorer)
    is_old = _best_division(list(sentences.values()))
    # Sentences without a sign, between the two spellings, are left as they stand.
    cuts = [
        before.stop if was_old else after.start
        for (before, was_old), (after, now_old) in pairwise(zip(sentences, is_old, strict=True))
        if was_old != now_old
    ]
    if not cuts:
        return whole
    passages = []
    for number, (start, stop) in enumerate(pairwise([0, *cuts, len(chunks)])):
        spelling = Spelling.MODERN
        if is_old[0] == (number % 2 == 0):
            # It must also convince as a text of its own, which one word repeated does not.
            sample = " ".join(language.sample(chunks[start:stop]))
            spelling = restorer.recognise(language.words_of(sample))
            if spelling is Spelling.MODERN:
                spelling = usual
        passages.append((range(start, stop), spelling))
    return passages


def has_old_words_close_together(noted: Iterable[tuple[int, str]], restorer: Restorer) -> bool:
    """Spares most modern texts the weighing of every word. `noted` has chunks by their places."""
    last_seen: dict[str, int] = {}
    for place, chunk in noted:
        if restorer.is_plain_sign(chunk):
            last_seen = {word: seen for word, seen in last_seen.items() if place - seen < _NEAR}
            last_seen[chunk] = place
            if len(last_seen) >= _FEWEST_SIGNS:
                return True
    return False


def _weighed_sentences(chunks: list[str], restorer: Restorer) -> dict[range, int]:
    """The sentences that speak for old spelling (above 0) or for modern, and how much."""
    distinct = set(chunks)
    by_chunk = {chunk: sum(map(restorer.weigh, language.words_of(chunk))) for chunk in distinct}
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
