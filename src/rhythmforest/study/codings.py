"""How a text is coded."""

from dataclasses import dataclass, replace
from functools import lru_cache

from rhythmforest.coding import COMMON_PROFILE, Coder, Override, Profile, load_profile
from rhythmforest.errors import InputError

# Codes that name no profile follow the conventions of the 2012 paper, whose data name none.
USUAL_PROFILE = "galves2012"


@dataclass(frozen=True)
class Coding:
    """All that decides a text's codes. Each override is a row of words.csv."""

    profile: str = USUAL_PROFILE
    syllabifier: str = "rules"
    old_spelling: str = "auto"
    language: str = "pt"
    passage: str = "all"
    overrides: tuple[tuple[str, str, str, str], ...] = ()
    joins_vowels: bool = False  # even if the profile does not
    shuffle_seed: int | None = None

    def loaded_profile(self) -> Profile:
        """The profile, from its file as it is now."""
        # The usual profile is Portuguese, and stands for any other language's own default.
        profile = load_profile(
            None if self.profile == USUAL_PROFILE else self.profile, self.language
        )
        return profile.joined() if self.joins_vowels else profile

    def coder(self) -> Coder:
        """A new coder."""
        profile = self.loaded_profile()
        overrides = [Override(*fields) for fields in self.overrides]
        return Coder(profile, self.syllabifier, self.old_spelling, overrides, self.language)

    def header(self) -> dict[str, str]:
        """The lines at the top of a .codes file."""
        language = {} if self.language == Coding.language else {"language": self.language}
        return replace(self, overrides=()).coder().header | language

    def recoded(self, recoding: str, seed: int) -> tuple[str, "Coding"]:
        """One of the other codings that the setting `recodings` can ask for, with its name."""
        if recoding == "profile":
            other = COMMON_PROFILE if self.profile == USUAL_PROFILE else USUAL_PROFILE
            return other, replace(self, profile=other)
        if recoding == "pyphen":
            other = "rules" if self.syllabifier == "pyphen" else "pyphen"
            return other, replace(self, syllabifier=other)
        if recoding == "joined":
            return recoding, replace(self, joins_vowels=True)
        return recoding, replace(self, shuffle_seed=seed)


def warm_coder(coding: Coding, fingerprint: str) -> Coder:
    """A coder with this fingerprint. It is kept, since it remembers the words that it has met."""
    coder = _kept_coder(replace(coding, passage="all", shuffle_seed=None), fingerprint)
    if coder.fingerprint != fingerprint:
        raise InputError(f"{coding.profile}: changed during the run. Run again.")
    return coder


@lru_cache(maxsize=6)
def _kept_coder(coding: Coding, fingerprint: str) -> Coder:
    return coding.coder()
