"""A text with its coding under the words."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import StringIO
from itertools import groupby

from rhythmforest.concordance.matches import Match, Sentences
from rhythmforest.concordance.search import SearchedText
from rhythmforest.concordance.storage import Words
from rhythmforest.model import RHYTHM

WORDS_BESIDE = 7
DOUBTS = ("guessed", "restored")
_LETTER = re.compile(r"\w")


@dataclass(frozen=True)
class Syllable:
    """`place` is that of its code in the text. One that is joined to another has no code."""

    letters: str
    code: str
    place: int


@dataclass(frozen=True)
class SpokenWord:
    reading: str
    syllables: Sequence[Syllable]
    note: str = ""


@dataclass(frozen=True)
class Cell:
    """A written word between its marks, or else a stretch that was left out, and why."""

    written: str
    before: str = ""
    after: str = ""
    spoken: Sequence[SpokenWord] = ()
    left_out: str = ""

    @property
    def doubt(self) -> str:
        return next((word.note for word in self.spoken if word.note in DOUBTS), "")

    @property
    def correction(self) -> str:
        """The row of words.csv that gives this word its present coding, for the user to edit."""
        fields = ["", "", " ".join(word.reading for word in self.spoken)]
        if len(self.spoken) == 1:
            syllables = self.spoken[0].syllables
            stresses = [at for at, each in enumerate(syllables[::-1], 1) if each.code in ("1", "3")]
            fields = [
                ".".join(each.letters for each in syllables),
                str(min(stresses, default=0)),
                "",
            ]
        row = StringIO()
        csv.writer(row, lineterminator="").writerow([self.written, *fields])
        return row.getvalue()


@dataclass(frozen=True)
class Sentence:
    """`number` counts from 1. `is_ended` says whether its codes close with a 4."""

    number: int
    cells: Sequence[Cell]
    is_ended: bool


def spoken_words(text: SearchedText, words: Words, numbers: range) -> list[SpokenWord]:
    found = []
    for number in numbers:
        entry, first = words.ids[number], int(words.first_symbols[number])
        joined = words.last_symbols[number - 1] if number > numbers.start else -1
        syllables = [
            Syllable(letters, "" if at == joined else str(text.symbols[at]).strip("4"), at)
            for at, letters in enumerate(words.file.syllables[entry].split("."), first)
        ]
        found.append(SpokenWord(words.file.readings[entry], syllables, words.file.notes[entry]))
    return found


def doubtful(shown: Sequence[Sentence], asked: str = "") -> list[Cell]:
    """Once each: the words that were guessed or restored, and the one asked for."""
    cells = [cell for sentence in shown for cell in sentence.cells if cell.spoken]
    chosen = (cell for cell in cells if cell.doubt or cell.written.lower() == asked.strip().lower())
    return list({cell.written.lower(): cell for cell in chosen}.values())


def shortened(written: str, from_the_end: bool = False) -> str:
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


def sentences(text: SearchedText, start: int, stop: int) -> Iterator[Sentence]:
    """Sentences `start` to `stop`, from 0. Number 0 is given to what is left out between them."""
    bounds = [0, *text.sentence_stops.tolist()]
    numbers = range(len(bounds) - 1)[start:stop]
    if text.words is None:
        for number in numbers:
            codes = RHYTHM.spell(text.symbols[bounds[number] : bounds[number + 1]])
            cells = [Cell(word) for word in re.findall("[0-3][01]*", codes)]
            yield Sentence(number + 1, cells, codes.endswith("4"))
        return
    words, places = text.words, Sentences(text.words, text.sentence_stops)
    reached = places.extent(start - 1)[1] if start else 0
    for number in numbers:
        opening, closing = places.extent(number)
        if between := list(_left_out(words, reached, opening)):
            yield Sentence(0, between, False)
        yield Sentence(number + 1, list(_cells(text, words, places, number)), True)
        reached = closing
    if stop >= len(places) and (rest := list(_left_out(words, reached, len(words.written)))):
        yield Sentence(0, rest, False)


def _cells(text: SearchedText, words: Words, places: Sentences, sentence: int) -> Iterator[Cell]:
    written, numbers = words.written, places.words(sentence)
    reached = places.extent(sentence)[0]
    spoken = zip(numbers, spoken_words(text, words, numbers), strict=True)
    for start, members in groupby(spoken, lambda member: int(words.starts[member[0]])):
        own, said = zip(*members, strict=True)
        skipped = list(_left_out(words, reached, start))
        yield from skipped
        before = "" if skipped else written[reached:start].lstrip()
        stop, reached = int(words.stops[own[-1]]), places.closed(own[-1])
        yield Cell(written[start:stop], before, written[stop:reached], said)


def _left_out(words: Words, start: int, stop: int) -> Iterator[Cell]:
    """The words between these places, none of which was coded."""
    if not _LETTER.search(words.written, start, stop):
        return
    stretches = []
    for first, end, kind in words.omitted:
        if first < stop and end > start:
            why = f"left out: {kind.replace('_', ' ')}"
            stretches += [(start, first, "not coded"), (max(first, start), min(end, stop), why)]
            start = end
    for first, end, why in (*stretches, (start, stop, "not coded")):
        if _LETTER.search(words.written, first, end):
            yield Cell(words.written[first:end].strip(), left_out=why)
