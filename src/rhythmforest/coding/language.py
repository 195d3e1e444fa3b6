"""Refusing a text that is not Portuguese, or that a wrong encoding has garbled."""

import re
import unicodedata
from collections import Counter

from rhythmforest.coding import tables
from rhythmforest.coding.characters import LETTER, LOWER, clean, has_vowel
from rhythmforest.coding.context import GRAMMAR
from rhythmforest.coding.syllables import looks_foreign
from rhythmforest.errors import InputError

_PASSAGES, _PASSAGE = 24, 50
_MOST_FOREIGN_PASSAGES = 0.25
_FEWEST_TO_JUDGE = 6
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_GARBLED = re.compile(
    f"""
      [{LOWER}]Ã(?![{LOWER}]) | Ã[\x80-\x84\x86-\x90¡-ª¬-ºƒ‡‰] | â€ | â\x80  # UTF-8 read as Windows-1252
    | [{LETTER}]\ufffd | \ufffd[{LETTER}] | [{LOWER}]\\?\\??[{LOWER}]  # accents lost
    | [{LOWER}][√‡„ÆÁÈÌÛ˙¡¢£¤‚ˆ├\u0400-\u04ff]+[{LOWER}©≠≥∫ß]  # a Mac, DOS or Cyrillic code page
    | [{LOWER}]&\\#?\\w{{2,6}}; | \\(cid:[0-9] | =[CE][0-9A-F](?:=|[a-z]) | \x00
    """,
    re.VERBOSE,
)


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
    if len(written) < _FEWEST_TO_JUDGE:
        return ""
    words = [word.lower() for word in written]
    present = set(words)
    markers = tables.word_classes("languages")
    # A capital may be a name's (The Times, El País), so only other words vote against Portuguese.
    common = set(written) if any(map(str.islower, written)) else present
    votes = {language: len(common & forms) for language, forms in markers.items()}
    portuguese = len(present & markers["Portuguese"]) + sum(
        "ã" in word or "õ" in word for word in present
    )
    del votes["Portuguese"]
    language = max(votes, key=votes.__getitem__)
    if votes[language] >= 2 and votes[language] > portuguese + (len(words) > 20):
        return language
    if sum(len(word) == 1 for word in words) > max(20, 0.7 * len(words)):
        return "letters with spaces between them"
    unknown = [word for word in words if word not in known]
    if len(unknown) < 0.6 * len(words) or sum(word in GRAMMAR for word in words) > 0.15 * len(
        words
    ):
        return ""
    strange = sum(
        not has_vowel(word) or bool(looks_foreign(word))
        for word in unknown
        if word in common or not word.isascii()
    )
    return "another language, or no language" if strange > 0.25 * len(words) else ""
