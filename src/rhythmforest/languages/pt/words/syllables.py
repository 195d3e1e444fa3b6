"""Syllables and stress from the spelling of one lower-case word."""

import re

from rhythmforest.coding.characters import VOWELS

_V = f"[{VOWELS}]"
_C = f"[^{VOWELS}]"
_FUTURE = "r(?:ei|ás?|emos|eis|ão|ias?|íamos|íeis|iam)$"

# After a vowel, i and u are glides, except where spelling leaves a hiatus without an accent.
_HIATUS = rf"""
      .nh                                       # ra.i.nha
    | .[lmnrz](?![{VOWELS}rhl])                 # ca.ir, a.in.da, ju.iz, Ra.ul
    | [ií]u$                                    # sa.iu
    | (?<=[^qg]u)i(?:ç[ãõ]|cion|ment|tiv|[nz]{_V}|{_FUTURE})  # in.tu.i.ção, a.ju.i.zar
    | (?<=[^pv]a)i{_FUTURE}                     # sa.i.rá, but pai.rei
    | (?:(?<=^auto)|(?<=^m[ai]cro)|(?<=^(?:ul|in)tra)|(?<=^neuro)).   # au.to.i.ma.gem
"""
_NUCLEUS = rf"""
      [aeouáéóúâêôàèò](?!{_HIATUS})(?:[iy]|(?<![uú])u)
    | [ãõ](?:e(?!m)|[oi])                       # mãe, pão; põ.em
    | [ií](?!{_HIATUS})u                        # par.tiu
    | a[eo](?=s?$)                              # ao, Mo.raes
    | {_V}
"""
# Consonants between two vowels go to the second, as far as a word could start with them.
_ONSET = rf"(?:[pbtdcgfvk]r|[pbtcgfk]l|[cpt]h[rl]?|[lns]h|{_C}){_V}"
_SYLLABLE = re.compile(
    rf"""
    {_C}*+
    (?: {_V} (?: (?={_C}{_V}) | s?$ | [lmnrs](?=[^h{VOWELS}]{_V}) )  # common cases, for speed
      | (?:(?<=[qg])[uü](?={_V}) | y(?=[aeou]))?  # part of the onset
        (?:{_NUCLEUS})
        (?: (?={_ONSET}|{_V}) | {_C}+?(?={_ONSET}|$) | $ )
    )
    """,
    re.VERBOSE,
)
has_accent = re.compile("[áéíóúâêô]").search
_has_tilde = re.compile("[ãõ]").search
_is_rising = re.compile(f"{_C}+(?:(?<=[qg])[uü])?[ieou] [aeou]s?").fullmatch

# These take the stress from an accent that was kept before 1973: sómente, avôzinho.
_STRESSED_SUFFIXES = re.compile("(?:mente|z(?:inh|it)[oa]s?)$")
_WEAK_ENDINGS = ("a", "o", "e", "as", "os", "es", "am", "em", "ens", "en")
_FINAL_DIPHTHONGS = ("ae", "aes", "ao", "aos")

divide = _SYLLABLE.findall


def place_stress(word: str, syllables: list[str]) -> tuple[list[str], int, str]:
    """The syllables as they are coded, the stress (1 = last), and the rule that placed it."""
    if len(syllables) == 1:
        return syllables, 1, "one syllable"
    if not word.isascii():
        if has_accent(word) and not _STRESSED_SUFFIXES.search(word):
            for stress, syllable in enumerate(syllables[:-4:-1], 1):
                if not has_accent(syllable):
                    continue
                if stress == 3 and _is_rising(f"{syllables[-2]} {syllables[-1]}"):
                    joined = [*syllables[:-2], syllables[-2] + syllables[-1]]
                    return joined, 2, "written accent, final rising sequence"
                return syllables, stress, "written accent"
        if _has_tilde(syllables[-1]):
            return syllables, 1, "final tilde"
    if word.endswith(_WEAK_ENDINGS) and not word.endswith(_FINAL_DIPHTHONGS):
        return syllables, 2, "weak ending"
    return syllables, 1, "strong ending"


def syllabify(word: str) -> tuple[list[str], int, str]:
    """`place_stress` on our own division. A word without a vowel counts as one syllable."""
    return place_stress(word, divide(word) or [word])
