"""Numbers that are not prose: tables of figures, and the numbers of stanzas and paragraphs."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rhythmforest.coding.passages.cues import cues_of
from rhythmforest.coding.passages.spans import DASHES, QUOTES, STOPS, Omitted, words_of

ROMAN = "(?=[IVXLC])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
NUMERAL = f"(?:[0-9]{{1,3}}|{ROMAN})"

# Each pattern starts with a line break, which is quick to find.
_ROW_END = re.compile(r"\n(?:(?<=[0-9%|€$]\n)|(?<=[0-9%][)*]\n)|(?<=[0-9] [a-z]{2}\n))")
_ROW_START = re.compile(r"\n[0-9][0-9.,]*+[ \t|]++[0-9].*(?<=[^\W\d])(?=\n)")  # 1990 12,5 Lisboa
_NUMBERED = re.compile(
    rf"\n\n(?=[0-9IVXLC(\[])(?:([(\[]?{NUMERAL}[.)\]]?)\n(?=.)|(([0-9]{{1,3}})[.)]?)[ \t]+(?=\D))"
)
_FIGURE = re.compile(r"[0-9]+(?:[.,:/][0-9]+)*")
_LONGEST_ROW, _LONGEST_LABEL = 300, 5  # characters; words
_FEWEST_IN_SERIES = 3


class _Row(NamedTuple):
    start: int
    stop: int
    figures: int


def find_tables(text: str, language: str) -> Iterator[Omitted]:
    """Runs of lines that hold figures and little else, with their column headings."""
    common = cues_of(language).signature.common
    table: list[_Row] = []
    stops = {end.start() for end in _ROW_END.finditer(text + "\n")}
    stops |= {row.end() - 1 for row in _ROW_START.finditer(f"\n{text}\n")}
    for stop in sorted(stops):
        start = text.rfind("\n", 0, stop) + 1
        if not (figures := _figures_in_row(text[start:stop], common)):
            continue
        # Where each cell is a paragraph, a row's label stands between its figures and the last.
        if table and not _is_label(text[table[-1].stop : start]):
            yield from _as_table(text, table)
            table = []
        table.append(_Row(start, stop, figures))
    yield from _as_table(text, table)


def find_numbering(text: str) -> Iterator[Omitted]:
    """A number on a stanza's first line, or one of a series that opens paragraphs."""
    inline = []
    for match in _NUMBERED.finditer("\n\n" + text):
        if match[1]:
            yield Omitted(match.start(), match.start() + len(match[1]), "stanza_number")
        elif not text[match.end() - 2].islower():
            inline.append(match)
    for _, run in groupby(enumerate(inline), lambda item: int(item[1][3]) - item[0]):
        if len(series := [match for _, match in run]) >= _FEWEST_IN_SERIES:
            for match in series:
                yield Omitted(match.start(), match.start() + len(match[2]), "stanza_number")


def _figures_in_row(line: str, common: frozenset[str]) -> int:
    """How many figures a row of a table has; 0 if the line is not one."""
    if len(line) > _LONGEST_ROW or (line[0] in DASHES + QUOTES and not line[1:2].isdigit()):
        return 0
    figures, words = len(_FIGURE.findall(line)), words_of(line)
    is_ruled = "\t" in line or "|" in line or "...." in line or "   " in line
    grammar = sum(word in common for word in words)
    is_running_text = grammar > 1 + figures / 4 or line.count(", ") > 1 or len(words) > figures + 3
    is_running_text |= figures == 1 and grammar > 0 and words[-1] in common  # Nasceu em 1920
    return figures if is_ruled or not is_running_text else 0


def _is_label(gap: str) -> bool:
    return (
        len(gap) < _LONGEST_ROW
        and len(words_of(gap)) <= _LONGEST_LABEL
        and not gap.rstrip().endswith(tuple(STOPS + ",;"))
    )


def _as_table(text: str, rows: list[_Row]) -> Iterator[Omitted]:
    figures = sum(row.figures for row in rows)
    if figures < (3 if len(rows) > 2 else 4 if len(rows) == 2 else 6):
        return
    start = rows[0].start
    # The column headings: a line above, or a paragraph each.
    while (above := _line_above(text, start)) is not None and _heads_columns(text[above:start]):
        start = above
    yield Omitted(start, rows[-1].stop, "table")


def _line_above(text: str, start: int) -> int | None:
    while start and text[start - 1] == "\n":
        start -= 1
    return text.rfind("\n", 0, start) + 1 if start else None


def _heads_columns(line: str) -> bool:
    words = words_of(line[:_LONGEST_ROW])
    if len(line) > _LONGEST_ROW or line.rstrip()[-1:] in STOPS + ",;:" + QUOTES:
        return False
    capitals = sum(word[0].isupper() for word in words)
    return "\t" in line or "|" in line or 2 * capitals >= len(words)
