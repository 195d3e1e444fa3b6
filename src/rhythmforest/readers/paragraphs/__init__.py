"""The form of every text: a blank line ends a paragraph, and a line break inside one does not.

`MARKED_END` stands where the file itself ends a sentence or an utterance.
"""

import re
from collections.abc import Callable
from itertools import pairwise
from statistics import median

from rhythmforest.readers.paragraphs.lines import (
    LONGEST_PRINTED_LINE,
    LONGEST_VERSE,
    TextLine,
    ends_sentence,
    paragraph_ends,
    runs_on,
    typed_line,
)

MARKED_END = "\u2029"
_MOST_MARKED_LINES = 40  # in one paragraph
_SPACES = " \t\u00a0"
_BLANK = _SPACES + "\n"
_STOPS = ".!?…;:"
_OTHER_LINE_BREAKS = ("\r\n", "\r", "\v", "\f", "\u2028")

# The text, and whether it stands apart: after more than the usual gap, as a stanza does.
_Paragraph = tuple[str, bool]


def plain_paragraphs(text: str) -> str:
    """A plain text in this form. It may be wrapped, have a paragraph on each line, or be verse."""
    if MARKED_END in text:
        return MARKED_END.join(map(plain_paragraphs, text.split(MARKED_END)))
    for line_break in _OTHER_LINE_BREAKS:
        text = text.replace(line_break, "\n") if line_break[0] in text else text
    if "\n" not in text:
        return text.strip(_SPACES)
    rows = _filled(text.split("\n"))
    return _rejoined(_grouped([typed_line(row, blanks) for row, blanks in rows]))


def marked_paragraphs(text: str) -> str:
    """A text in this form, given one with a blank line wherever its markup ends a paragraph."""
    paragraphs = []
    for block, blanks in _filled(text.split("\n\n")):
        apart = blanks > 0 or block[0] == "\n"
        if "\n" not in block:
            paragraphs.append((block.strip(_SPACES), apart))
            continue
        rows = [row for row, _ in _filled(block.split("\n"))]
        # Some files part their paragraphs with line breaks, or tag them as lines of verse.
        if len(rows) > _MOST_MARKED_LINES or max(map(len, rows)) > LONGEST_PRINTED_LINE:
            paragraphs += _grouped([typed_line(row, 0) for row in rows])
        else:
            paragraphs.append(("\n".join(row.strip(_SPACES) for row in rows), apart))
    return _rejoined(paragraphs)


def printed_paragraphs(lines: list[TextLine]) -> str:
    """The lines of a printed book, as a text in this form."""
    return "\n\n".join(text for text, _ in _grouped(lines))


def _filled(pieces: list[str]) -> list[tuple[str, int]]:
    """The pieces that are not blank, each with the number of blank ones before it."""
    filled, blanks = [], 0
    for piece in pieces:
        if piece.strip(_BLANK):
            filled.append((piece, blanks))
            blanks = 0
        else:
            blanks += 1
    return filled


def _grouped(lines: list[TextLine]) -> list[_Paragraph]:
    if not lines:
        return []
    starts = [0, *(i + 1 for i, end in enumerate(paragraph_ends(lines)) if end), len(lines)]
    return [
        ("\n".join(line.text for line in lines[start:stop]), lines[start].blanks > 1)
        for start, stop in pairwise(starts)
    ]


def _rejoined(paragraphs: list[_Paragraph]) -> str:
    """The text, with "paragraphs" that are only printed lines or verses put together again."""
    paragraphs = _regrouped(paragraphs, LONGEST_PRINTED_LINE, _as_printed_lines)
    paragraphs = _regrouped(paragraphs, LONGEST_VERSE, _as_verses)
    return "\n\n".join([text for text, _ in paragraphs]).removesuffix(MARKED_END)


def _regrouped(
    paragraphs: list[_Paragraph],
    longest: int,
    as_lines: Callable[[list[_Paragraph]], list[TextLine]],
) -> list[_Paragraph]:
    """Group anew each run of one-line paragraphs that `as_lines` takes for lines."""
    # A letter for each paragraph: b for a line that breaks off, l for another line, p for the rest.
    kinds = "".join(
        [
            "p" if len(text) > longest or "\n" in text else "l" if text[-1] in _STOPS else "b"
            for text, _ in paragraphs
        ]
    )
    result, position = [], 0
    for match in re.finditer("[bl]{3,}", kinds):
        run = paragraphs[match.start() : match.end()]
        if match[0].count("b") > 1 and (lines := as_lines(run)):
            result += paragraphs[position : match.start()] + _grouped(lines)
            position = match.end()
    return result + paragraphs[position:]


def _as_printed_lines(run: list[_Paragraph]) -> list[TextLine]:
    """The run as lines, if many break off in mid-sentence at about one width; else nothing."""
    widths = [
        len(line)
        for (line, _), (after, _) in pairwise(run)
        if line[-1] not in _STOPS and runs_on(line, after)
    ]
    width = median(widths) if widths else 0
    regular = sum(abs(each - width) <= 0.15 * width for each in widths)
    if regular < max(2, len(run) / 5):
        return []
    lines = [typed_line(run[0][0], 0)]
    for (before, _), (text, apart) in pairwise(run):
        # A gap after a full line, in mid-sentence, is only the end of a page.
        goes_on = len(before) > 0.8 * width and not ends_sentence(before)
        lines.append(typed_line(text, apart and not goes_on))
    return lines


def _as_verses(run: list[_Paragraph]) -> list[TextLine]:
    """The run as lines, if many end in a comma; else nothing."""
    if sum(text.endswith(",") for text, _ in run) < max(3, len(run) / 5):
        return []
    return [typed_line(text, apart) for text, apart in run]
