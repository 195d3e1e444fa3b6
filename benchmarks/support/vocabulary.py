"""Making data/words.txt, which tells words from fragments and gives old forms their accents."""

import re
from collections import Counter
from collections.abc import Iterable

from rhythmforest.coding.characters import LOWER, has_vowel, lowered, without_accents
from rhythmforest.languages.pt.syllables import looks_foreign
from rhythmforest.languages.pt.tables import CLASSES

# A rare form with under a twentieth of its twins' uses is an editor's slip: espirito, disselhe.
_RARE, _SLIP = 100, 20


def derive_vocabulary(texts: Iterable[str]) -> list[str]:
    """The words of texts in modern spelling, less those that may be slips or foreign."""
    written: Counter[str] = Counter()
    for text in texts:
        joined = lowered(text)
        written.update(re.findall(f"[{LOWER}']+(?:-[{LOWER}']+)*", joined))
    counts = written.copy()
    for word, count in written.items():
        for part in word.split("-") if "-" in word else ():
            counts[part] += count
    twins: Counter[str] = Counter()
    hyphenated: Counter[str] = Counter()
    for word, count in counts.items():
        twins[without_accents(word)] += count
        hyphenated[word.replace("-", "")] += count * ("-" in word)

    def is_sound(word: str) -> bool:
        count = counts[word]
        if "'" in word or not has_vowel(word) or any(map(looks_foreign, word.split("-"))):
            return False
        if count < hyphenated[word] or count < min(_RARE, twins[without_accents(word)] / _SLIP):
            return False
        if "-" in word:
            is_enclitic = word.rpartition("-")[2] in CLASSES["clitic"]
            return count > max(1, counts[word.replace("-", "")]) and not is_enclitic
        return count >= _uses_needed(word)

    return sorted(filter(is_sound, counts), key=lambda word: (-counts[word], word))


def _uses_needed(word: str) -> int:
    """Stray fragments and abbreviations are short, so a short word must occur more often."""
    if len(word) > 5:
        return 1
    return 2 if len(word) > 3 or not word.isascii() else 8
