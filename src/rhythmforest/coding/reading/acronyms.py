"""What is read by the names of its letters: most acronyms, and letters on their own."""

import re

from rhythmforest.coding.characters import LETTER, LOWER, UPPER, has_vowel
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.tokens import Reading

_CAPITALS = re.compile(f"([{UPPER}]{{2,}}+)('?s)?(?![{LETTER}]|'[{LETTER}])")
_SLASHED = re.compile(f"[A-Z](?:/[A-Z]){{1,5}}(?![{LETTER}0-9]|[-'][{LETTER}])")
_ONSET = "(?:[pbtdcgf]r|[pbcgf]l|[clnpts]h|[^aeiou])"
_SAYABLE = re.compile(
    rf"""
    (?:s?{_ONSET})? [aeiouy]+
    (?: (?:[lmnrsxz]?s?{_ONSET} | [cp]t | gn | ck | ([^aeiou])\1) [aeiouy]+ )*
    (?: [^aeiouh]s? | [lmnrs]t?[^aeiouh] | tt | [cst]h | ck )?
    """,
    re.VERBOSE,
)
# Three letters that could be said as a word, but are not: OAB, CEE, IRS, SME.
_AWKWARD = re.compile(r"[aeiou]{2}|.([aeiou])\1|[aeiou][^aeious][^aeiou]|s[^aeiou]")
_LONGEST = 6
_VOWEL_LETTER = re.compile(f"(?<=[{LOWER}]) [AEO](?![-'{LETTER}])")


def read_acronym(text: Context, start: int) -> Reading | None:
    """Capitals that are read letter by letter; None for those that are read as a word."""
    if (match := _SLASHED.match(text, start)) and match[0].strip("AO/"):  # S/A, but not O/A aluno
        return Reading(match.end(), match[0].replace("/", ""), "acronym")
    match = _CAPITALS.match(text, start)
    if match and _is_spelled(match[1].lower(), text, start, match.end()):
        return Reading(match.end(), match[1], "acronym")
    return None


def _is_spelled(word: str, text: Context, start: int, end: int) -> bool:
    if not has_vowel(word):  # PSST! but viva o PST!
        is_cried = text.startswith(("!", "…", ".."), end) or len(word) > 3
        is_named = text.previous_word(start).lower() in text.classes["article"]
        return is_named or not (is_cried and text.language.is_vowelless_interjection(word))
    if not word.isascii() or word in text.classes["acronym said as a word"]:
        return False
    is_word = word in text.language.known or word in text.classes["interjection"]
    if is_word and (text.amid_capitals(start, end) or text.has_clitic(end)):
        return False
    if word in text.classes["acronym said by letters"]:
        return True
    if len(word) == 2:  # o PE and Aracaju (SE), but fui EU
        is_named = text.previous_word(start).lower() in text.classes["article"]
        is_common = word in text.classes["grammar"] or word in text.classes["interjection"]
        return (
            is_named
            or not is_common
            or (word in text.classes["acronym in brackets"] and text[start - 1] in "(-/")
        )
    if is_word or len(word) > _LONGEST:
        return False
    return bool(len(word) == 3 and _AWKWARD.match(word)) or not _SAYABLE.fullmatch(word)


def read_letter(text: Context, start: int, letters: str) -> Reading | None:
    """A letter that stands for itself: raio X, vitamina A, A4."""
    end = start + 1
    if len(letters) > 1 or text[end] == "'":
        return None
    if has_vowel(letters.lower()):
        is_label = text[end].isdigit() or text.previous_word(start) in text.classes["lettered"]
        if letters not in "AEIOUY" or not is_label:
            return None
    return Reading(end, letters.upper(), "letter")


def is_before_label(text: Context, position: int) -> bool:
    """In `vitamina A`, the letter would pass for the article if it were read alone."""
    is_letter = _VOWEL_LETTER.match(text, position)
    return bool(is_letter) and text.previous_word(position) in text.classes["lettered"]
