"""The uses of abbreviations that only Portuguese has, and titles that agree with a name."""

import re
from functools import lru_cache

from rhythmforest.coding.characters import LETTER, has_vowel
from rhythmforest.coding.reading.abbreviations import Abbreviations
from rhythmforest.coding.reading.context import Context
from rhythmforest.coding.reading.orthography import Orthography
from rhythmforest.coding.tokens import Reading
from rhythmforest.languages.pt.gender import is_womans_name
from rhythmforest.languages.pt.tables import CLASSES

_CONTRACTION = re.compile(rf"([{LETTER}]{{1,20}})\.?\^(?:\{{([a-z]{{1,6}})\}}|([a-z]{{1,5}})\b)")
_COMMON_WORDS = 20_000
_DAY_BEFORE = re.compile(r"(?<![0-9])[0-9]{1,2}º?(?: de |[-/. ])$")
_YEAR_AFTER = re.compile(r"(?: de |[-/ ])?[0-9]{4}\b|/[0-9]{2}\b")


class PortugueseAbbreviations(Abbreviations):
    """Reads Portuguese abbreviations, whose endings may be raised."""

    # An ending that is, or stands for, raised letters: Sr.ª, Sr.a, Ex.mo, M.lle, Ex.^{mo}.
    raised = (
        r"\.?\^(?:\{[a-z]{1,6}\}|[a-z]{1,5})"
        r"|\.? ?[ªº°]s?|\.(?:m?[ao]s?|me|lle|de|c[eê]|cias?|t[ao])|\. m[ao]"
        r"|(?:(?<=Ex)|(?<=Exc))\. as?(?=[,.;:!?…])"
    )
    gap = rf"{Abbreviations.gap}| (?=Ex)"
    never_last = Abbreviations.never_last | {"street", "honorific", "honorifics"}

    def read(self, text: Context, start: int) -> Reading | None:
        """A listed abbreviation; or else a word whose end is raised, which is guessed: m^{to}."""
        listed = super().read(text, start)
        match = _CONTRACTION.match(text, start)
        if not match or (listed and listed.end >= match.end()):
            return listed
        word = _word_between(match[1].lower(), match[2] or match[3], text.language)
        return Reading(match.end(), word, "unlisted abbreviation", "guessed")

    def suits(self, use: str, text: Context, start: int, end: int) -> bool:
        """Whether an abbreviation can stand here, also for dates, streets and honorifics."""
        match use:
            case "date":
                has_day = _DAY_BEFORE.search(text, max(0, start - 8), start)
                return bool(has_day or _YEAR_AFTER.match(text, end))
            case "street":
                is_after_initial = text.follows_dot(start)  # V. A. R.
                before = text.previous_word(start).lower()
                return before in CLASSES["before a street"] and not is_after_initial
            case "honorific" | "honorifics":
                following = text.next_word(end)
                if following.lower() in CLASSES["before an honorific"]:
                    following = text.next_word(end + 1 + len(following))
                noun = following.lower()
                is_plural = noun.endswith("s")
                is_honorific = noun.removesuffix("s") in CLASSES["honorific"]
                return is_honorific and is_plural == (use == "honorifics")
            case "upon":
                is_laid = text.previous_word(start).lower() in CLASSES["laid upon"]
                return is_laid and self.suits("slash", text, start, end)
        return super().suits(use, text, start, end)

    def agreeing(self, reading: str, following: str) -> str:
        """The form of `dom|dona` or `são|santa|santo` (the last before a vowel) for a name."""
        forms = reading.split("|")
        if len(forms) > 1 and is_womans_name(following):
            return forms[1]
        if len(forms) > 2 and has_vowel(following.lower().removeprefix("h")[:1]):
            return forms[2]
        return forms[0]


@lru_cache(maxsize=1024)
def _word_between(head: str, tail: str, language: Orthography) -> str:
    """The commonest word that starts and ends so; failing that, the letters as one word."""
    if len(head) > 3 and head.endswith("m") and tail in ("te", "to", "tos"):
        return f"{head}en{tail}"
    fits = re.compile(f"{head}.+{tail}").fullmatch
    return next(filter(fits, language.words[:_COMMON_WORDS]), head + tail)
