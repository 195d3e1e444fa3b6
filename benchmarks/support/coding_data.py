"""The texts that the coder is measured on, and the command that rebuilds its word list.

python -m benchmarks.support.coding_data
"""

import csv
from functools import cache
from pathlib import Path

from benchmarks.support.measure import DATA
from benchmarks.support.vocabulary import derive_vocabulary
from rhythmforest.languages.pt.tables import DATA as PORTUGUESE
from rhythmforest.readers import read_file

HEADER = "# The reference novels' words, commonest first: python -m benchmarks.support.coding_data"


def table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def prose(path: Path) -> str:
    return read_file(path).text or ""


@cache
def novels() -> dict[str, str]:
    """The 66 modern novels, by their ids."""
    folder = DATA / "novels"
    return {
        row["text_id"]: prose(folder.joinpath("mirror", *row["url"].split("/")[3:]))
        for row in table(folder / "manifest.tsv")
    }


def write_word_list() -> None:
    lines = [HEADER, *derive_vocabulary(novels().values()), ""]
    path = PORTUGUESE.folder / "data" / "words.txt"
    path.write_text("\n".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write_word_list()
