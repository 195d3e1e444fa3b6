"""The 123 news stories of NTREX, in four versions."""

from functools import cache
from itertools import groupby

from benchmarks.support.measure import DATA

_FILES = {"EP": "ref.por", "BP": "ref.por-BR", "es": "ref.spa", "en": "src.eng"}


@cache
def stories(version: str) -> list[str]:
    """`version` is EP, BP, es or en. Each line of the corpus is a paragraph."""
    [folder] = (DATA / "novels" / "mirror" / "MicrosoftTranslator" / "NTREX").iterdir()
    ids, lines = (
        path.read_text(encoding="utf-8").splitlines()
        for path in (
            folder / "DOCUMENT_IDS.tsv",
            folder / "NTREX-128" / f"newstest2019-{_FILES[version]}.txt",
        )
    )
    by_story = groupby(zip(ids, lines, strict=True), lambda pair: pair[0])
    return ["\n\n".join(line for _, line in story) for _, story in by_story]
