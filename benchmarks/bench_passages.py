"""Dialogue against labelled paragraphs, foreign text left out and kept, and the cost of both."""

import re
import zlib
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.bench_coding_speed import WORD
from benchmarks.support.coding_data import novels, table
from benchmarks.support.measure import DATA, Figure, cpu_seconds
from benchmarks.support.stories import stories
from rhythmforest.coding import code_text
from rhythmforest.coding.language import load_language
from rhythmforest.coding.passages import find_dialogue, find_omitted
from rhythmforest.inference import compare

LABELS = Path(__file__).parent / "support/dialogue_labels.tsv"
LETTERS = re.compile(r"[^\W\d_]+")


def checksum(words: list[str]) -> str:
    return f"{zlib.crc32(' '.join(words).encode()):08x}"


def locate(words: list[str], row: dict[str, str]) -> slice:
    """A labelled paragraph, which a change in the readers may have moved a little."""
    near, size = int(row["first_word"]), int(row["words"])
    for distance in range(len(words)):
        for first in near - distance, near + distance:
            if checksum(words[first : first + size]) == row["checksum"]:
                return slice(first, first + size)
    raise LookupError(f"{row['text_id']} no longer has the paragraph at word {near}")


def dialogue(sample: str) -> Iterator[Figure]:
    """300 random paragraphs, half from each variety, model-labelled without the rules' output.

    Dialogue is direct speech, thought, song or a letter, marked or not; free indirect speech is
    narration. The first sample scored 88.3%, and led to the rule for speakers' names. The second
    was drawn after that, and no rule has been fitted to it.
    """
    rows = [row for row in table(LABELS) if row["sample"] == sample]
    right: dict[str, list[bool]] = {"EP": [], "BP": []}
    labelled: list[bool] = []
    for text_id in dict.fromkeys(row["text_id"] for row in rows):
        text = novels()[text_id]
        words = LETTERS.findall(text)
        starts = [match.start() for match in LETTERS.finditer(text)]
        found = find_dialogue(text, "pt").ravel().searchsorted(starts, "right") % 2 == 1
        for row in (row for row in rows if row["text_id"] == text_id):
            cuts = np.array(re.findall(r"\d+", row["dialogue"]), int)
            expected = cuts.searchsorted(np.arange(int(row["words"])), "right") % 2 == 1
            right[row["variety"]] += list(found[locate(words, row)] == expected)
            labelled += list(expected)
    yield Figure(f"labelled words, {sample} sample", len(labelled))
    yield Figure("  in dialogue", float(np.mean(labelled)))
    yield Figure("  told rightly", float(np.mean(right["EP"] + right["BP"])), at_least=0.95)
    for variety, results in right.items():
        yield Figure(f"  told rightly, {variety}", float(np.mean(results)))


def foreign_spans(text: str) -> list[str]:
    omitted = find_omitted(text, "pt", load_language("pt").known)
    return [text[start:stop] for start, stop, kind in omitted if kind == "foreign"]


def foreign() -> Iterator[Figure]:
    lost = sum(
        len(re.findall(r"\w[^.?!…]*", span))
        for text in novels().values()
        for span in foreign_spans(text)
    )
    sentences = sum(int(np.count_nonzero(code_text(text) == 4)) for text in novels().values())
    # An upper bound on the Portuguese that is lost, since nearly all of these are foreign.
    yield Figure("sentences of the novels left out as foreign", lost / sentences, at_most=0.001)
    own = [line for story in stories("BP") for line in story.split("\n\n") if len(line) > 100]
    for language in "en", "es":
        lines = [line for story in stories(language) for line in story.split("\n\n")]
        found = 0
        for place, line in enumerate(lines):
            before, after = own[place % 1000 : place % 1000 + 2], own[place % 1000 + 2 :][:2]
            found += min(
                len(line), sum(map(len, foreign_spans("\n\n".join([*before, line, *after]))))
            )
        share = found / sum(map(len, lines))
        yield Figure(
            f"{language}: text left out, a sentence at a time amid Portuguese", share, 0.97
        )


def with_english(text: str, share: float) -> str:
    """English paragraphs spread evenly among a text's own, to this share of its characters."""
    english = cycle("\n\n".join(stories("en")).split("\n\n"))
    paragraphs, owed = [], 0.0
    for paragraph in text.split("\n\n"):
        paragraphs.append(paragraph)
        owed += len(paragraph) * share / (1 - share)
        while owed > 0:
            paragraphs.append(next(english))
            owed -= len(paragraphs[-1])
    return "\n\n".join(paragraphs)


def english_in_one_group() -> Iterator[Figure]:
    """Two groups of Brazilian authors, a novel each, one group with 18% English."""
    rows = table(DATA / "novels" / "manifest.tsv")
    texts = list(
        {r["author"]: novels()[r["text_id"]] for r in rows if r["variety"] == "BP"}.values()
    )
    first, clean = ([code_text(text) for text in texts[start::2]] for start in (0, 1))
    mixed = [code_text(with_english(text, 0.18)) for text in texts[1::2]]
    yield Figure("two groups of Brazilian authors: p", compare(first, clean).p_value)
    yield Figure("  with 18% English in one", compare(first, mixed).p_value, at_least=0.05)
    change = sum(map(len, mixed)) / sum(map(len, clean)) - 1
    yield Figure("  change in that group's symbols", change, at_least=-0.005, at_most=0.005)


def speed() -> Iterator[Figure]:
    texts, known = list(novels().values()), load_language("pt").known
    finding = cpu_seconds(lambda: [len(WORD.findall(text)) for text in texts])
    omitting = cpu_seconds(lambda: [find_omitted(text, "pt", known) for text in texts])
    dividing = cpu_seconds(lambda: [find_dialogue(text, "pt") for text in texts])
    yield Figure("find_omitted on the novels, against re.findall", omitting / finding)
    yield Figure("find_dialogue, against re.findall", dividing / finding)


def run() -> Iterator[Figure]:
    yield from dialogue("first")
    yield from dialogue("second")
    yield from foreign()
    yield from english_in_one_group()
    yield from speed()
