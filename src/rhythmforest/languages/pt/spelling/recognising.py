"""Which spelling a text is in, or each part of it: an old novel may have a modern introduction.

A text typed without accents is refused. No word list can tell é from e, or está from esta.
"""

import re
from collections.abc import Callable, Iterable
from itertools import chain, compress, count, pairwise

from rhythmforest.coding.characters import clean
from rhythmforest.coding.chunks import Chunks, Memo
from rhythmforest.errors import InputError
from rhythmforest.languages.pt.spelling.restoring import Restorer, Spelling, has_old_letters
from rhythmforest.languages.pt.syllables import has_accent

# A change of spelling must be worth this much evidence: three words with old letters, or four
# modern ones. A stretch within a text has two changes to pay for.
_CHANGE = 12
# The quick search wants so many different old words, within so many chunks.
_FEWEST_SIGNS, _NEAR = 4, 200
_WORD = re.compile(r"([^\W\d_]+(?:'[^\W\d_]+)?)(?:-\w+)*")
_words_in_chunk = Memo(lambda chunk: tuple(_WORD.findall(clean(chunk[:200])))).__getitem__
_closes_sentence = re.compile(r"[.?!…]\W{0,4}$").search

# Accents that every spelling of Portuguese has written, even before 1911.
_has_tilde_or_cedilla = re.compile("[ãõç]").search
_has_final_accent = re.compile("[áéêóô]s?$").search
_OFTEN_BARE_IN_OLD_TEXTS = {"ha", "has", "ja", "so"}
_FEWEST_MISSING = 2
_SHORT_TEXT = 100  # words
_MOST_UNACCENTED = 0.1  # of the sample's words
_FEWEST_WORDS_WITHOUT_ACUTE = 200


def find_spellings(
    chunks: Chunks,
    sample: list[list[str]],
    setting: str,
    signs: Callable[[], list[int]],
    restorer: Restorer,
) -> list[tuple[range, str]]:
    """The runs of chunks that are in one spelling, as `Language.spellings` gives them."""
    excerpts = list(map(words_in, sample))
    check_accents(excerpts, restorer)
    usual = Spelling.MODERN if setting == "never" else restorer.recognise(list(chain(*excerpts)))
    is_modern = usual is Spelling.MODERN
    if setting == "auto" and (
        not is_modern or _has_old_words_close_together(chunks, signs(), restorer)
    ):
        return _divide(chunks, usual, restorer)
    return [(range(len(chunks)), Spelling.OLD if is_modern and setting == "always" else usual)]


def words_in(chunks: Iterable[str]) -> list[str]:
    """The written words of some chunks, without what follows a hyphen."""
    return list(chain.from_iterable(map(_words_in_chunk, chunks)))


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
            spelling = restorer.recognise(words_in(chain(*chunks.sample(range(start, stop)))))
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
    by_chunk = {chunk: sum(map(restorer.weigh, _words_in_chunk(chunk))) for chunk in distinct}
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


def check_accents(sample: list[list[str]], restorer: Restorer) -> None:
    """Raise InputError if a text lacks its accents. `sample` has some excerpts' words."""
    words = [word for excerpt in sample for word in excerpt]
    bare = [word for excerpt in sample if _is_nearly_ascii(excerpt) for word in excerpt]
    if len(words) >= _FEWEST_WORDS_WITHOUT_ACUTE and not has_accent("".join(words)):
        bare = words  # some keyboards have ç and the tilde, but no other accent
    if len(bare) <= _MOST_UNACCENTED * len(words):
        return
    unknown = [word for word in map(str.lower, bare) if word not in restorer.known]
    twins = restorer.accents.twins if unknown else {}
    lacking = [word for word in unknown if word in twins and word not in _OFTEN_BARE_IN_OLD_TEXTS]
    telling = [word for word in lacking if _is_always_accented(twins[word], restorer)]
    if not telling:
        return
    # Old spelling lacks other accents too, so they count only where it is not in question.
    is_old = any(has_old_letters(word) and restorer.weigh(word) > 0 for word in bare)
    missing = telling if is_old else lacking
    is_short = _FEWEST_MISSING < len(bare) == len(words) <= _SHORT_TEXT
    one_is_enough = is_short and any(
        word.lower() in telling for word in bare if _can_tell_alone(word)
    )
    if len(missing) >= _FEWEST_MISSING or (one_is_enough and not is_old):
        first = [*dict.fromkeys(telling + lacking)][:3]
        examples = ", ".join(f"{word!r} for {twins[word]!r}" for word in first)
        raise InputError(
            f"the text, or much of it, is typed without accents ({examples}), so its stresses "
            "cannot be read. Use a copy with accents, or put them back with a spelling checker."
        )


def _is_always_accented(word: str, restorer: Restorer) -> bool:
    """A rare word with a final accent may have an unlisted twin without it: croatá, croata."""
    return bool(
        _has_tilde_or_cedilla(word) or (_has_final_accent(word) and word in restorer.commonest)
    )


def _can_tell_alone(word: str) -> bool:
    """Not a syllable, a name (Andre), or what may be an unlisted word in -a (manha, manhã)."""
    return len(word) > 2 and not word.istitle() and not word.lower().endswith(("a", "as"))


def _is_nearly_ascii(words: list[str]) -> bool:
    """One word in eight has an accent in Portuguese; a stray one may be a name's."""
    text = "".join(words)
    return len(text.encode()) - len(text) <= len(words) // 40
