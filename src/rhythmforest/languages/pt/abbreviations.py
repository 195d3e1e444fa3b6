"""The uses of abbreviations that only Portuguese has, and titles that agree with a name."""

import re

from rhythmforest.coding.characters import has_vowel
from rhythmforest.coding.reading.abbreviations import Abbreviations
from rhythmforest.coding.reading.context import Context
from rhythmforest.languages.pt.gender import is_womans_name
from rhythmforest.languages.pt.tables import CLASSES

_DAY_BEFORE = re.compile(r"(?<![0-9])[0-9]{1,2}º?(?: de |[-/. ])$")
_YEAR_AFTER = re.compile(r"(?: de |[-/ ])?[0-9]{4}\b|/[0-9]{2}\b")


class PortugueseAbbreviations(Abbreviations):
    """Reads Portuguese abbreviations, whose endings may be raised."""

    # An ending that is, or stands for, raised letters: Sr.ª, Sr.a, Ex.mo, M.lle.
    raised = (
        r"\.? ?[ªº°]s?|\.(?:m?[ao]s?|me|lle|de|c[eê]|cias?|t[ao])|\. m[ao]"
        r"|(?:(?<=Ex)|(?<=Exc))\. as?(?=[,.;:!?…])"
    )
    gap = rf"{Abbreviations.gap}| (?=Ex)"
    never_last = Abbreviations.never_last | {"street", "honorific", "honorifics"}

    def suits(self, use: str, text: Context, start: int, end: int) -> bool:
        """Whether an abbreviation can stand here, also for dates, streets and honorifics."""
        match use:
            case "date":
                has_day = _DAY_BEFORE.search(text, max(0, start - 8), start)
                return bool(has_day or _YEAR_AFTER.match(text, end))
            case "street":
                return text.previous_word(start).lower() in CLASSES["before a street"]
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
