"""Signs that are spoken; and web addresses and editors' marks in brackets, which are not."""

import re
import unicodedata

from rhythmforest.coding.characters import LETTER
from rhythmforest.coding.language import Language
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.tokens import Reading

_ADDRESS = re.compile(
    r"""
    (?: (?:https?|ftp)://|www\.|[\w.+-]{1,64}+@(?=[\w-]{1,64}\.\w)
      | [\w-]{2,64}+ (?:\.[\w-]{1,64}+){0,3} \.(?-i:com|org|net|gov|edu|pt|br)\b
    ) (?:\S*[\w/])?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MINUS = re.compile(r"(?<![^ (])-(?=[0-9][0-9,.]{0,8} ?(?:[°%]|ºC|gra[ud]|degree))")
# 1990-1995 and 2-1, but not a telephone number or a postcode.
_TO = re.compile(
    r"(?:(?<=\b[0-9])|(?<=\b[0-9]{2}))(?<![-—][0-9])(?<![-—][0-9]{2})[-—](?=[0-9]{1,2}\b(?![-—][0-9]))"
    r"|(?<=\b[12][0-9]{3})[-—](?=(?:1[0-9]|20)[0-9]{2}\b)"
)
_BY = re.compile("(?:(?<=[0-9])|(?<=[0-9] ))[xX](?= ?[0-9])")
_OTHER_SCRIPT = re.compile(f"[^\\W{LETTER}0-9_]+")

_EDITORS_MARK = re.compile(r"[(\[] ?(?P<sic>(?i:sic) ?)?(?:[.…?!] ?){1,8}[)\]]")
_ENDING = re.compile(f"(?<=[{LETTER}])\\(-?([{LETTER}]{{1,4}})\\)")
may_open_editors_mark = re.compile(r"[(\[](?:[.…?!]|$)").search


def read_address(text: Context, start: int) -> Reading | None:
    """An empty reading for the web or e-mail address at `start`, if there is one."""
    match = _ADDRESS.match(text, start)
    return Reading(match.end(), "", "web address", "skipped") if match else None


def read_operator(text: Context, start: int, language: Language) -> Reading | None:
    """The reading of a hyphen or an x that is a word because of the numbers around it."""
    for pattern, name in ((_MINUS, "minus"), (_TO, "to"), (_BY, "by")):
        if pattern.match(text, start):
            return Reading(start + 1, language.numbers.words[name], "sign")
    return None


def read_sign(text: Context, start: int, language: Language) -> Reading:
    """The name of any other character. One without a name is skipped."""
    sign = text[start]
    is_quotation_mark = sign == "=" and text.is_old and not text.next_word(start + 1).isdigit()
    if sign in language.signs and not is_quotation_mark:
        return Reading(start + 1, language.signs[sign], "sign")
    if parts := re.fullmatch("([1-9])⁄([2-9])", unicodedata.normalize("NFKC", sign)):
        words = language.numbers.fraction(int(parts[1]), int(parts[2]))
        return Reading(start + 1, words, "fraction")
    run = _OTHER_SCRIPT.match(text, start)
    return Reading(run.end() if run else start + 1, "", "unknown sign", "skipped")


def read_brackets(text: Context, start: int) -> Reading | None:
    """An empty reading for an editor's mark or an optional ending: [...], (?), livro(s)."""
    if match := _EDITORS_MARK.match(text, start):
        if match["sic"]:
            return Reading(match.end(), "sic", "editor's mark", "")
        # Where a new sentence plainly follows, the mark stands for the end of the last.
        if not text.surely_opens_sentence(text.what_follows(match.end())):
            return Reading(match.end(), "", "editor's mark", "skipped")
    match = _ENDING.match(text, start)
    if match and match[1].lower() in text.classes["optional ending"]:
        return Reading(match.end(), "", "optional ending", "skipped")
    return None
