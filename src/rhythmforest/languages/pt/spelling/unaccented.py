"""Refusing a text typed without accents. No word list can tell é from e, or está from esta."""

import re

from rhythmforest.errors import InputError
from rhythmforest.languages.pt.spelling.restoring import Restorer, has_old_letters
from rhythmforest.languages.pt.words.syllables import has_accent

# Accents that every spelling of Portuguese has written, even before 1911.
_has_tilde_or_cedilla = re.compile("[ãõç]").search
_has_final_accent = re.compile("[áéêóô]s?$").search
_OFTEN_BARE_IN_OLD_TEXTS = {"ha", "has", "ja", "so"}
_FEWEST_MISSING = 2
_SHORT_TEXT = 100  # words
_MOST_UNACCENTED = 0.1  # of the sample's words
_FEWEST_WORDS_WITHOUT_ACUTE = 200


def check_accents(sample: list[list[str]], restorer: Restorer) -> None:
    """`sample` has the words of some excerpts of a text."""
    words = [word for excerpt in sample for word in excerpt]
    bare = [word for excerpt in sample if _is_nearly_ascii(excerpt) for word in excerpt]
    if len(words) >= _FEWEST_WORDS_WITHOUT_ACUTE and not has_accent("".join(words)):
        bare = words  # some keyboards have ç and the tilde, but no other accent
    if len(bare) <= _MOST_UNACCENTED * len(words):
        return
    unknown = [word for word in map(str.lower, bare) if word not in restorer.known]
    twins = restorer.accents.twins if unknown else {}
    lacking = [word for word in unknown if word in twins and word not in _OFTEN_BARE_IN_OLD_TEXTS]
    telling = [word for word in lacking if _is_always_accented(twins[word], restorer)]
    if not telling:
        return
    # Old spelling lacks other accents too, so they count only where it is not in question.
    is_old = any(has_old_letters(word) and restorer.weigh(word) > 0 for word in bare)
    missing = telling if is_old else lacking
    is_short = _FEWEST_MISSING < len(bare) == len(words) <= _SHORT_TEXT
    one_is_enough = is_short and any(
        word.lower() in telling for word in bare if _can_tell_alone(word)
    )
    if len(missing) >= _FEWEST_MISSING or (one_is_enough and not is_old):
        first = [*dict.fromkeys(telling + lacking)][:3]
        examples = ", ".join(f"{word!r} for {twins[word]!r}" for word in first)
        raise InputError(
            f"the text, or much of it, is typed without accents ({examples}), so its stresses "
            "cannot be read. Use a copy with accents, or put them back with a spelling checker."
        )


def _is_always_accented(word: str, restorer: Restorer) -> bool:
    """A rare word with a final accent may have an unlisted twin without it: croatá, croata."""
    return bool(
        _has_tilde_or_cedilla(word) or (_has_final_accent(word) and word in restorer.commonest)
    )


def _can_tell_alone(word: str) -> bool:
    """Not a syllable, a name (Andre), or what may be an unlisted word in -a (manha, manhã)."""
    return len(word) > 2 and not word.istitle() and not word.lower().endswith(("a", "as"))


def _is_nearly_ascii(words: list[str]) -> bool:
    """One word in eight has an accent in Portuguese; a stray one may be a name's."""
    text = "".join(words)
    return len(text.encode()) - len(text) <= len(words) // 40
