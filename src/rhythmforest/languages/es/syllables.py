"""Spanish syllables and stress, which the spelling shows."""

import re
from itertools import pairwise

_STRONG = "[aeoáéóàèòâêôãõäëöåæø]"
_VOWELS = "aeiouáéíóúàèìòùâêîôûãõäëïöüåæø"
# y is a vowel unless one follows. The u of que and gui is silent.
_WEAK = f"(?:i|(?<![qg])u|u(?![eiéí])|(?<=[qg])ü|y(?![{_VOWELS}]))"
# An h does not part a diphthong (ahu.mar), unless it starts one (a.hue.car).
_GLIDE_AFTER = f"(?:h?{_WEAK}(?!{_STRONG}))"
_NUCLEUS = re.compile(
    f"""
      (?:{_WEAK}h?)? {_STRONG} {_GLIDE_AFTER}?   # pues, aire, buey
    | (?:(?!i){_WEAK})? [íìî] | i? [úùû]         # dí.a, cuí.da.te
    | ï | (?<![qg])ü                            # a poet's diaeresis: sü.a.ve
    | (?!i){_WEAK} (?:h?i|y(?![{_VOWELS}]))? | i (?:h?u(?!{_STRONG}))?   # cui.da, ciu.dad
    """,
    re.VERBOSE,
)
_ONSET = re.compile("(?:[pbfcgk][lr]|[td]r|ch|ll|rr|sh|[qg]u|.)?$")
_has_accent = re.compile("[áéíóúàèìòù]").search
_ends_like_a_paroxytone = re.compile("(?:[aeiouïü][ns]?|[^aeiou]y)$").search


def divide(word: str) -> list[str]:
    """The syllables of a lower-case word; none if it has no vowel."""
    nuclei = list(_NUCLEUS.finditer(word))
    starts = [0] if nuclei else []
    for before, after in pairwise(nuclei):
        onset = _ONSET.search(word, max(before.end(), after.start() - 2), after.start())
        assert onset
        starts.append(onset.start())
    return [word[start:stop] for start, stop in pairwise([*starts, len(word)])]


def place_stress(word: str, syllables: list[str]) -> tuple[list[str], int, str]:
    """The syllables, the stressed one (1 = last), and the rule that found it.

    Enclitic pronouns need no rule, since the spelling marks the verb's stress: dígaselo.
    """
    for place, syllable in enumerate(reversed(syllables), 1):
        if _has_accent(syllable):
            return syllables, place, "written accent"
    if len(syllables) == 1:
        return syllables, 1, "one syllable"
    if _ends_like_a_paroxytone(word):
        return syllables, 2, "ends in a vowel, n or s"
    return syllables, 1, "ends in another consonant"
