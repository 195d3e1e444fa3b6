"""`code_text` against finding the words and against other syllabifiers; and its growth."""

import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache, partial
from multiprocessing import get_context

import pyphen

from benchmarks.support.coding_data import novels
from benchmarks.support.measure import Figure, cpu_seconds
from rhythmforest import InputError
from rhythmforest.coding import Coder, code_text

# As the corpus counts its words: letters, joined by inner hyphens and apostrophes.
WORD = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*")

HUGE: dict[str, Callable[[int], str]] = {
    "word": lambda size: "pra" * size,
    "run of consonants": lambda size: "a" + "str" * size + "a",
    "compound": lambda size: "pé-" * size + "pé",
    "line": lambda size: "Ele já comeu o doce, " * (size // 4),
    "line without spaces": lambda size: "Sr.Li,3ª;PS/" * (size // 8),
    "number": lambda size: "123" * size,
    "number with dots": lambda size: "1" + ".000" * (size // 2),
    "run of blank lines": lambda size: "Ele" + "\n" * size + "saiu",
    "run of brackets": lambda size: "a[b](c)" * (size // 4),
    "run of unstressed words": lambda size: "de " * size,
}


def cold_seconds(texts: list[str]) -> tuple[float, float, float]:
    """In a fresh process: coding, finding words, and the plainest search for words."""
    searches = [
        cpu_seconds(lambda pattern=pattern: [len(pattern.findall(text)) for text in texts], 1)
        for pattern in (WORD, re.compile(r"\w+"))
    ]
    start = time.process_time()
    for text in texts:
        code_text(text)
    return time.process_time() - start, *searches


def in_fresh_process(texts: list[str]) -> tuple[float, float, float]:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(cold_seconds, texts).result()


def code_or_refuse(coder: Coder, text: str) -> None:
    with suppress(InputError):  # a quick refusal is linear too
        coder.code(text)


def code_anew(text: str) -> None:
    code_or_refuse(Coder(), text)


def on_the_novels() -> Iterator[Figure]:
    import silabificador

    texts = list(novels().values())
    coding, finding, plainest = map(min, zip(*map(in_fresh_process, [texts] * 3), strict=True))
    yield Figure("code_text on the novels, caches empty: seconds", coding)
    yield Figure("  against re.findall of their words", coding / finding, at_most=4)
    yield Figure(r"  against re.findall of \w+", coding / plainest)
    words = [word for text in texts for word in re.findall(r"[^\W\d_]+", text.lower())]
    for name, divide in [
        ("pyphen", pyphen.Pyphen(lang="pt_BR", left=1, right=1).positions),
        ("silabificador", silabificador.syllabify),
    ]:
        # The others too find the words, and analyse each distinct one only once.
        seconds = finding + cpu_seconds(lambda divide=divide: list(map(cache(divide), words)), 1)
        yield Figure(f"  against {name} alone", coding / seconds, at_most=1)
    longest = max(texts, key=len)
    yield Figure("the longest novel, caches empty: seconds", in_fresh_process([longest])[0])


def afterwards() -> Iterator[Figure]:
    """What a run asks of each coded text, and the cost of a call."""
    coder, texts = Coder(), list(novels().values())
    finding = cpu_seconds(lambda: [len(WORD.findall(text)) for text in texts], 1)
    coded = list(map(coder.code, texts))
    seconds = cpu_seconds(lambda: [(one.account, one.alignment()) for one in coded], 1)
    yield Figure(
        "the novels' accounts and alignments, against finding their words",
        seconds / finding,
        at_most=1,
    )
    paragraphs = [part for text in texts for part in text.split("\n\n") if 200 < len(part) < 400]
    seconds = cpu_seconds(lambda: list(map(partial(code_or_refuse, coder), paragraphs[:2000])))
    yield Figure("a text of about 50 words: milliseconds", seconds / 2)


def growth() -> Iterator[Figure]:
    """Linear time gives 8, and quadratic 64."""
    for name, make in HUGE.items():
        small, large = (cpu_seconds(partial(code_anew, make(size))) for size in (50_000, 400_000))
        yield Figure(f"one huge {name}: time for 8 times the length", large / small, at_most=16)


def run() -> Iterator[Figure]:
    # Growth comes first, so that the garbage collector has no novels to look through.
    yield from growth()
    yield from on_the_novels()
    yield from afterwards()
