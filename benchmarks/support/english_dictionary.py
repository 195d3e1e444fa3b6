"""Rebuilds the English dictionary from CMU's file `cmudict.dict`.

python -m benchmarks.support.english_dictionary path/to/cmudict.dict
"""

import re
import sys
import textwrap
from collections import defaultdict
from pathlib import Path

from rhythmforest.coding import language_data
from rhythmforest.coding.characters import has_vowel

HEADER = """\
# Derived from the CMU Pronouncing Dictionary; see ../LICENSE-cmudict. Correct it in exceptions.tsv.
# Each word has its first pronunciation and its last primary stress. Edges say whether it starts
# and ends with a vowel (V) or a consonant (C).
# Rebuild: python -m benchmarks.support.english_dictionary
# syllables\tstress (1 = last)\tedges\twords
"""


def first_pronunciations(source: Path) -> dict[str, list[str]]:
    lines = (line.partition("#")[0].split() for line in source.read_text("utf-8").splitlines())
    return {word: phones for word, *phones in lines if re.fullmatch(r"[a-z][a-z']*\.?", word)}


def shape(phones: list[str]) -> tuple[int, int, str]:
    stresses = "".join(phone[-1] for phone in phones if phone[-1].isdigit())
    strongest = max(stresses.rfind("1"), 0) if "1" in stresses else max(stresses.find("2"), 0)
    starts = phones[0][-1].isdigit()
    ends = phones[-1][-1].isdigit() and not phones[-1].startswith("ER")
    return len(stresses), len(stresses) - strongest, "CV"[starts] + "CV"[ends]


def write_dictionary(source: Path) -> None:
    entries = first_pronunciations(source)
    plain = {word: re.sub(r"\d", "", " ".join(phones)) for word, phones in entries.items()}
    shapes = defaultdict(list)
    for word, phones in entries.items():
        # Acronyms are left to the rules that read them by their letters.
        letters = " ".join(plain.get(f"{letter}.", "") for letter in word.removesuffix("'s"))
        is_acronym = (
            len(word) > 1 and plain[word].removesuffix(" Z" * word.endswith("'s")) == letters
        )
        size = shape(phones)[0]
        if has_vowel(word) and word[-1] not in ".'" and not is_acronym and 0 < size <= len(word):
            shapes[shape(phones)].append(word)
    rows = [
        f"{size}\t{stress}\t{edges}\t{line}\n"
        for (size, stress, edges), words in sorted(shapes.items())
        for line in textwrap.wrap(" ".join(sorted(words)), 400)
    ]
    target = language_data("en").folder / "data" / "dictionary.tsv"
    target.write_text(HEADER + "".join(rows), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write_dictionary(Path(sys.argv[1]))
