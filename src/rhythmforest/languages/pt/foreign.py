"""Refusing a text that is not Portuguese."""

import re
from collections import Counter

from rhythmforest.coding.characters import has_vowel
from rhythmforest.errors import InputError
from rhythmforest.languages.pt.tables import CLASSES, DATA, GRAMMAR
from rhythmforest.languages.pt.words.loanwords import looks_foreign

_MOST_FOREIGN_PASSAGES = 0.25
_FEWEST_TO_JUDGE = 6
_PORTUGUESE = GRAMMAR | CLASSES["only Portuguese"]
_OTHERS = DATA.word_classes("languages")
_looks_iberian = re.compile("ñ|[áéíóú]n$|[^m]an$|aron$|dad$").search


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

    found = {name: common & forms for name, forms in _OTHERS.items()}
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
