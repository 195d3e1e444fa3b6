"""Which coding made a file's codes, so that no fit mixes two."""

from collections.abc import Mapping
from typing import Any

from rhythmforest.coding import CODING_VERSION, Coder, Override, language_data, load_profile

Header = Mapping[str, str]

# Codes that name no profile follow the conventions of the 2012 paper, whose data name none.
USUAL_PROFILE = "galves2012"


def make_coder(coding: Mapping[str, Any], overrides: list[list[str]] | None = None) -> Coder:
    return Coder(
        load_profile(coding["profile"]),
        coding["syllabifier"],
        coding["old_spelling"],
        [Override(*fields) for fields in overrides or []],
    )


def header_for(coding: Mapping[str, Any]) -> dict[str, str]:
    """The lines at the top of a .codes file."""
    return {
        "profile": load_profile(coding["profile"]).name,
        "syllabifier": coding["syllabifier"],
        "old_spelling": coding["old_spelling"],
        "coder": f"rhythmforest, coding version {CODING_VERSION}",
        "fingerprint": make_coder(coding).fingerprint,
    }


def recoded(coding: Mapping[str, Any], recoding: str) -> tuple[str, dict[str, Any]]:
    """The name and the settings of one of the other codings that a study can ask for."""
    if recoding == "profile":
        other = next(name for name in language_data("pt").profiles if name != coding["profile"])
        return other, {**coding, "profile": other}
    if recoding == "pyphen":
        other = "rules" if coding["syllabifier"] == "pyphen" else "pyphen"
        return other, {**coding, "syllabifier": other}
    return recoding, dict(coding)


def mixed_codings(headers: Mapping[str, Header], expected: Header) -> list[str]:
    """If the files are of several codings, a message for each that is not of the expected one."""
    profiles = {file: header.get("profile", USUAL_PROFILE) for file, header in headers.items()}
    prints = {
        file: header["fingerprint"] for file, header in headers.items() if "fingerprint" in header
    }
    messages = []
    for file, profile in profiles.items():
        if len(set(profiles.values())) > 1 and profile != expected["profile"]:
            cause = (
                f"holds codes of the profile {profile}, while others here are {expected['profile']}"
            )
        elif len(set(prints.values())) > 1 and prints.get(file) not in (
            None,
            expected["fingerprint"],
        ):
            cause = "holds codes made with other settings, or by another version of the coder"
        else:
            continue
        messages.append(
            f"{file}: {cause}. One fit cannot mix two codings: put the raw text in this file's "
            "place, or leave the file out."
        )
    return messages
