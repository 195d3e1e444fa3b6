"""Direct speech, as dashes and quotation marks set it off, and keeping it or the narration."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.passages.cues import DialogueCues, cues_of
from rhythmforest.coding.passages.spans import DASHES, STOPS, Span, words_of
from rhythmforest.coding.passages.speakers import find_labels
from rhythmforest.coding.passages.turns import DASH, opens_aside, speech_in_turn
from rhythmforest.coding.symbols.prosody import END, FIRST, STRESSED, Symbols

_MOST_QUOTED_PARAGRAPHS = 30
_SHORTEST_SPEECH = 12  # words of a quotation that nothing else shows to be speech

# A paragraph that goes on in lower case is the same paragraph.
_PARAGRAPH_END = re.compile(r"\n[^\S\n]*+\n\s*+(?![a-zß-ÿ])")
_SENTENCE_END = re.compile("\u2029+")
_OPENING_DASH = re.compile(rf"\s*[{re.escape(DASHES)}]+(?![0-9])")
_INNER_DASH = re.compile(rf"[:{STOPS}]\s*({DASH})\s*")
# A single quotation mark counts only where it cannot be an apostrophe.
_QUOTE = re.compile(
    r"""["«»“”„\x93\x94‘'’](?:(?<![‘'’])|(?<=[‘'])(?<![\w,.?!].)(?=[A-ZÀ-Þ])|(?<=[,.?!…]['’])(?!\w))"""
)

PASSAGES = ("all", "narration", "dialogue")


def find_dialogue(text: str, language: str) -> NDArray[np.intp]:
    """The start and stop of each stretch of speech, in order; shape (stretches, 2).

    The narrator's `disse ele` within a speech is no part of it.
    """
    cues = cues_of(language).dialogue
    paragraphs = list(_paragraphs(text))
    # A name may be a paragraph of its own.
    after_labels = {at: label[1] for label in find_labels(text, language) for at in label}
    spans: list[Span] = []
    quoted_until = -1
    for number, (start, stop) in enumerate(paragraphs):
        if dash := _OPENING_DASH.match(text, start, stop):
            spans += speech_in_turn(text, dash.end(), stop, cues)
            continue
        if start in after_labels:
            spans += speech_in_turn(text, min(after_labels[start], stop), stop, cues)
            continue
        is_open = number <= quoted_until
        quotations, stays_open = _quotations(text, start, stop, is_open)
        speeches = [span for span in quotations if _is_speech(text, (start, stop), span, cues)]
        turn = _inner_turn(text, start, stop, speeches, cues)
        for first, last in speeches:
            if first < turn:
                spans += speech_in_turn(text, first, min(last, turn), cues)
        if turn < stop:
            spans += speech_in_turn(text, turn, stop, cues)
        if stays_open and not is_open and speeches[-1:] == quotations[-1:]:
            quoted_until = _closing_paragraph(text, paragraphs, number)
    return np.fromiter(chain.from_iterable(spans), np.intp).reshape(-1, 2)


def _paragraphs(text: str) -> Iterator[Span]:
    start = 0
    for end in (_PARAGRAPH_END if _PARAGRAPH_END.search(text) else _SENTENCE_END).finditer(text):
        yield start, end.start()
        start = end.end()
    yield start, len(text)


def _opens(text: str, mark: int) -> bool:
    """Whether a quotation mark opens a quotation."""
    if text[mark] in "\"'":
        before = text[mark - 1 : mark] if mark else " "
        after = text[mark + 1 : mark + 2]
        return (before.isspace() or before in "([:" + DASHES) and bool(after.strip(" \n,;"))
    return text[mark] in "«“„‘\x93"


def _quotations(text: str, start: int, stop: int, is_open: bool) -> tuple[list[Span], bool]:
    """A paragraph's outermost quotations, without their marks, and whether the last stays open."""
    found = []
    depth, first = int(is_open), start
    for mark in _QUOTE.finditer(text, start, stop):
        # A quotation of several paragraphs may repeat either mark at the start of each.
        if mark.start() == start:
            depth, first = 1, mark.end()
        elif _opens(text, mark.start()):
            first = first if depth else mark.end()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                found.append((first, mark.start()))
    return found + [(first, stop)] * bool(depth), bool(depth)


def _closing_paragraph(text: str, paragraphs: list[Span], opening: int) -> int:
    """The paragraph in which an open quotation is closed; `opening` if it never is."""
    for number in range(opening + 1, min(len(paragraphs), opening + _MOST_QUOTED_PARAGRAPHS)):
        start, stop = paragraphs[number]
        if _QUOTE.match(text, start):
            break
        if not _quotations(text, start, stop, is_open=True)[1]:
            return number
    return opening


def _is_speech(text: str, paragraph: Span, quotation: Span, cues: DialogueCues) -> bool:
    """Whether a quotation is an utterance, rather than a title or a few words in a sentence."""
    (start, stop), (first, last) = paragraph, quotation
    before = text[max(start, first - 40) : max(start, first - 1)].rstrip(" \n" + DASHES)
    quoted, after = text[first:last].strip(), text[last + 1 : min(stop, last + 80)]
    if not quoted:
        return False
    if before.endswith(":") or quoted[-1] in "?!…":
        return True
    is_reported = not cues.saying.isdisjoint(words_of(after)[: 4 if cues.subject_first else 1])
    if not before or before[-1] in STOPS:
        return (
            quoted[-1] in STOPS + ","
            or after.lstrip()[:1] in STOPS
            or is_reported
            or _is_long(quoted)
        )
    if before[-1] in ",;" and (quoted[0].isupper() or quoted[-1] in STOPS):
        return not cues.saying.isdisjoint(words_of(before))
    return quoted[0].isupper() and _is_long(quoted)


def _is_long(quoted: str) -> bool:
    return quoted.count(" ") + quoted.count("\n") + 1 >= _SHORTEST_SPEECH


def _inner_turn(text: str, start: int, stop: int, speeches: list[Span], cues: DialogueCues) -> int:
    """Where a speech starts with a dash amid narration; `stop` if none does."""
    bounds = [bound for speech in speeches for bound in speech]
    for match in _INNER_DASH.finditer(text, start, stop):
        if match.end() == stop or bisect_right(bounds, match.start()) % 2:
            continue
        is_announced = match[0][0] == ":"
        if text[match.end()].isupper() and (
            is_announced or not opens_aside(text, match.end(), stop, cues)
        ):
            return match.end()
    return stop


def kept(symbols: Symbols, dialogue: NDArray[np.bool_], passage: str) -> NDArray[np.bool_]:
    """Which symbols belong to the passage. `dialogue` has a flag for each symbol.

    A prosodic word goes whole with its stressed syllable, and a sentence that keeps a word keeps
    its end, so what is kept is admissible.
    """
    if passage == "all":
        return np.ones(len(symbols), bool)
    ends = symbols == END
    is_wanted = dialogue[symbols & STRESSED > 0] == (passage == "dialogue")
    prosodic_word = np.cumsum(symbols & FIRST > 0) - 1
    keep: NDArray[np.bool_] = is_wanted[prosodic_word] & ~ends
    keep[ends] = np.diff(np.cumsum(keep)[ends], prepend=0) > 0
    return keep
