"""Characters: one form for each that typesetters vary, and the refusal of garbled ones."""

import re
import unicodedata
from functools import cache

from rhythmforest.errors import InputError

LOWER = "a-zß-öø-ÿ"
UPPER = "A-ZÀ-ÖØ-Þ"
LETTER = LOWER + UPPER
VOWELS = "aeiouyáéíóúâêôãõàèìòùäëïöüîûåæøýÿ"
SOFT_HYPHEN = "\xad"
MARKS = ".?!…;:,"  # the punctuation that a profile may end sentences with
# Punctuation that is neither spoken nor able to end a sentence.
SILENT = "\"'«»“”„‟‹›‚()[]{}—-_*¿¡/\\|•·" + SOFT_HYPHEN

_SAME = {
    **dict.fromkeys("’‘‛ʼʹ´`′", "'"),
    **dict.fromkeys("‐‑", "-"),
    **dict.fromkeys("‒–―─⸺⸻﹘", "—"),
    **dict.fromkeys("″〝〞❝❞「」『』《》〈〉⟨⟩", '"'),
    **{"‽": "?", "⋯": "…", "。": ".", "˚": "°", "œ": "oe", "Œ": "Oe", "ł": "l", "Ł": "L", "ı": "i"},
    # Before the 19th century a tilde could stand for the nasal consonant: hũa, bẽ.
    **{"ũ": "um", "ẽ": "em", "ĩ": "im", "Ũ": "UM", "Ẽ": "EM", "Ĩ": "IM"},
}
# Old books' shorthand as it is typed: h[~u]a for hũa; [q'], ˜q or q̃ for que; &c. for etc.
_TYPED = r"\[~[A-Za-z]\]|\[[qQ]'\]|[˜~][qQ]|[qQ][\u0300-\u0304]|&c(?=_?\.)"
_SHORTHAND = re.compile(_TYPED)
has_shorthand = re.compile(f"{_TYPED}|[ũẽĩ]|[uei]\u0303", re.IGNORECASE).search
_UNUSUAL = re.compile(r"[^ -%'-Z\\-_a-}¡-¬®-³µ-ÿ—…“”€]")
_INNER_SOFT_HYPHEN = re.compile(f"{SOFT_HYPHEN}(?=\\S)")
_SPACE_OR_CHARACTER = re.compile(rf"\s+|{_TYPED}|(?!{SOFT_HYPHEN}\S)\S[\u0300-\u036f]*")
has_vowel = re.compile(f"[{VOWELS}]").search

_CODE_PAGES = "√‡„ÆÁÈÌÛ˙¢£¤‚ˆ├\u0400-\u04ff"  # what a Mac, DOS or Cyrillic one makes of accents
_may_be_garbled = re.compile(f"[Ã€\x80\ufffd{_CODE_PAGES}¡&=\x00]").search  # much quicker
_GARBLED = re.compile(
    "|".join(
        [
            # UTF-8 read as Windows-1252 or Latin-1
            f"[{LOWER}]Ã|Ã[\x80-\x84\x86-\x90¡-ª¬-ºƒ‡‰]|â[€\x80]",
            # accented letters replaced
            f"[{LETTER}]\ufffd|\ufffd[{LETTER}]",
            # a code page; but Spanish ¡ opens an exclamation, or a word with its accents intact
            f"[{LOWER}](?!¡[a-z]*[áéíóúñ]|¡[^.¡]{{0,200}}!)[{_CODE_PAGES}¡]+[{LOWER}©≠≥∫ß]",
            # escapes of HTML, PDF and e-mail; UTF-16 read byte by byte
            f"[{LOWER}]&#?\\w{{2,6}};|\\(cid:[0-9]|=[CE][0-9A-F][=a-z]|\x00",
        ]
    )
)
_INNER_QUESTION = re.compile(r"[a-z]\?\??[a-z](?![a-z]*=)")


def clean(text: str) -> str:
    """The text with composed accents, Latin-1 letters, and one apostrophe, hyphen and dash."""
    if not _UNUSUAL.search(text):
        return text
    in_full = _SHORTHAND.sub(_in_full, _INNER_SOFT_HYPHEN.sub("", text))
    composed = unicodedata.normalize("NFC", in_full)
    return _UNUSUAL.sub(lambda match: _usual(match[0]), composed)


def clean_offsets(text: str) -> list[int]:
    """Where each character of `clean(" ".join(text.split()))` stands in `text`; then its length."""
    offsets = []
    for match in _SPACE_OR_CHARACTER.finditer(text):
        size = 1 if match[0].isspace() else len(clean(match[0]))
        offsets += [match.start()] * size
    return [*offsets, len(text)]


def lowered(text: str) -> str:
    """The text cleaned, and in lower case."""
    return clean(text).lower()


def without_accents(text: str) -> str:
    """The text's ASCII characters, once the accents are taken off its letters."""
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()


def _in_full(shorthand: re.Match[str]) -> str:
    letter = shorthand[0].strip("[]~˜")[0]
    return {"&": "etc", "q": "que", "Q": "Que"}.get(letter, f"{letter}\u0303")


@cache
def _usual(character: str) -> str:
    if "\x80" <= character <= "\x9f":  # Windows-1252 that was once read as Latin-1
        return clean(character.encode("latin-1").decode("cp1252", "ignore"))
    if character in _SAME:
        return _SAME[character]
    if character == SOFT_HYPHEN or character.isspace():
        return character
    category = unicodedata.category(character)
    if category in {"Cf", "Cc", "Mn", "Me"}:
        return ""
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "No" or character == "™":  # footnote marks and fractions are not plain digits
        return character
    if character == "№":
        return "nº"
    # Ligatures, long s, full-width forms, and letters with accents that Latin-1 lacks.
    plain = without_accents(unicodedata.normalize("NFKD", character)).replace(" ", "")
    return plain or character


def check_encoding(sample: str) -> None:
    """Raise InputError if a wrong encoding has garbled a sample of a text."""
    text = unicodedata.normalize("NFC", sample)
    faults = list(_GARBLED.finditer(text)) if _may_be_garbled(text) or "(cid:" in text else []
    # A question mark without a space is a lost letter only where no other accent is left.
    if text.isascii() and len(questions := list(_INNER_QUESTION.finditer(text))) > 1:
        faults += questions
    if len(faults) > 0.005 * (text.count(" ") + 1):
        start = max(0, faults[0].start() - 15)
        raise InputError(
            f"the text is garbled, as in {text[start : start + 40]!r}: it was once opened or "
            "converted with the wrong encoding. Go back to the original and save it as UTF-8."
        )
