"""Refusing a text that a wrong encoding has garbled, judged on a sample of it."""

import re
import unicodedata

from rhythmforest.coding.characters import LETTER, LOWER, clean
from rhythmforest.coding.text.chunks import Chunks
from rhythmforest.errors import InputError

_EXCERPTS, _EXCERPT = 16, 50
# What follows a hyphen is left out, since the pronouns lo and la would pass for Spanish.
_WORD = re.compile(r"([^\W\d_]+(?:'[^\W\d_]+)?)(?:-\w+)*")
_GARBLED = re.compile(
    "|".join(
        [
            # UTF-8 read as Windows-1252 or Latin-1
            f"[{LOWER}]Ã|Ã[\x80-\x84\x86-\x90¡-ª¬-ºƒ‡‰]|â[€\x80]",
            # accented letters replaced
            f"[{LETTER}]\ufffd|\ufffd[{LETTER}]",
            # a Mac, DOS or Cyrillic code page
            f"[{LOWER}][√‡„ÆÁÈÌÛ˙¡¢£¤‚ˆ├\u0400-\u04ff]+[{LOWER}©≠≥∫ß]",
            # escapes of HTML, PDF and e-mail; UTF-16 read byte by byte
            f"[{LOWER}]&#?\\w{{2,6}};|\\(cid:[0-9]|=[CE][0-9A-F][=a-z]|\x00",
        ]
    )
)
_INNER_QUESTION = re.compile(r"[a-z]\?\??[a-z](?![a-z]*=)")


def sample(chunks: Chunks, run: range) -> list[str]:
    """Excerpts spread evenly over a run of chunks; all of a short one."""
    starts = run[:: max(_EXCERPT, len(run) // _EXCERPTS)]
    excerpts = (chunks.between(start, min(start + _EXCERPT, run.stop)) for start in starts)
    return [" ".join(excerpt)[:2000] for excerpt in excerpts]


def words_of(excerpt: str) -> list[str]:
    return _WORD.findall(clean(excerpt))


def check_encoding(excerpts: list[str]) -> None:
    text = unicodedata.normalize("NFC", " ".join(excerpts))
    faults = list(_GARBLED.finditer(text))
    # A question mark without a space is a lost letter only where no other accent is left.
    if text.isascii() and len(questions := list(_INNER_QUESTION.finditer(text))) > 1:
        faults += questions
    if len(faults) > 0.005 * (text.count(" ") + 1):
        start = max(0, faults[0].start() - 15)
        raise InputError(
            f"the text is garbled, as in {text[start : start + 40]!r}: it was once opened or "
            "converted with the wrong encoding. Go back to the original and save it as UTF-8."
        )
