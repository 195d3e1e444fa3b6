"""One spelling for each character that keyboards, typesetters and converters vary."""

import re
import unicodedata
from functools import cache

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
_UNUSUAL = re.compile(r"[^ -_a-~¡-¬®-³µ-ÿ—…“”€]")
_INNER_SOFT_HYPHEN = re.compile(f"{SOFT_HYPHEN}(?=\\S)")
_SPACE_OR_CHARACTER = re.compile(rf"\s+|(?!{SOFT_HYPHEN}\S)\S[\u0300-\u036f]*")
has_vowel = re.compile(f"[{VOWELS}]").search


def clean(text: str) -> str:
    """Composed accents, Latin-1 letters, one apostrophe, hyphen and dash, nothing invisible."""
    if not _UNUSUAL.search(text):
        return text
    composed = unicodedata.normalize("NFC", _INNER_SOFT_HYPHEN.sub("", text))
    return _UNUSUAL.sub(lambda match: _usual(match[0]), composed)


def clean_offsets(text: str) -> list[int]:
    """Where each character of `clean(" ".join(text.split()))` stands in `text`; then its length."""
    offsets = []
    for match in _SPACE_OR_CHARACTER.finditer(text):
        size = 1 if match[0].isspace() else len(clean(match[0]))
        offsets += [match.start()] * size
    return [*offsets, len(text)]


def fold(text: str) -> str:
    return clean(text).lower()


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()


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
