"""The form of every text: a blank line ends a paragraph, and a line break inside one does not.

`MARKED_END` stands where the file itself ends a sentence or an utterance.

In plain text or on a printed page, a line ends its paragraph unless it was wrapped or is verse.
Lines that plainly stop in the middle of a sentence show the width of the wrapping around them, so
a text may mix several widths.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median, median_low
from typing import NamedTuple

MARKED_END = "\u2029"
_MOST_MARKED_LINES = 40  # in one paragraph
_SPACES = " \t\u00a0"
_BLANK = _SPACES + "\n"
_STOPS = ".!?…;:"
_OTHER_LINE_BREAK = re.compile("[\r\v\f\u2028](?:(?<=\r)\n)?")

# The text, and whether it stands apart: after more than the usual gap, as a stanza does.
_Paragraph = tuple[str, bool]

_LONGEST_VERSE = 64  # characters
_LONGEST_PRINTED_LINE = 200
_NEARBY = 30  # lines on either side
_SLACK = 1.08  # Lines of proportional type differ this much in their number of characters.

# No sentence ends in one of these, in Portuguese, Spanish or English.
_LEANING_WORDS = frozenset(
    """o a os as um uma de do da dos das em no na nos nas ao aos à às por pelo pela com para e ou
    que mas el la los las un una del al en con y the an of and to with
    D. S. Dr. Dra. Sr. Sra. Snr. Prof. Mr. Mrs. dr. sr. sra.""".split()  # noqa: SIM905
)
_FIRST_LETTER = re.compile(r"(?![a-z]\) )[\W_]{0,4}+(\w)")  # "a) " opens an item of a list.
_CLOSERS = "\"'”’»)]_* "
_SENTENCE_ENDS = (".", "!", "?", "…", "\x85")
_DASHES = ("-", "–", "—", "―", "\x97")


class TextLine(NamedTuple):
    """A line's trimmed text and its measures, in characters."""

    text: str
    indent: float
    right: float  # Where it ends, indent included.
    first_word: float  # The width of its first word.
    blanks: int  # The blank lines before it. A gap on a printed page counts as one.


def plain_paragraphs(text: str) -> str:
    """A plain text with a blank line after each paragraph, whether it was wrapped or not."""
    if MARKED_END in text:
        return MARKED_END.join(map(plain_paragraphs, text.split(MARKED_END)))
    text = _OTHER_LINE_BREAK.sub("\n", text)
    if "\n" not in text:
        return text.strip(_SPACES)
    rows = _filled(text.split("\n"))
    return _rejoined(_grouped([typed_line(row, blanks) for row, blanks in rows]))


def marked_paragraphs(text: str) -> str:
    """A text whose markup gave the paragraphs, with those that are only lines rejoined."""
    paragraphs = []
    for block, blanks in _filled(text.split("\n\n")):
        apart = blanks > 0 or block[0] == "\n"
        if "\n" not in block:
            paragraphs.append((block.strip(_SPACES), apart))
            continue
        rows = [row for row, _ in _filled(block.split("\n"))]
        # Some files part their paragraphs with line breaks, or tag them as lines of verse.
        if len(rows) > _MOST_MARKED_LINES or max(map(len, rows)) > _LONGEST_PRINTED_LINE:
            paragraphs += _grouped([typed_line(row, 0) for row in rows])
        else:
            paragraphs.append(("\n".join(row.strip(_SPACES) for row in rows), apart))
    return _rejoined(paragraphs)


def printed_paragraphs(lines: list[TextLine]) -> str:
    """The lines of a printed book, with a blank line after each paragraph."""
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
    starts = [*_Layout(lines).paragraph_starts(), len(lines)] if lines else []
    return [
        ("\n".join(line.text for line in lines[start:stop]), lines[start].blanks > 1)
        for start, stop in pairwise(starts)
    ]


def _rejoined(paragraphs: list[_Paragraph]) -> str:
    """The text, with "paragraphs" that are only printed lines or verses put together again."""
    paragraphs = _regrouped(paragraphs, _LONGEST_PRINTED_LINE, _as_printed_lines)
    paragraphs = _regrouped(paragraphs, _LONGEST_VERSE, _as_verses)
    return "\n\n".join([text for text, _ in paragraphs]).removesuffix(MARKED_END)


def _regrouped(
    paragraphs: list[_Paragraph],
    longest: int,
    as_lines: Callable[[list[_Paragraph]], list[TextLine]],
) -> list[_Paragraph]:
    """Group anew each run of one-line paragraphs that `as_lines` takes for lines."""
    result = []
    for is_line, group in groupby(paragraphs, lambda p: len(p[0]) <= longest and "\n" not in p[0]):
        run = list(group)
        breaks_off = is_line and len(run) > 2 and sum(t[-1] not in _STOPS for t, _ in run) > 1
        result += _grouped(lines) if breaks_off and (lines := as_lines(run)) else run
    return result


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


def typed_line(line: str, blanks: int) -> TextLine:
    """The measures of a line in which every character is as wide as the others."""
    line = line.expandtabs(4).rstrip(" \u00a0")
    text = line.lstrip(" \u00a0")
    return TextLine(text, len(line) - len(text), len(line), len(text.partition(" ")[0]), blanks)


def runs_on(line: str, following: str) -> bool:
    """Whether the words alone show that the sentence goes on in the following line."""
    first = _FIRST_LETTER.match(following)
    return (
        bool(first and first[1].islower())
        or line.rpartition(" ")[2] in _LEANING_WORDS
        or (line.endswith(("-", "\u00ad")) and line[-2:-1].isalpha())
    )


def ends_sentence(line: str) -> bool:
    """Whether a line ends in a stop, before any closing quotes or brackets."""
    return line.rstrip(_CLOSERS).endswith(_SENTENCE_ENDS)


class _Layout:
    """A text's lines, and which breaks end a paragraph. Break `i` is the one after line `i`."""

    def __init__(self, lines: Sequence[TextLine]) -> None:
        self.lines = lines
        pairs = list(pairwise(lines))
        self.inner = [i for i, (_, after) in enumerate(pairs) if not after.blanks]
        self.running = {i for i in self.inner if runs_on(lines[i].text, lines[i + 1].text)}
        self.wraps = list(filter(self._shows_the_width, sorted(self.running)))
        # Where each line would end if the next word were put on it.
        self.reach = [line.right + 1 + after.first_word for line, after in pairs]
        unfinished = sum(i in self.running or lines[i].text[-1] in ",;" for i in self.inner)
        self.often_runs_on = unfinished >= 0.15 * len(self.inner)

    def paragraph_starts(self) -> Iterator[int]:
        """The index of each paragraph's first line."""
        judge = self._ends_in_a_scrap if self._is_scrap() else self._ends_in_prose
        gaps = [i for i, line in enumerate(self.lines) if line.blanks and i]
        for start, stop in pairwise([0, *gaps, len(self.lines)]):
            doubtful = {i for i in range(start, stop - 1) if i not in self.running}
            ends = set(filter(judge, doubtful - self._verse_breaks(range(start, stop))))
            # Between two gaps with several paragraphs, speech or a heading is one more.
            if ends:
                headed = {i for i in doubtful if i + 1 in ends and self._opens_heading(i)}
                ends |= headed | set(filter(self._opens_speech, doubtful))
            yield from [start, *sorted(i + 1 for i in ends)]

    def _shows_the_width(self, i: int) -> bool:
        """Whether a line that runs on was wrapped, and is no list item or paragraph cut in two."""
        line = self.lines[i]
        neighbours = (self.lines[j].right for j in (i - 1, i + 1) if j in self.running)
        return not line.text.endswith((";", ":")) and (
            line.right <= _LONGEST_PRINTED_LINE
            or any(abs(right - line.right) < 0.1 * right for right in neighbours)
        )

    def _is_scrap(self) -> bool:
        """Whether the text has too few line breaks to show how it is laid out."""
        return not self.wraps and sum(self.lines[i].text.count(" ") > 1 for i in self.inner) < 2

    def _ends_in_a_scrap(self, i: int) -> bool:
        line, after = self.lines[i], self.lines[i + 1]
        is_too_long = line.right > 2 * _LONGEST_VERSE
        return is_too_long or after.right > max(self.reach[i], 60) or self._opens_speech(i)

    def _ends_in_prose(self, i: int) -> bool:
        wraps = self.wraps[
            bisect_left(self.wraps, i - _NEARBY) : bisect_left(self.wraps, i + _NEARBY)
        ]
        return not wraps or not self._is_full(i, wraps) or self._is_indented(i + 1, wraps)

    def _is_full(self, i: int, wraps: list[int]) -> bool:
        """Whether the line had no room for the next word, judging by the wraps near it."""
        right, reach = self.lines[i].right, self.reach[i]
        rights, reaches = [self.lines[j].right for j in wraps], [self.reach[j] for j in wraps]
        if right > _SLACK * max(reaches):
            return False
        if len(wraps) >= 12 and max(rights) < min(reaches):  # One exact width fits them all.
            return reach > max(rights)
        if _SLACK * reach >= median_low(rights):
            return True
        # Where lines are broken unevenly, a short one that ends no sentence is wrapped too.
        often = 4 * len(wraps) >= min(2 * _NEARBY, len(self.inner))
        return often and _SLACK * reach >= min(reaches) and not ends_sentence(self.lines[i].text)

    def _is_indented(self, i: int, wraps: list[int]) -> bool:
        """Whether a line is indented as a first line is, and not as part of a quotation."""
        before, indent = self.lines[i - 1], self.lines[i].indent
        if indent < 1.5 or indent < 1.5 + median_low(self.lines[j + 1].indent for j in wraps):
            return False
        after = self.lines[min(i + 1, len(self.lines) - 1)]
        others = min(before.indent, indent if after.blanks else after.indent)
        return indent >= others + 1.5 or ends_sentence(before.text)

    def _opens_speech(self, i: int) -> bool:
        line = self.lines[i].text
        return self.lines[i + 1].text.startswith(_DASHES) and (
            ends_sentence(line) or line.endswith(":")
        )

    def _opens_heading(self, i: int) -> bool:
        return ends_sentence(self.lines[i].text) and self.lines[i + 1].text[-1].isalnum()

    def _verse_breaks(self, block: range) -> set[int]:
        """The breaks between verses, among lines with no gap between them."""
        found: set[int] = set()
        for short, group in groupby(block, lambda i: len(self.lines[i].text) <= _LONGEST_VERSE):
            run = list(group)
            if short and len(run) > 1 and self._is_verse(run, alone=len(run) == len(block)):
                found.update(run[:-1])
        return found

    def _is_verse(self, run: list[int], alone: bool) -> bool:
        """Whether short lines are verse: sentences often cross breaks well short of the margin."""
        lines, breaks = self.lines, run[:-1]
        margin = 0.85 * max(lines[i].right for i in run)
        by_choice = sum(
            self.reach[i] < margin if i in self.running else lines[i].text.endswith(",")
            for i in breaks
        )
        if 5 * by_choice >= len(breaks) and (alone or len(run) > 2):
            return True
        # A stanza may show no such sign, if it stands alone in a text that does.
        dashes = sum(lines[i].text.startswith(_DASHES) for i in run)
        wraps = sum(i in self.running for i in breaks)
        return alone and self.often_runs_on and 3 * max(dashes, wraps) < len(run)
