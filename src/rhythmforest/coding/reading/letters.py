"""Letters that are not read as a word: acronyms, letters on their own, and Roman numerals.

Their place tells them from words (vi, MIL), from initials (D.) and from one another (CD).
"""

import re

from rhythmforest.coding.characters import LETTER, LOWER, UPPER, has_vowel
from rhythmforest.coding.language import Language
from rhythmforest.coding.reading.context import SMALL_NUMERALS, Context, roman_value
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
_NUMERAL = re.compile(
    f"([IVXLCDM]{{1,15}}|[ivxl]{{1,8}})(?![{LETTER}0-9]|-[{LETTER}]{{5}}|'[{LETTER}])(\\.?[ºª])?"
)
_LIST_BEFORE = re.compile(r"\b(?:(?:[IVXL]+|[ivxl]+)(?:, | (?:[a-z]|ou|ao) | ?[-—/] ?))+$")
_LONGEST_LIST = 40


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
    """Whether a letter follows that would pass for a word if read alone: vitamina A."""
    is_letter = _VOWEL_LETTER.match(text, position)
    return bool(is_letter) and text.previous_word(position) in text.classes["lettered"]


def read_roman(text: Context, start: int, language: Language) -> Reading | None:
    """The reading of the Roman numeral at `start`; None if the letters are something else."""
    match = _NUMERAL.match(text, start)
    if not match or match[1] == "D" or text.has_clitic(match.end()):
        return None
    letters, raised, end = match[1], match[2], match.end()
    value = roman_value(letters.upper())
    if not value or (raised and letters.strip("IVX")):
        return None
    if raised:
        return Reading(end, language.numbers.ordinal(value, raised.endswith("ª")), "Roman numeral")
    if letters in "Vv" and language.abbreviations.read(text, start):  # Quando parte V. Ex.ª?
        return None
    before, after = _word_before(text, start), text.next_word(end).lower()
    # In `séculos I e II` the noun serves both.
    others = _LIST_BEFORE.search(text, max(0, start - _LONGEST_LIST), start)
    if others and after not in text.classes["after an ordinal"]:
        head = _word_before(text, others.start())
        if head.lower() in text.classes["counted"] or _is_ruler(text, head):
            before = head
    heads = language.abbreviations.stands_first(text, start) and _stands_apart(text, match.end())
    if not _is_numeral(letters, before, text, start, heads):
        return None
    return Reading(end, language.numbers.roman(value, before, after), "Roman numeral")


def _word_before(text: Context, start: int) -> str:
    """The previous word, unless a full stop lies between."""
    before = text.previous_word(start)
    is_cut_short = before.lower() in text.classes["counted, with a dot"]
    return "" if text.follows_dot(start) and not is_cut_short else before


def _is_ruler(text: Context, word: str) -> bool:
    return word[:1].isupper() and word.lower() in text.classes["ruler"]


def _stands_apart(text: Context, end: int) -> bool:
    """Whether a new sentence opens straight after a numeral."""
    if text.is_lone_dot(end):  # not the initial of V. Hugo or V. A. Lima
        following = text.what_follows(end + 1)
        is_initial = len(following) == 1 and f"{following}." in text[end : end + 4]
        return bool(following) and text.surely_opens_sentence(following) and not is_initial
    return text[end] == " " and text.what_follows(end)[:1].isupper()


def _is_numeral(letters: str, before: str, text: Context, start: int, heads: bool) -> bool:
    """Whether letters are a numeral. With `heads`, they stand alone between two sentences."""
    end = start + len(letters)
    is_counted = before.lower() in text.classes["counted"]
    is_ruler = _is_ruler(text, before)
    is_word = letters.lower() in text.classes["word like a numeral"]
    if letters.islower():
        is_clear = is_counted or letters not in {"i", "v", "x", "xi"}
        return letters in SMALL_NUMERALS and is_clear and not is_word
    if text.is_alone_on_line() and text[start - 1] == " " and text[end] in " .":
        return letters.lower() not in text.language.known or is_word or len(letters) < 3
    if letters.lower() in text.classes["grammar"]:  # English I
        return (is_counted or is_ruler) and before.istitle()
    if len(letters) == 1:
        is_initial = text[end] == "." and text.next_word(end + 1).lower() in text.classes["surname"]
        after = text.next_word(end)  # a I Guerra, o V Congresso
        is_ordinal = after.istitle() and (
            letters == "I" or after.lower() in text.classes["after an ordinal"]
        )
        return letters in "IVX" and (
            ((is_counted or is_ruler) and not is_initial) or is_ordinal or heads
        )
    if is_word:
        is_set_apart = not text.next_word(end) and heads  # VI. O MAR
        return is_counted or is_ruler or is_set_apart or not text.amid_capitals(start, end)
    # CD, DC, MC and LI are numbers only if something is being counted.
    is_plain = not letters.strip("IVX") or len(letters) > 3 or ("X" in letters and letters != "MIX")
    is_heading = len(letters) > 2 and heads and not text.amid_capitals(start, end)
    return is_counted or is_plain or is_heading
