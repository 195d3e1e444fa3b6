"""A search of the raw novels in `explore`, against a bare pass of `re` over their codes."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from rhythmforest.stats.texts import Text
from safetensors.numpy import save_file

from benchmarks.support.coding_data import novels
from benchmarks.support.measure import Figure, cpu_seconds
from rhythmforest.coding import Coder
from rhythmforest.concordance.measures import measure_sums
from rhythmforest.concordance.storage import word_arrays
from rhythmforest.explore.app import create_app
from rhythmforest.explore.opened import OpenedCorpus, OpenedStudy
from rhythmforest.model import RHYTHM
from rhythmforest.stats.corpus import Corpus

OVER_CODES = ("0", "210", "[13]3", "[13]0{2}[13]", "20*1000", "[23][01]*", "[13][02]{3,}[13]")
OVER_WORDS = ("menino", r"\w+mente", "(o|a|os|as) (meu|minha)s?", r"de \w+")
# Short of the target: a phrase that may start with any word is tried at four million places.
AT_EVERY_WORD = r"\w+ se"
YARDSTICK = "[13]3"  # the pass that a search over words is set against


def run() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        corpus = _stored_novels(Path(folder))
        study = OpenedStudy("", "pt", {"": OpenedCorpus(corpus, lambda _: Coder())})
        client = create_app(lambda: study).test_client()
        client.get("/", query_string={"token": client.application.config["TOKEN"]})
        codes = [RHYTHM.spell(text.sequences[0]) for text in corpus.texts]

        def search(pattern: str) -> None:
            assert "Matches 1 to 25" in client.get("/", query_string={"pattern": pattern}).text

        def bare(pattern: str) -> int:
            return sum(len(re.findall(f"(?={pattern})", each)) for each in codes)

        first = cpu_seconds(partial(search, YARDSTICK), 1) / cpu_seconds(partial(bare, YARDSTICK))
        yield Figure("the first search, which also reads the words / bare pass", first)
        for pattern in (*OVER_CODES, *OVER_WORDS, AT_EVERY_WORD):
            passed = pattern if pattern in OVER_CODES else YARDSTICK
            ratio = cpu_seconds(partial(search, pattern)) / cpu_seconds(partial(bare, passed))
            yield Figure(f"counts and first page of {pattern} / bare pass", ratio, at_most=3)


def _stored_novels(folder: Path) -> Corpus:
    coder, texts, files = Coder(), [], {}
    for number, novel in enumerate(novels().values()):
        coded, path = coder.code(novel), str(folder / f"{number}.arrays")
        save_file(word_arrays([(coded.symbols, coded.alignment())]), path)
        sums = measure_sums([[coded.symbols]])[0]
        texts.append(Text.of(str(number), "AB"[number % 2], "", coded.symbols, measure_sums=sums))
        files[str(number)] = path, 0
    return Corpus("", texts, word_files=files)
