"""A text with its coding under the words, and its words looked up."""

import re
import string
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from rhythmforest.concordance.matches import Match, SentencePlaces
from rhythmforest.concordance.search import SearchedText
from rhythmforest.concordance.storage import Words
from rhythmforest.explore.selection import folded
from rhythmforest.model import RHYTHM
from rhythmforest.tables import csv_line

WORDS_BESIDE = 7
DOUBTS = ("guessed", "restored")
_LETTER = re.compile(r"\w")


class ShownSyllable(NamedTuple):
    """A syllable, with the `place` of its code in the text. One joined to another has no code."""

    letters: str
    code: str
    place: int


class SpokenWord(NamedTuple):
    """A word as it is read, in syllables. `note` is guessed, restored, spelled_out or empty."""

    reading: str
    syllables: Sequence[ShownSyllable]
    note: str = ""


class WrittenWord(NamedTuple):
    """A written word between its marks, or else a stretch with the reason why it is `left_out`."""

    written: str
    before: str = ""
    after: str = ""
    spoken: Sequence[SpokenWord] = ()
    left_out: str = ""

    @property
    def doubt(self) -> str:
        """Whether the word was "guessed" or "restored"; empty if it was known."""
        return next((word.note for word in self.spoken if word.note in DOUBTS), "")

    @property
    def correction(self) -> str:
        """The row of words.csv that gives this word its present coding, for the user to edit."""
        if len(self.spoken) > 1:
            reading = " ".join(word.reading for word in self.spoken)
            return csv_line([self.written, "", "", reading]).rstrip("\n")
        letters, codes, _ = zip(*self.spoken[0].syllables, strict=True)
        stress = next((at for at, code in enumerate(codes[::-1], 1) if code in ("1", "3")), 0)
        return csv_line([self.written, ".".join(letters), stress, ""]).rstrip("\n")


class ShownSentence(NamedTuple):
    """A sentence, with its `number` from 1. `is_ended` says whether its codes close with a 4."""

    number: int
    words: Sequence[WrittenWord]
    is_ended: bool


def words_at(text: SearchedText, words: Words, numbers: range) -> list[SpokenWord]:
    """The spoken words at these places of a text."""
    found = []
    for number in numbers:
        entry, first = words.ids[number], int(words.first_symbols[number])
        joined = words.last_symbols[number - 1] if number > numbers.start else -1
        syllables = [
            ShownSyllable(letters, "" if at == joined else str(text.symbols[at]).strip("4"), at)
            for at, letters in enumerate(words.file.syllables[entry].split("."), first)
        ]
        found.append(SpokenWord(words.file.readings[entry], syllables, words.file.notes[entry]))
    return found


class IndexEntry(NamedTuple):
    """A written word as it is coded where it first stands, and the sentence of each of its uses."""

    word: WrittenWord
    sentences: list[int]


def doubtful_words(text: SearchedText) -> list[IndexEntry]:
    """The words of a whole text that were guessed, and then those restored; commonest first."""
    if not (words := text.words):
        return []
    is_doubt = np.isin(words.file.notes, DOUBTS)[words.ids]
    entries = _index(text, words, np.flatnonzero(is_doubt).tolist())
    return sorted(entries, key=lambda entry: (entry.word.doubt, -len(entry.sentences)))


def looked_up(text: SearchedText, typed: str) -> list[IndexEntry]:
    """The words of a whole text that are written like this, whatever their capitals and accents."""
    if not (words := text.words):
        return []
    forms = [words.written[a:b] for a, b in np.column_stack([words.starts, words.stops]).tolist()]
    wanted = folded(typed).strip(string.punctuation + "«»“”… ")
    alike = {form for form in set(forms) if folded(form).rstrip(".") == wanted}
    return _index(text, words, [number for number, form in enumerate(forms) if form in alike])


def _index(text: SearchedText, words: Words, numbers: list[int]) -> list[IndexEntry]:
    """An entry for each written form that these spoken words are read from."""
    starts = np.unique(words.starts[numbers])
    firsts, stops = (words.starts.searchsorted(starts, side) for side in ("left", "right"))
    numbered = text.sentence_stops.searchsorted(words.first_symbols[firsts], "right") + 1
    entries: dict[str, IndexEntry] = {}
    for first, stop, sentence in np.column_stack([firsts, stops, numbered]).tolist():
        form = words.written[words.starts[first] : words.stops[first]]
        if form.lower() not in entries:
            said = words_at(text, words, range(first, stop))
            entries[form.lower()] = IndexEntry(WrittenWord(form, spoken=said), [])
        entries[form.lower()].sentences.append(sentence)
    return list(entries.values())


def shortened(written: str, from_the_end: bool = False) -> str:
    """The first few words beside a match, or the last few."""
    words = written.split()
    if len(words) <= WORDS_BESIDE:
        return written
    kept = " ".join(words[-WORDS_BESIDE:] if from_the_end else words[:WORDS_BESIDE])
    return f"…\xa0{kept}" if from_the_end else f"{kept}\xa0…"


def codes_beside(text: SearchedText, match: Match) -> tuple[str, str]:
    """The codes of its sentence before and after a match, for a text without words."""
    start, stop, reach = match.symbols.start, match.symbols.stop, 3 * WORDS_BESIDE
    left = RHYTHM.spell(text.symbols[max(start - reach, 0) : start]).rpartition("4")[2]
    right, end, _ = RHYTHM.spell(text.symbols[stop : stop + reach]).partition("4")
    return left, "" if match.codes.endswith("4") else right + end


def sentences(text: SearchedText, start: int, stop: int) -> Iterator[ShownSentence]:
    """The sentences from `start` to `stop`. What is left out between them has the number 0."""
    bounds = [0, *text.sentence_stops.tolist()]
    numbers = range(len(bounds) - 1)[start:stop]
    if text.words is None:
        for number in numbers:
            codes = RHYTHM.spell(text.symbols[bounds[number] : bounds[number + 1]])
            written = [WrittenWord(word) for word in re.findall("[0-3][01]*", codes)]
            yield ShownSentence(number + 1, written, codes.endswith("4"))
        return
    words, places = text.words, SentencePlaces(text.words, text.sentence_stops)
    reached = places.extent(start - 1)[1] if start else 0
    for number in numbers:
        opening, closing = places.extent(number)
        if between := list(_left_out(words, reached, opening)):
            yield ShownSentence(0, between, False)
        yield ShownSentence(number + 1, list(_written_words(text, words, places, number)), True)
        reached = closing
    if stop >= len(bounds) - 1 and (rest := list(_left_out(words, reached, len(words.written)))):
        yield ShownSentence(0, rest, False)


def _written_words(
    text: SearchedText, words: Words, places: SentencePlaces, sentence: int
) -> Iterator[WrittenWord]:
    written, numbers = words.written, places.words(sentence)
    reached = places.extent(sentence)[0]
    spoken = zip(numbers, words_at(text, words, numbers), strict=True)
    for start, members in groupby(spoken, lambda member: int(words.starts[member[0]])):
        own, said = zip(*members, strict=True)
        skipped = list(_left_out(words, reached, start))
        yield from skipped
        before = "" if skipped else written[reached:start].lstrip()
        stop, reached = int(words.stops[own[-1]]), places.closed(own[-1])
        yield WrittenWord(written[start:stop], before, written[stop:reached], said)


def _left_out(words: Words, start: int, stop: int) -> Iterator[WrittenWord]:
    """The words between these places, none of which was coded."""
    if not _LETTER.search(words.written, start, stop):
        return
    stretches = []
    for first, end, kind in words.omitted:
        if first < stop and end > start:
            stretches += [(start, first, "not_coded"), (max(first, start), min(end, stop), kind)]
            start = end
    for first, end, why in (*stretches, (start, stop, "not_coded")):
        if _LETTER.search(words.written, first, end):
            yield WrittenWord(words.written[first:end].strip(), left_out=why)
