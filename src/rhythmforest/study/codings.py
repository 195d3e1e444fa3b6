"""How a text is coded, and the check that no fit mixes two ways."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from rhythmforest.coding import COMMON_PROFILE, Coder, Override, load_profile

Header = Mapping[str, str]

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

    def coder(self) -> Coder:
        """A new coder, from the profile's file as it is now."""
        # The usual profile is Portuguese, and stands for any other language's own default.
        profile = load_profile(
            None if self.profile == USUAL_PROFILE else self.profile, self.language
        )
        profile = profile.joined() if self.joins_vowels else profile
        overrides = [Override(*fields) for fields in self.overrides]
        return Coder(profile, self.syllabifier, self.old_spelling, overrides, self.language)

    def header(self) -> dict[str, str]:
        """The lines at the top of a .codes file."""
        language = {} if self.language == Coding.language else {"language": self.language}
        return replace(self, overrides=()).coder().header | language

    def recoded(self, recoding: str, seed: int) -> tuple[str, "Coding"]:
        """One of the other codings that a study can ask for, with its name."""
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
    """A coder that is kept between texts, since it remembers the words that it has met."""
    return _kept_coder(replace(coding, passage="all", shuffle_seed=None), fingerprint)


@lru_cache(maxsize=6)
def _kept_coder(coding: Coding, fingerprint: str) -> Coder:
    return coding.coder()


def mixed_codings(headers: Mapping[str, Header], expected: Header) -> list[str]:
    """A message for each coded file whose conventions differ from the others'.

    `expected` is the header that raw texts get. Another version of the coder is no fault: the test
    checks it as a confound.
    """
    profiles = {file: header.get("profile", USUAL_PROFILE) for file, header in headers.items()}
    is_mixed = len(set(profiles.values())) > 1
    first: dict[str, tuple[str, Header]] = {}  # for each language, the file that others must match
    messages = []
    for file, header in sorted(headers.items(), key=lambda item: item[1] != expected):
        cause = ""
        if is_mixed and profiles[file] != expected["profile"]:
            cause = f"of the profile {profiles[file]}, while others here are {expected['profile']}"
        elif "fingerprint" in header:
            other, usual = first.setdefault(header.get("language", ""), (file, header))
            same_coder = header.get("coder") == usual.get("coder")
            keys = ("fingerprint",) if same_coder else ("syllabifier", "old_spelling")
            if any(header.get(key) != usual.get(key) for key in keys):
                cause = f"made with other settings than those of {other}"
        if cause:
            messages.append(
                f"{file}: holds codes {cause}. One fit cannot mix two codings: put the raw text in "
                "this file's place, or leave the file out."
            )
    return messages
