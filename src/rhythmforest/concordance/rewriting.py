"""The setting `what_if`: rewritings that drop or replace the matches of patterns over words."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from rhythmforest.concordance.patterns import Pattern
from rhythmforest.concordance.search import Query, SearchedText, gaps_in, lines_for, word_spans
from rhythmforest.concordance.storage import Words
from rhythmforest.errors import InputError
from rhythmforest.model import Ints

MAX_REWRITINGS = 30
_EXAMPLE = "Write it as {drop: 'eu|ele'}, {replace: 'afirmou', with: disse}, or a list of others."
_GROUP = re.compile(r"\\([1-9])")
_OPENING = re.compile(r"\0([\W\d_]*)(\w?)")
_TOUCHING = re.compile(r"(?<=\w)\x01['’]?\x01*(?=\w)")


@dataclass(frozen=True)
class Rewrite:
    """Each match of `pattern` becomes `replacement`, where \\1 is the pattern's first bracket."""

    pattern: str
    replacement: str


def parse_what_if(setting: object) -> dict[str, list[Rewrite]]:
    """The rewrites of each named rewriting. A list joins those that it names or defines."""
    given = setting if isinstance(setting, Mapping) else {}  # the schema allows nothing else
    entries = {str(name).strip(): each for name, each in given.items()}
    if len(entries) > MAX_REWRITINGS:
        raise InputError(f"what_if: there are {len(entries)}. Keep at most {MAX_REWRITINGS}.")

    def rewrites(entry: object, within: tuple[str, ...]) -> list[Rewrite]:
        if isinstance(entry, list) and entry:
            return list(dict.fromkeys(each for item in entry for each in rewrites(item, within)))
        if isinstance(entry, Mapping):
            return [_rewrite({str(key).lower(): value for key, value in entry.items()})]
        if entry in within:
            raise InputError(f"“{entry}” is part of itself. Take it out of the list.")
        if not isinstance(entry, str) or entry not in entries:
            raise InputError(f"no other rewriting is called “{entry}”. {_EXAMPLE}")
        return rewrites(entries[entry], (*within, entry))

    parsed = {}
    for name, entry in entries.items():
        try:
            parsed[name] = rewrites(entry, (name,))
        except InputError as error:
            raise InputError(f"what_if: {name}: {error}") from None
    return parsed


def _rewrite(fields: Mapping[str, object]) -> Rewrite:
    if fields.keys() not in ({"drop"}, {"replace", "with"}):
        raise InputError(f"it has {', '.join(fields) or 'nothing'}. {_EXAMPLE}")
    source, replacement = fields.get("drop", fields.get("replace")), fields.get("with", "")
    if not isinstance(source, str) or not isinstance(replacement, str):
        raise InputError("put the pattern and its replacement in quotation marks.")
    brackets = Pattern(source, words=True, keep_groups=True).groups
    for number in map(int, _GROUP.findall(replacement)):
        if number > brackets:
            raise InputError(f"\\{number} stands for a bracket that “{source}” does not have.")
    return Rewrite(source, replacement)


class Edit(NamedTuple):
    """The spoken words from `first` to `stop` become `new`."""

    first: int
    stop: int
    new: str


class Rewriter(Query):
    """Applies some rewrites together. As a search, it finds the words that they change."""

    over_words = True

    def __init__(self, rewrites: Sequence[Rewrite]) -> None:
        self._rewrites = [
            (Pattern(each.pattern, True, True), each.replacement) for each in rewrites
        ]

    def __call__(self, words: Words) -> tuple[str, int]:
        """A text as rewritten, and the number of its spoken words that were changed."""
        edits = self.edits(words)
        return _edited(words, edits), sum(edit.stop - edit.first for edit in edits)

    def edits(self, words: Words) -> list[Edit]:
        """The changes to a text, in its order. Of two that overlap, the earlier rewrite's wins."""
        edits, is_taken = [], bytearray(len(words.ids))
        for pattern, replacement in self._rewrites:
            for edit in _edits(pattern, replacement, words):
                if not any(is_taken[edit.first : edit.stop]):
                    is_taken[edit.first : edit.stop] = b"\1" * (edit.stop - edit.first)
                    edits.append(edit)
        return sorted(edits)

    def spans(self, text: SearchedText) -> Ints:
        """The start and stop of each change among the text's spoken words."""
        edits = self.edits(text.words) if text.words else []
        return np.array([edit[:2] for edit in edits], np.int64).reshape(-1, 2)


def _edits(pattern: Pattern, replacement: str, words: Words) -> Iterator[Edit]:
    """One rewrite's changes, each of whole words. A match that would stay as it is makes none."""
    if not (found := pattern.matches(lines_for(pattern, words))):
        return
    spoken, gaps = f"\n{words.spoken}", gaps_in(words.spoken)
    spans = word_spans(np.array([match.span() for match in found]) - 1, gaps)
    edges = np.append(0, gaps + 1)[spans].tolist()  # the gaps on both sides, in `spoken`
    pieces = _GROUP.split(replacement.lower())  # text, a bracket's number, text, …
    for match, (first, stop), (left, right) in zip(found, spans.tolist(), edges, strict=True):
        middle = "".join(
            spoken[slice(*match.span(int(piece)))] if place % 2 else piece
            for place, piece in enumerate(pieces)
        )
        new = (spoken[left + 1 : match.start()] + middle + spoken[match.end() : right]).split()
        if new != spoken[left:right].split():
            yield Edit(first, stop, " ".join(new))


def _edited(words: Words, edits: Sequence[Edit]) -> str:
    """The written text with these edits. A sentence keeps its capital and its full stop."""
    inner = {number for first, stop, _ in edits for number in range(first + 1, stop)}
    said = dict.fromkeys(inner, "") | {edit.first: edit.new for edit in edits}
    said |= {n: words.file.readings[words.ids[n]] for n in _dependants(words, said.keys())}
    written, spoken, gaps, pieces, place = words.written, words.spoken, gaps_in(words.spoken), [], 0
    for number in sorted(said):
        start, stop = words.starts[number], words.stops[number]
        opens, closes = (spoken[gaps[each]] == "\n" for each in (number - 1, number))
        # Until the end, \0 marks the start of a sentence, and \1 each edge of the new words.
        before = written[place:start] * (number not in inner) + "\0" * opens
        pieces.append(f"{before}\1{said[number]}\1" + "." * (closes and written[stop - 1] == "."))
        place = stop
    text = _OPENING.sub(lambda each: each[1] + each[2].upper(), "".join(pieces) + written[place:])
    return _TOUCHING.sub(" ", text).replace("\1", "").replace("\0", "")


def _dependants(words: Words, changed: Collection[int]) -> Iterator[int]:
    """The words that must be written out as they were read, since that depended on changed ones.

    They are the rest of a written form, as in "25", and abbreviations beside it, as in "25 km".
    """
    ids, starts, file = words.ids, words.starts, words.file
    for origin, step in product(changed, (-1, 1)):
        number = origin + step
        while 0 <= number < len(ids) and number not in changed:
            is_letters = "-" in file.readings[ids[number]]
            is_expanded = file.notes[ids[number]] == "spelled_out" and not is_letters
            if not is_expanded and starts[number] != starts[number - step]:
                break
            yield number
            number += step
