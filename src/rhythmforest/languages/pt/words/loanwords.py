"""Words whose letters are not Portuguese. Most are English or French; all are only guessed."""

import re

from rhythmforest.coding.characters import VOWELS
from rhythmforest.languages.pt.words.syllables import place_stress

_C = f"[^{VOWELS}]"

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
_WEAK_ENDINGS = re.compile("(?:[iy]s?|ings?|ers?|mann?|[stdx]on)$")
_STRONG_ENDINGS = re.compile("(?:[aou]y|ney|ier|(?:ette|[ei]lle|ee|oo)s?|[aeou]is?)$")


def guess(word: str, syllables: list[str]) -> tuple[list[str], int, str]:
    """Like `place_stress`, after joining what English and French say as one syllable."""
    dotted = _ONE_SOUND.sub(lambda match: match[0].replace(".", ""), ".".join(syllables))
    joined = _BEFORE_SILENT_E.sub("", dotted).split(".")
    joined, stress, rule = place_stress(word, joined)
    if len(joined) > 1 and word.isascii():
        if _STRONG_ENDINGS.search(word):
            stress, rule = 1, "strong ending"
        elif _WEAK_ENDINGS.search(word):
            stress, rule = 2, "weak ending"
    return joined, stress, f"foreign spelling, {rule}"
