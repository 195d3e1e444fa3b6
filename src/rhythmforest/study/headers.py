"""The lines at the top of a .codes file, and the check that no fit mixes two codings."""

from collections.abc import Mapping

Header = Mapping[str, str]

# Codes that name no profile follow the conventions of the 2012 paper, whose data name none.
USUAL_PROFILE = "galves2012"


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
