"""Chapter headings, `FIM` and title pages that stand in plain paragraphs.

A newspaper's headline is prose. So a line is left out only if it names or numbers a division, or
if the text shows itself to be a book and the line is set as a title.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from rhythmforest.coding.passages.cues import HeadingCues, cues_of
from rhythmforest.coding.passages.figures import NUMERAL, ROMAN
from rhythmforest.coding.passages.spans import DASHES, QUOTES, STOPS, Omitted, any_of, words_of

_LONGEST_TITLE, _LONGEST_TITLE_PAGE = 100, 1500  # characters
# A text without headings is a book if it is this long and this many paragraphs open with a dash.
_BOOK_LENGTH, _BOOK_DASHES = 20_000, 0.05

_DASH = f"[{re.escape(DASHES)}]"
_CLOSING = re.escape(STOPS + ",;:")
_BARE_NUMBER = re.compile(rf"[(\[]?{NUMERAL}[.)\]ºª°]{{0,2}}|{_DASH}+ ?{NUMERAL} ?{_DASH}+")
_NUMBERED_TITLE = re.compile(
    rf"(?:{NUMERAL}(?: ?{_DASH}+ ?|[.)] )|[0-9]{{1,2}}(?:\.[0-9]{{1,2}})+\.? )(?=[^\W\d])"
)
_LIST_ITEM = re.compile(rf"[0-9]+(?:[.)]| ?{_DASH}) ")
_IN_CAPITALS = re.compile(rf"\n\n((?!{_DASH})[^\na-z]{{2,{_LONGEST_TITLE}}}+)(?=\n\n)")
_FIRST_CHARACTER = re.compile("\n\n(.)")
_SEPARATOR = re.compile(rf"^(?:[\s.:]|{_DASH})+")
_INITIAL = re.compile(r"[LCV]\. ")
_YEAR = re.compile(r"\b(?:1[5-9]|20)[0-9]{2}\b")
_PLACE_AND_YEAR = re.compile(rf"(?:\D+(?:,|{_DASH}) ?)?{_YEAR.pattern}\.?")
_ends_as_prose = re.compile(f"[{_CLOSING}][{QUOTES})]*$").search
_ends_sentence = re.compile(f"[{STOPS}][{QUOTES})]*$").search
_is_roman = re.compile(rf"{ROMAN}\.?").fullmatch
_opens_speech = re.compile(f"{_DASH}|[{QUOTES}]").match


class _Patterns(NamedTuple):
    candidate: re.Pattern[str]  # a paragraph's first line, if it may be a heading
    division: re.Pattern[str]  # Capítulo IV
    whole_line: re.Pattern[str]  # Prólogo, Fim do primeiro volume


def find_headings(text: str, language: str) -> list[Omitted]:
    """The spans of a text's headings, title page and colophon. They may overlap."""
    cues = cues_of(language).headings
    patterns = _patterns(cues)
    padded = f"\n\n{text}\n\n"  # so that a match starts where its paragraph does in the text
    named: list[Omitted] = []
    numbered: list[Omitted] = []
    for match in patterns.candidate.finditer(padded):
        start, line = match.start(), match[1]
        if heading := _named_heading(text, start, line, patterns):
            named += heading
        elif padded.startswith("\n\n", match.end()):
            numbered += _numbered_heading(text, start, line)
    has_chapters = named or any(_is_roman(text, start, stop) for start, stop, _ in numbered)
    if not has_chapters and not _is_long_with_dialogue(text):
        return [*_title_page(text, cues, is_book=False), *_without_lists(text, numbered)]
    in_capitals = [
        Omitted(match.start(), match.start() + len(match[1]), "heading")
        for match in _IN_CAPITALS.finditer(padded)
        if match[1].isupper() and _is_title(match[1]) and padded[match.start() - 1] != ":"
    ]
    opening = named[0].start if named else len(text)
    closing = named[-1].stop if named else 0
    return [
        *(span._replace(stop=min(span.stop, opening - 2)) for span in _title_page(text, cues)),
        *(span._replace(start=max(span.start, closing + 2)) for span in _colophon(text, cues)),
        *named,
        *numbered,
        *in_capitals,
    ]


@cache
def _patterns(cues: HeadingCues) -> _Patterns:
    divisions, ends, particles = any_of(cues.divisions), any_of(cues.ends), any_of(cues.particles)
    spelled = f"{any_of(cues.numbers - cues.particles)}(?:[ -]{any_of(cues.numbers)}){{0,3}}"
    number = rf"(?:[0-9]{{1,3}}(?:\.?[ºª°])?|{ROMAN}|{spelled})"
    division = rf"(?:{divisions} (?:{particles} )?{number}|{number} {divisions})(?!\w)"
    spaced_ends = {" ".join(end) for end in cues.ends}
    named = any_of(cues.sections | cues.ends | spaced_ends)
    closing = f"{ends}(?: {particles})+ (?:{division}|{divisions}|{named})"
    ornament = rf"(?:[*_ .]|{_DASH})*"
    # Most paragraphs are ruled out by their first letters, which is much quicker.
    words = cues.divisions | cues.numbers | cues.sections | cues.ends | spaced_ends
    beginnings = {case(word[:3]) for word in words for case in (str.capitalize, str.upper)}
    opening = (
        rf"[0-9(\[*_]|[IVXLC]+\b|{_DASH}[^\n]{{1,12}}{_DASH}\n|{any_of(cues.ends | beginnings)}"
    )
    return _Patterns(
        re.compile(rf"\n\n(?={opening})(.{{1,{_LONGEST_TITLE}}}+)(?=\n)"),
        re.compile(division, re.IGNORECASE),
        re.compile(f"{ornament}(?:the )?(?:{closing}|{named}){ornament}", re.IGNORECASE),
    )


def _named_heading(text: str, start: int, line: str, patterns: _Patterns) -> list[Omitted]:
    """`Prólogo`, `FIM`, or `Capítulo IV` with its title, on a paragraph's first line."""
    stop = start + len(line)
    whole = [Omitted(start, stop, "heading")]
    if patterns.whole_line.fullmatch(line):
        return whole if not line.islower() or stop == len(text) else []
    if not (label := patterns.division.match(line)):
        return []
    rest = line[label.end() :]
    title = _SEPARATOR.sub("", rest)
    if not title:
        return whole + _title_below(text, stop)
    if title[0].islower() or title[0] in ",;?!":
        return []
    stands_alone = not text[stop : stop + 2].strip()
    is_set_off = rest.lstrip()[0] in ":" + DASHES
    if title.isupper() or (stands_alone and (is_set_off or not _ends_as_prose(title))):
        return whole
    if label[0].isupper() and rest[0] == " ":  # the chapter's first words follow on its line
        return [Omitted(start, start + label.end(), "heading")]
    return []


def _numbered_heading(text: str, start: int, line: str) -> list[Omitted]:
    """`IV` or `4. Os tiros`, as a paragraph of its own."""
    stop = start + len(line)
    if _BARE_NUMBER.fullmatch(line):
        below = _title_below(text, stop)
        is_stanza = line.strip(".").isdigit() and not below
        return [Omitted(start, stop, "stanza_number" if is_stanza else "heading"), *below]
    if (number := _NUMBERED_TITLE.match(line)) and not _INITIAL.match(line):
        title = line[number.end() :]
        if title[0].isupper() and not _ends_as_prose(title):
            return [Omitted(start, stop, "heading")]
    return []


def _without_lists(text: str, numbered: list[Omitted]) -> list[Omitted]:
    """The numbered titles, less those that follow each other as a list's items do."""
    titles = [span for span in numbered if _LIST_ITEM.match(text, span.start)]
    pairs = (pair for pair in pairwise(titles) if pair[0].stop + 2 == pair[1].start)
    items = {span for pair in pairs for span in pair}
    return [span for span in numbered if span not in items]


def _title_below(text: str, stop: int) -> list[Omitted]:
    """A chapter's title, in the paragraph after its number."""
    title, _, rest = text[stop + 2 : stop + 2000].partition("\n\n")
    following = rest.partition("\n\n")[0]
    is_before_prose = len(following) > _LONGEST_TITLE or _ends_as_prose(following.rstrip(",;"))
    if (
        text.startswith("\n\n", stop)
        and _is_title(title)
        and is_before_prose
        and not following[0].islower()
    ):
        return [Omitted(stop + 2, stop + 2 + len(title), "heading")]
    return []


def _is_title(paragraph: str) -> bool:
    return (
        0 < len(paragraph) <= _LONGEST_TITLE
        and "\n" not in paragraph
        and not _opens_speech(paragraph)
        and not _ends_as_prose(paragraph)
    )


def _is_long_with_dialogue(text: str) -> bool:
    if len(text) < _BOOK_LENGTH:
        return False
    openings = "".join(_FIRST_CHARACTER.findall(text, 0, 10 * _BOOK_LENGTH))
    return sum(map(openings.count, DASHES)) > _BOOK_DASHES * len(openings)


def _title_page(text: str, cues: HeadingCues, is_book: bool = True) -> Iterator[Omitted]:
    """The lines before the first prose, if the text is a book or they name a publisher or year."""
    page = "\n\n".join(_display_lines(text[:_LONGEST_TITLE_PAGE].split("\n\n"), cues))
    lines = page.split("\n")
    if is_book or (len(lines) > 1 and any(_is_imprint(line, cues) for line in lines)):
        yield Omitted(0, len(page), "title_page")


def _colophon(text: str, cues: HeadingCues) -> Iterator[Omitted]:
    """The date and signature after a book's last prose."""
    lines = _display_lines(reversed(text[-_LONGEST_TITLE_PAGE:].split("\n\n")), cues)
    if _YEAR.search(page := "\n\n".join(lines)):
        yield Omitted(len(text) - len(page), len(text), "title_page")


def _display_lines(paragraphs: Iterable[str], cues: HeadingCues) -> list[str]:
    """The paragraphs before any prose, as far as the last that is a name, title or date."""
    seen: list[str] = []
    count = 0
    for paragraph in paragraphs:
        words = [word for word in words_of(paragraph) if word not in cues.particles]
        small = sum(word.islower() for word in words)
        is_dated = bool(_YEAR.search(paragraph)) and small <= 2 and len(paragraph) <= _LONGEST_TITLE
        is_display = is_dated or (not small and (len(words) > 1 or not _ends_as_prose(paragraph)))
        is_display &= not paragraph.endswith((*"?!…:", "...", "\u2029"))
        if _opens_speech(paragraph) or max(map(len, paragraph.split("\n"))) > _LONGEST_TITLE:
            break
        if not is_display and (_ends_sentence(paragraph) or "\n" in paragraph):
            break
        seen.append(paragraph)
        if is_display or _is_imprint(paragraph, cues):
            count = len(seen)
    else:
        return []  # no prose follows
    return seen[:count]


def _is_imprint(line: str, cues: HeadingCues) -> bool:
    words = words_of(line)
    if _PLACE_AND_YEAR.fullmatch(line):
        return all(word[0].isupper() or word in cues.particles for word in words)
    is_name = sum(word.islower() and word not in cues.particles for word in words) <= 1
    return "©" in line or (is_name and not cues.imprint.isdisjoint(map(str.lower, words)))
