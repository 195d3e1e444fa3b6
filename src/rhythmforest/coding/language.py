"""Refusing a text that is not Portuguese, or that a wrong encoding has garbled."""

import re
import unicodedata
from collections import Counter

from rhythmforest.coding import tables
from rhythmforest.coding.characters import LETTER, LOWER, clean, has_vowel
from rhythmforest.coding.context import GRAMMAR
from rhythmforest.coding.loanwords import looks_foreign
from rhythmforest.errors import InputError

_PASSAGES, _PASSAGE = 16, 50
_MOST_FOREIGN_PASSAGES = 0.25
_FEWEST_TO_JUDGE = 6
_PORTUGUESE = GRAMMAR | tables.word_class("only Portuguese")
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


_looks_iberian = re.compile("ñ|[áéíóú]n$|[^m]an$|aron$|dad$").search
_INNER_QUESTION = re.compile(r"[a-z]\?\??[a-z](?![a-z]*=)")


def sample(chunks: list[str]) -> list[str]:
    """Passages spread evenly over a text; all of a short one."""
    step = max(_PASSAGE, len(chunks) // _PASSAGES)
    return [
        " ".join(chunks[start : start + _PASSAGE])[:2000] for start in range(0, len(chunks), step)
    ]


def words_of(passage: str) -> list[str]:
    return _WORD.findall(clean(passage))


def check_encoding(passages: list[str]) -> None:
    text = unicodedata.normalize("NFC", " ".join(passages))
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


def check_language(passages: list[list[str]], known: frozenset[str]) -> None:
    """A few foreign passages are normal in a novel; they are coded, and count as guessed."""
    verdicts = [(_foreign_language(words, known), words) for words in passages]
    foreign = [(language, words) for language, words in verdicts if language]
    total = sum(map(len, passages))
    share = sum(len(words) for _, words in foreign) / max(1, total)
    if share <= _MOST_FOREIGN_PASSAGES:
        return
    language = Counter(language for language, _ in foreign).most_common(1)[0][0]
    example = next(" ".join(words[:10])[:80] for name, words in foreign if name == language)
    extent = "the text" if share > 0.8 else f"about {share:.0%} of the text"
    raise InputError(
        f"{extent} is not Portuguese: it looks like {language}, as in {example!r}. "
        "Remove the file, or the passages that are not Portuguese."
    )


def _foreign_language(written: list[str], known: frozenset[str]) -> str:
    """What a passage looks like, or "" if it may be Portuguese."""
    if len(written) < _FEWEST_TO_JUDGE:
        return ""
    words = [word.lower() for word in written]
    if sum(len(word) == 1 for word in words) > max(20, 0.7 * len(words)):
        return "letters with spaces between them"
    # A capital may be a name's (The Times, El País), so only other words count against Portuguese.
    in_capitals = not any(map(str.islower, written))
    common = set(words) if in_capitals else {words[0], *filter(str.islower, written)}
    portuguese = {word for word in words if word in _PORTUGUESE or "ã" in word or "õ" in word}
    unknown = common - known

    found = {name: common & forms for name, forms in tables.word_classes("languages").items()}
    for name in ("Spanish", "Galician"):
        found[name] |= set(filter(_looks_iberian, unknown))
    language = max(found, key=lambda name: len(found[name]))
    # Words that the two languages share cancel out.
    lead = len(found[language]) - len(portuguese)
    if lead > (len(words) > 20) and len(found[language] - portuguese) > 1:
        return language

    # Short words are left out, since they may be units.
    telling = [word for word in words if len(word) > 3 and word in common]
    unfamiliar = [word for word in telling if word in unknown]
    if len(unfamiliar) <= 0.75 * len(telling) or len(portuguese) >= 0.15 * len(common):
        return ""
    strange = sum(not has_vowel(word) or bool(looks_foreign(word)) for word in unfamiliar)
    return "another language, or none" if strange > max(3, 0.25 * len(telling)) else ""
