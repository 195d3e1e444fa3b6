"""A rough division into sentences, and a quick test of which may be foreign.

Nearly every sentence shows its language by a few common words. Counting those with numpy, without
making a string of any word, leaves few sentences to be weighed word by word.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from rhythmforest.coding.passages.cues import cues_of, signatures
from rhythmforest.coding.passages.spans import STOPS

_BLOCK = 1 << 16  # characters at a time, which fit in the processor's cache
_FEWEST_WITHOUT_VOTES = 4  # words; fewer cannot show a language by their spelling alone
_OWN_VOTE, _FOREIGN_VOTE = 1, -5

# Each character becomes one byte: a small letter with a bit for any accent, or one of these.
_OTHER, _HYPHEN, _SPACE, _LINE, _BREAK, _STOP, _ACCENT, _SILENT = range(8)
_OTHER_LETTER, _ACCENTED = ord("~"), 0x80
_IS_CONSONANT = np.isin(np.arange(256), list(b"bcdfghjklmnpqrstvwxz"))
_ET_AL = np.array([*b"et", _SPACE, *b"al"], np.uint8)[:, None]
_LAST_CLASSIFIED = 0x3100
_KEY_BYTES, _SLOT_BITS = 8, 20
_LETTER_BITS = np.uint64(0x4040404040404040)  # set in every letter's byte, and in no other
_SCATTER = np.uint64(0x9E3779B97F4A7C15)


def find_suspects(text: str, language: str) -> tuple[NDArray[np.intp], list[int]]:
    """The bounds of the sentences, and the indices of those that are not plainly in the language.

    Sentence i is `text[bounds[i] : bounds[i + 1]]`. Every bound lies at white space.
    """
    bounds, suspect = [np.zeros(1, np.intp)], [np.zeros(0, bool)]
    for start, block in _blocks(text):
        letters, places = _letters(block)
        ends = _sentence_ends(letters)
        starts = _word_starts(letters)
        votes = _votes(language).take(_slots(letters, starts))
        hyphenated = (letters.take(starts - 1) == _HYPHEN).nonzero()[0]
        votes[hyphenated[letters[starts[hyphenated] - 2] > _SILENT]] = 0  # fazê-lo
        words_before = np.concatenate([[0], starts.searchsorted(ends)])
        votes_before = np.concatenate([[0], votes.cumsum()])[words_before]
        lead, words = votes_before[1:] - votes_before[:-1], words_before[1:] - words_before[:-1]
        suspect.append(
            ((lead < 0) & (words > 1)) | ((lead == 0) & (words >= _FEWEST_WITHOUT_VOTES))
        )
        bounds.append(start + (ends if places is None else places[ends]))
    return np.concatenate(bounds), np.concatenate(suspect).nonzero()[0].tolist()


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    start = 0
    while start < len(text):
        stop = text.find("\n\n", start + _BLOCK)
        stop = len(text) if stop < 0 else stop
        yield start, text[start:stop]
        start = stop


def _letters(text: str) -> tuple[NDArray[np.uint8], NDArray[np.intp] | None]:
    """The characters' bytes, then padding; and their places, if any character was dropped."""
    padded = (text + " " * _KEY_BYTES).encode("utf-32-le", "surrogatepass")
    letters = _classes().take(np.frombuffer(padded, np.uint32), mode="clip")
    is_dropped = (letters == _ACCENT) | (letters == _SILENT)
    if not is_dropped.any():
        return letters, None
    letters[:-1][(letters[1:] == _ACCENT) & (letters[:-1] > _SILENT)] |= _ACCENTED
    places = np.flatnonzero(~is_dropped)
    return letters[places], places


def _sentence_ends(letters: NDArray[np.uint8]) -> NDArray[np.intp]:
    """The white space after each stop and its closing marks, each break, and the end."""
    size = len(letters) - _KEY_BYTES
    marks = (letters - np.uint8(_LINE) <= _STOP - _LINE).nonzero()[0]
    kinds = letters[marks]
    lines, breaks, stops = (marks[kinds == kind] for kind in (_LINE, _BREAK, _STOP))
    after = stops[~_ends_abbreviation(letters, stops)] + 1
    for _ in range(3):
        after += letters[after] == _OTHER
    after = after[(letters[after] == _SPACE) | (letters[after] == _LINE)]
    ends = np.sort(np.concatenate([after, breaks, lines[letters[lines + 1] == _LINE], [size]]))
    return ends[ends > np.concatenate([[0], ends[:-1]])]


def _ends_abbreviation(letters: NDArray[np.uint8], stops: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Whether each stop follows an initial, a title of two consonants (Dr.), or `et al`."""
    before = letters[stops - np.arange(5, 0, -1)[:, None]]  # a row for each of five places
    is_space = (before == _SPACE) | (before == _LINE)
    is_initial = is_space[-2] & (before[-1] > _SILENT) & (before[-1] < _ACCENTED)
    is_title = is_space[-3] & _IS_CONSONANT[before[-2:]].all(axis=0)
    found: NDArray[np.bool_] = is_initial | is_title | (before == _ET_AL).all(axis=0)
    return found


def _word_starts(letters: NDArray[np.uint8]) -> NDArray[np.intp]:
    is_letter = np.concatenate([[False], letters > _SILENT])
    return (is_letter[1:] > is_letter[:-1]).nonzero()[0]


def _slots(letters: NDArray[np.uint8], starts: NDArray[np.intp]) -> NDArray[np.int64]:
    """A hash of each word's first eight letters."""
    windows = np.ndarray(len(letters) - _KEY_BYTES + 1, "<u8", letters, strides=(1,))
    keys = windows[starts]
    gaps = ~keys & _LETTER_BITS
    # The bits below the first gap; the shift drops the gap's own byte.
    keys &= ((gaps - np.uint64(1)) & ~gaps) >> np.uint64(6)
    slots: NDArray[np.int64] = ((keys * _SCATTER) >> np.uint64(64 - _SLOT_BITS)).view(np.int64)
    return slots


@cache
def _votes(language: str) -> NDArray[np.int8]:
    votes = np.zeros(1 << _SLOT_BITS, np.int8)
    foreign = frozenset().union(*(signature.common for signature in signatures()))
    own = cues_of(language).signature.common
    for words, vote in (foreign, _FOREIGN_VOTE), (own, _OWN_VOTE):
        letters, _ = _letters(" ".join(filter(str.isalpha, words)))
        votes[_slots(letters, _word_starts(letters))] = vote
    return votes


@cache
def _classes() -> NDArray[np.uint8]:
    classes = np.array([_class_of(chr(point)) for point in range(_LAST_CLASSIFIED)], np.uint8)
    return np.append(classes, np.uint8(_OTHER_LETTER))


def _class_of(character: str) -> int:
    if character.isalpha():
        parts = unicodedata.normalize("NFD", character.lower())
        plain = ord(parts[0]) if parts[0].isascii() else _OTHER_LETTER
        return plain | _ACCENTED * (len(parts) > 1)
    if character == "\u2029":
        return _BREAK
    if character in "-‐‑":
        return _HYPHEN
    if character in STOPS:
        return _STOP
    if character.isspace():
        return _LINE if character == "\n" else _SPACE
    return {"Mn": _ACCENT, "Cf": _SILENT}.get(unicodedata.category(character), _OTHER)
