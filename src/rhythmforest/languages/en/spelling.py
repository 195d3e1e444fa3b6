"""The syllables that an English spelling suggests."""

import re
from itertools import pairwise

from rhythmforest.coding.characters import VOWELS

_VOWEL = f"[{VOWELS.replace('y', '')}]"
_CONSONANT = f"[^{VOWELS}']"
# A run of vowel letters. The u of qu, and y before a vowel at the start, are consonants.
_GROUP = re.compile(f"(?:(?!(?<=q)u{_VOWEL}){_VOWEL}|(?!^)y|y(?!{_VOWEL}))+")
_SILENT_E = re.compile(
    f"""
    (?<={_CONSONANT}) (?<![^{VOWELS}lrw]l) (?<![bcdgtv]r)
    (?: e$ | (?<![scxzg])(?<![cs]h) es$ | (?<![td]) ed$ | e(?='|ly|ments?$|ful|less|ness) )
    | (?<=[aeioun]g) ue[sd]?$ | (?<=qu) e[sd]?$
    """,
    re.VERBOSE,
)
# Two vowel letters that are usually two syllables.
_HIATUS = re.compile(
    """
    (?<![cstgx])i(?=[aou]) | (?<=[cst])i(?=at|[ao]$) | (?<![gq])u(?=[ao])
    | (?<![pg])e(?=o[^u]|ous)
    | [aeiouy](?=ing|ism) | y(?=[aeou](?![sd]?$)) | i(?=e(?:r|st|t)) | (?<=...)e(?=a$) | .(?=[ëï])
    """,
    re.VERBOSE,
)
_SYLLABIC_CONSONANT = re.compile("(?<=s)ms?$|(?<=th)ms?$|(?<=^m)c|(?<=[^aeiou])n't$|(?<=')[a-z]+$")
_ONSET = re.compile("(?:s?[pbtdcgkf]r|s?[pbcgkf]l|[cpstw]h|qu|.)?$")
_starts_with_vowel = re.compile(f"(?!eu|uni|us[aeu]){_VOWEL}").match
_ends_in_vowel = re.compile("(?:[aiouyé]|[aeiou][ew]|[aeiou]g?h)$").search


def nuclei(word: str) -> list[int]:
    """Where each vowel that is probably heard starts."""
    silent = {match.start() for match in _SILENT_E.finditer(word)}
    places: list[int] = []
    for group in _GROUP.finditer(word):
        start, stop = group.span()
        if start not in silent or not places:
            places.append(start)
            if stop - start > 1:
                places += [at + 1 for at in range(start, stop - 1) if _HIATUS.match(word, at)][:1]
    return places


def edges(word: str) -> tuple[bool, bool]:
    """Whether the word probably starts with a vowel sound, and whether it ends in one."""
    return bool(_starts_with_vowel(word)), bool(_ends_in_vowel(word))


def divide(word: str, size: int) -> list[str]:
    """The word cut into `size` pieces, as near to its syllables as the spelling allows."""
    if size == 1:
        return [word]
    places = nuclei(word)[:size]
    if len(places) < size:
        consonants = [match.start() for match in _SYLLABIC_CONSONANT.finditer(word)]
        groups = [group.start() for group in _GROUP.finditer(word)]
        vowels = [place for place, letter in enumerate(word) if letter in VOWELS]
        spare = [*consonants, *groups, *vowels, *reversed(range(len(word)))]
        places = sorted(list(dict.fromkeys(places + spare))[:size])
    starts = [0]
    for before, after in pairwise(places):
        onset = _ONSET.search(word, max(before + 1, after - 3), after)
        assert onset
        starts.append(after if word[onset.start()] in "aeiouy'" else onset.start())
    return [word[start:stop] for start, stop in pairwise([*starts, len(word)])]
