"""Syllables and stress from the spelling of one lower-case word, Portuguese or foreign."""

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

# Letters that are not Portuguese. Most such words are English or French.
looks_foreign = re.compile(
    rf"""
      [^a-jl-vxzáéíóúâêôãõàçü]
    | bb|dd|ff|gg|jj|ll|pp|tt|vv|zz | nn(?<!onn) | mm(?<!umm) | cc(?![eiéíê]) | q(?![uü])
    | [^cln{VOWELS}]h | h{_C}
    | [bcdfgjpqtv]s?$ | {_C}[hlmnrxz]$ | [lmr]s$ | eaux?$
    | ^(?: s{_C} | [lmnr][^hn{VOWELS}] | beau | [a-z]*n$ | {_C}+(?:(?:ee|oo)[lnr]s?|ree|eans)$ )
    """,
    re.VERBOSE,
).search

# Two vowel letters that are one sound: speed, leader, pool, mail, Renault, Spielberg, position.
_ONE_SOUND = re.compile(
    rf"e\.e|o\.[ou]|e\.a(?=u|{_C})|a\.[iuy](?={_C})|i\.e(?=[lf]|nd|s$)|(?<=[st])i\.o(?=n)"
)
# Lafayette, Michelle, Blake.
_BEFORE_SILENT_E = re.compile(r"(?<=t)\.(?=tes?$)|(?<=[ei]l)\.(?=les?$)|\.(?=kes?$)")
_FOREIGN_WEAK = re.compile("(?:[iy]s?|ings?|ers?|mann?|[stdx]on)$")
_FOREIGN_STRONG = re.compile("(?:[aou]y|ney|ier|(?:ette|[ei]lle|ee|oo)s?|[aeou]is?)$")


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


def guess_foreign(word: str, syllables: list[str]) -> tuple[list[str], int, str]:
    """Like `place_stress`, after joining what English and French say as one syllable."""
    dotted = _ONE_SOUND.sub(lambda match: match[0].replace(".", ""), ".".join(syllables))
    joined = _BEFORE_SILENT_E.sub("", dotted).split(".")
    joined, stress, rule = place_stress(word, joined)
    if len(joined) > 1 and word.isascii():
        if _FOREIGN_STRONG.search(word):
            stress, rule = 1, "strong ending"
        elif _FOREIGN_WEAK.search(word):
            stress, rule = 2, "weak ending"
    return joined, stress, f"foreign spelling, {rule}"
