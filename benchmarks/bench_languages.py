"""Spanish and English: accuracy against outside data, and speed."""

import time
import zlib
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np

from benchmarks.bench_coding_speed import WORD
from benchmarks.support.coding_data import table
from benchmarks.support.measure import DATA, Figure, cpu_seconds
from benchmarks.support.stories import stories
from rhythmforest import InputError
from rhythmforest.coding import Coder, code_text, language_data
from rhythmforest.coding.language import load_language
from rhythmforest.languages.en.dictionary import Pronouncer, read_dictionary


def is_held_out(item: str, parts: int = 2) -> bool:
    """Rules were written on the other items alone."""
    return zlib.crc32(item.encode()) % parts == 1


def by_halves(name: str, results: dict[str, bool], target: float) -> Iterator[Figure]:
    for half, held_out in ("the half used for the rules", False), ("the other half", True):
        right = [result for item, result in results.items() if is_held_out(item) == held_out]
        yield Figure(f"{name}, {half}", float(np.mean(right)), at_least=target)


def spanish_words() -> dict[str, bool]:
    coder, results = Coder(language="es"), {}
    for row in table(DATA / "gold" / "spanish.tsv"):
        syllables, stress = coder.syllabify(row["word"])
        expected = row["syllables"].count(".") + 1, int(row["stress"])
        results[row["word"]] = (len(syllables), stress) == expected
    return results


def stresses_of(coder: Coder, line: str) -> str:
    """Up to the last stress."""
    try:
        symbols = coder.code(line).symbols
    except InputError:  # a few lines are Italian or Latin
        return ""
    return "".join("-+"[symbol & 1] for symbol in symbols[symbols != 4]).rstrip("-")


def sonnet_lines() -> dict[str, bool]:
    coder = Coder("verse", language="es")
    return {
        row["line"]: stresses_of(coder, row["line"]) == row["stresses"].rstrip("-")
        for row in table(DATA / "verse" / "sonnets.tsv")
    }


def english_coverage() -> Iterator[Figure]:
    """Of the written words; numbers and acronyms are left aside."""
    coder, ways = Coder(language="en"), Counter[str]()
    for story in stories("en"):
        for row in coder.explain(story):
            if row.word[:1].isalpha() and ": " not in row.rule:
                ways[next((way for way in ("stem", "ending") if way in row.rule), "found")] += 1
    yield Figure("English stories: running words found", ways["found"] / ways.total())
    yield Figure("  found, or derived from a stem", 1 - ways["ending"] / ways.total(), 0.97)


def english_guesser() -> Iterator[Figure]:
    data = language_data("en")
    whole = read_dictionary(data)
    hidden = {word: sound for word, sound in whole.items() if is_held_out(word, 20)}
    guesser = Pronouncer({word: whole[word] for word in whole.keys() - hidden.keys()}, data)
    guesses = [(*guesser.pronounce(word), sound) for word, sound in hidden.items()]
    yield Figure("English words hidden from the dictionary", len(hidden))
    sizes = [guess.size == sound.size for guess, _, sound in guesses]
    yield Figure("  right number of syllables", float(np.mean(sizes)))
    for name, way in ("", ""), (", by their stem", "stem"), (", by their ending", "ending"):
        right = [guess[:2] == sound[:2] for guess, rule, sound in guesses if way in rule]
        yield Figure(f"  right number and stress{name}", float(np.mean(right)))


def cold_seconds(language: str, texts: list[str]) -> tuple[float, float, float]:
    """In a fresh process: loading the language, coding with it, and finding the words."""
    finding = cpu_seconds(lambda: [len(WORD.findall(text)) for text in texts], 1)
    start = time.process_time()
    load_language(language)
    loading = time.process_time() - start
    for text in texts:
        code_text(text, language=language)
    return loading, time.process_time() - start, finding


def speed(language: str) -> Iterator[Figure]:
    """On as many words as the novels have. No such corpus is at hand, so the stories repeat."""
    texts, runs = ["\n\n".join(stories(language))] * 80, []
    for _ in range(2):
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            runs.append(pool.submit(cold_seconds, language, texts).result())
    loading, coding, finding = map(min, zip(*runs, strict=True))
    yield Figure(f"{language}: seconds to load", loading)
    yield Figure("  coding the stories 80 times, against re.findall", coding / finding, at_most=5)


def run() -> Iterator[Figure]:
    right = float(np.mean(list(spanish_words().values())))
    yield Figure("Spanish words with the right syllable count and stress", right, at_least=0.997)
    yield from by_halves("sonnet lines with their exact stresses", sonnet_lines(), 0.86)
    yield from english_coverage()
    yield from english_guesser()
    yield from speed("es")
    yield from speed("en")
