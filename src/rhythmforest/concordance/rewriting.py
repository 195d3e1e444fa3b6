"""The setting `what_if`: rewritings that drop or replace the matches of patterns over words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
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
_FIRST_LETTER = re.compile(r"[^\W\d_]")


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
    """The spoken words from `first` to `stop` become `new`. `opens`: they start a sentence."""

    first: int
    stop: int
    new: str
    opens: bool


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
            yield Edit(first, stop, " ".join(new), spoken[left] == "\n")


def _edited(words: Words, edits: Sequence[Edit]) -> str:
    """The written text with these edits. A sentence keeps its capital, which marks its start.

    If a written form is read as several words and only some change, the others are written out.
    """
    starts, ids, readings = words.starts, words.ids, words.file.readings
    pieces, place, done = [], 0, 0
    for number, (first, stop, new, opens) in enumerate(edits):
        following = edits[number + 1].first if number + 1 < len(edits) else len(ids)
        before = range(max(starts.searchsorted(starts[first]), done), first)
        done = min(starts.searchsorted(starts[stop - 1], "right"), following)
        said = [*(readings[ids[i]] for i in before), new, *(readings[i] for i in ids[stop:done])]
        pieces += [
            words.written[place : starts[first]] or " ",
            "\0" * opens + " ".join(said).strip(),
        ]
        place = words.stops[stop - 1]
    first_part, *sentences = ("".join(pieces) + words.written[place:]).split("\0")
    return first_part + "".join(
        _FIRST_LETTER.sub(lambda letter: letter[0].upper(), each, 1) for each in sentences
    )
