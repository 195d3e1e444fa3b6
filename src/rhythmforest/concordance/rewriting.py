"""The setting `what_if`: rewritings that drop or replace the matches of patterns over words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from rhythmforest.concordance.patterns import Pattern
from rhythmforest.concordance.search import marked_lines
from rhythmforest.concordance.storage import Words
from rhythmforest.errors import InputError

MAX_REWRITINGS = 30
_EXAMPLE = "Write it as {drop: 'eu|ele'}, {replace: 'afirmou', with: disse}, or a list of others."
_GROUP = re.compile(r"\\([1-9])")
_FIRST_LETTER = re.compile(r"[^\W\d_]")


@dataclass(frozen=True)
class Rewrite:
    """Each match of `pattern` becomes `replacement`, in which \\1 is the pattern's first bracket."""

    pattern: str
    replacement: str


def parse_what_if(setting: object) -> dict[str, list[Rewrite]]:
    """The rewrites of each named rewriting. A list joins those that it names or defines."""
    entries = {str(name).strip(): each for name, each in dict(setting or {}).items()}  # type: ignore[call-overload]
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
        if "<number>" in source:
            raise InputError(f"\\{number} cannot be used beside <number>. Write the words out.")
    return Rewrite(source, replacement)


class Rewriter:
    """Applies some rewrites together. Where two matches overlap, the earlier rewrite wins."""

    def __init__(self, rewrites: Sequence[Rewrite]) -> None:
        self._rewrites = [
            (Pattern(each.pattern, True, True), each.replacement) for each in rewrites
        ]

    def __call__(self, words: Words) -> tuple[str, int]:
        """A text as rewritten, and the number of its spoken words that were changed."""
        edits, is_changed = [], np.zeros(len(words.ids), bool)
        for pattern, replacement in self._rewrites:
            for first, stop, new, opens in _matches(pattern, replacement, words):
                if not is_changed[first:stop].any():
                    is_changed[first:stop] = True
                    edits.append((first, stop, new, opens))
        return _edited(words, sorted(edits)), int(is_changed.sum())


def _matches(
    pattern: Pattern, replacement: str, words: Words
) -> Iterator[tuple[int, int, str, bool]]:
    """Each match's span of spoken words, their new wording, and whether it opens a sentence."""
    lines = "\n" + (marked_lines(words) if pattern.has_kinds else words.spoken)
    if not (found := pattern.matches(lines)):
        return
    plain = lines.replace("_", " ")
    gaps = np.flatnonzero(np.frombuffer(plain.encode("latin-1", "replace"), np.uint8) <= 32)
    spans = np.array([match.span() for match in found])
    # A gap at a match's edge does not bring in another word.
    firsts = np.searchsorted(gaps, spans[:, 0], "right") - 1
    stops = np.maximum(np.searchsorted(gaps, spans[:, 1] - 1), firsts + 1)
    for match, first, stop in zip(found, firsts.tolist(), stops.tolist(), strict=True):
        middle = _GROUP.sub(lambda group, own=match: own[int(group[1])] or "", replacement)  # type: ignore[misc]
        new = plain[gaps[first] + 1 : match.start()] + middle + plain[match.end() : gaps[stop]]
        yield first, stop, new.replace("_", " ").lower(), plain[gaps[first]] == "\n"


def _edited(words: Words, edits: Sequence[tuple[int, int, str, bool]]) -> str:
    """The written text with these edits. A sentence keeps its capital, which marks its start.

    If a written form is read as several words and only some change, the others are written out.
    """
    starts, ids, readings = words.starts, words.ids, words.file.readings
    pieces, place, done = [], 0, 0
    for number, (first, stop, new, opens) in enumerate(edits):
        following = edits[number + 1][0] if number + 1 < len(edits) else len(ids)
        before = range(max(starts.searchsorted(starts[first]), done), first)
        done = min(starts.searchsorted(starts[stop - 1], "right"), following)
        said = [*(readings[ids[i]] for i in before), new, *(readings[i] for i in ids[stop:done])]
        pieces += [
            words.written[place : starts[first]] or " ",
            "\0" * opens + " ".join(said).strip(),
        ]
        place = words.stops[stop - 1]
    first_part, *sentences = ("".join(pieces) + words.written[place:]).split("\0")
    return first_part + "".join(_FIRST_LETTER.sub(_capital, each, 1) for each in sentences)


def _capital(letter: re.Match[str]) -> str:
    return letter[0].upper()
