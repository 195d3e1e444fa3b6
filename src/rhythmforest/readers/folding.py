"""Names, headings and lines, without the differences in how people type them."""

import re
import unicodedata


def fold_letters(text: str) -> str:
    """A text in lower case, without accents."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    return plain if plain.isascii() else "".join(c for c in plain if not unicodedata.combining(c))


def composed(text: str) -> str:
    """A text with composed accents, and with plain spaces for those that do not break."""
    return unicodedata.normalize("NFC", text).replace("\u00a0", " ").replace("\u202f", " ")


def fold(name: str) -> str:
    """A name in lower case, without accents or punctuation."""
    plain = fold_letters(name)
    return " ".join(re.findall(r"[^\W_]+|[+<>]", plain)) or plain.strip()
