"""Refusing a text typed without accents. No word list can tell é from e, or está from esta."""

import re

from rhythmforest.errors import InputError
from rhythmforest.languages.pt.spelling.restoring import Restorer, has_old_letters
from rhythmforest.languages.pt.words.syllables import has_accent

# Accents that every spelling of Portuguese has written, even before 1911.
_always_written = re.compile("[ãõç]|[áéêóô]s?$").search
_OFTEN_BARE_IN_OLD_TEXTS = {"ha", "has", "ja", "so"}
_FEWEST_MISSING = 2
_MOST_UNACCENTED = 0.1  # of the sample's words
_FEWEST_WORDS_WITHOUT_ACUTE = 200


def check_accents(sample: list[list[str]], restorer: Restorer) -> None:
    """`sample` has the words of some excerpts of a text."""
    total = sum(map(len, sample))
    bare = [words for words in sample if _is_nearly_ascii(words)]
    missing = [word for words in bare for word in _lacking(words, restorer)]
    is_refused = len(missing) >= _FEWEST_MISSING and sum(map(len, bare)) > _MOST_UNACCENTED * total
    if not is_refused and total >= _FEWEST_WORDS_WITHOUT_ACUTE:
        # Some keyboards have ç and the tilde, but no other accent.
        words = [word for words in sample for word in words]
        if not has_accent(" ".join(words)):
            missing = _lacking(words, restorer)
            is_refused = len(missing) >= _FEWEST_MISSING and not any(
                has_old_letters(word) and restorer.weigh(word) > 0 for word in words
            )
    if is_refused:
        twins = restorer.accents.twins
        examples = ", ".join(
            f"{word!r} for {twins[word]!r}" for word in [*dict.fromkeys(missing)][:3]
        )
        raise InputError(
            f"the text, or much of it, is typed without accents ({examples}), so its stresses "
            "cannot be read. Use a copy with accents, or put them back with a spelling checker."
        )


def _is_nearly_ascii(words: list[str]) -> bool:
    """One word in eight has an accent in Portuguese; a stray one may be a name's."""
    text = "".join(words)
    return len(text.encode()) - len(text) <= len(words) // 40


def _lacking(words: list[str], restorer: Restorer) -> list[str]:
    unknown = [word for word in map(str.lower, words) if word not in restorer.known]
    return [
        word
        for word in unknown
        if word not in _OFTEN_BARE_IN_OLD_TEXTS
        and _always_written(restorer.accents.twins.get(word, ""))
    ]
