"""The coder against a dictionary, a treebank, the published codes and modern editions."""

import json
import re
import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import Path

import numpy as np
import pyphen

from benchmarks.support import early_words
from benchmarks.support.coding_data import novels, prose, table
from benchmarks.support.measure import DATA, Figure
from benchmarks.support.vocabulary import derive_vocabulary
from rhythmforest.coding import Coder, WordRow, code_text
from rhythmforest.languages.pt import Portuguese
from rhythmforest.languages.pt.syllables import place_stress

Analysis = tuple[int, int]  # number of syllables, and stress from the end
# Model-labelled, as old|modern: another word, a mended misprint, or a slip on the modern side.
NORMALISERS_CHANGES = """
    mui|muito muy|muito commua|comum symptoma|não contra| á|a
    ataco|atacado maligmas|malignas ae|se qae|que animass|animais vezês|vezes vomitotio|vomitório
    signaes|sinas pastacea|pastacea antonio|antonio antonia|antonia mauricia|mauricia
    officio|oficio beneficio|beneficio medico|medico hum|hum ficaõ|ficão
""".split()  # noqa: SIM905


def ours(coder: Coder) -> Callable[[str], Analysis]:
    def analyse(word: str) -> Analysis:
        syllables, stress = coder.syllabify(word)
        return len(syllables), stress

    return analyse


def by_pyphen(**margins: int) -> Callable[[str], Analysis]:
    """pyphen knows no stress, so it is given our rule for that."""
    hyphenator = pyphen.Pyphen(lang="pt_BR", **margins)

    def analyse(word: str) -> Analysis:
        syllables, stress, _ = place_stress(word, hyphenator.inserted(word).split("-"))
        return len(syllables), stress

    return analyse


def by_silabificador(word: str) -> Analysis:
    import silabificador

    syllables = silabificador.analyze(word)
    stressed = [index for index, syllable in enumerate(syllables) if syllable.stressed]
    return len(syllables), len(syllables) - stressed[0] if stressed else 0


def is_right(row: dict[str, str], analysis: Analysis) -> bool:
    size, stress = row["syllables"].count(".") + 1, int(row["stress"])
    other_reading = (size - 1, 2) if stress == 3 else (size + 1, 3)
    return analysis == (size, stress) or (row["final_rising"] == "1" and analysis == other_reading)


def lexicon_accuracy(analyse: Callable[[str], Analysis]) -> tuple[float, float, float]:
    """The share right of words, of tokens, and of the half of the words never looked at."""
    rows = table(DATA / "gold" / "lexicon.tsv")
    right = np.array([is_right(row, analyse(row["word"])) for row in rows])
    held_out = np.array([zlib.crc32(row["word"].encode()) % 2 == 1 for row in rows])
    tokens = np.average(right, weights=[int(row["freq"]) for row in rows])
    return float(right.mean()), float(tokens), float(right[held_out].mean())


def lexicon() -> Iterator[Figure]:
    for name, analyse, target in [
        ("rhythmforest", ours(Coder()), 0.999),
        ("silabificador", by_silabificador, None),
        ("pyphen, left=1, right=1", by_pyphen(left=1, right=1), None),
        ("pyphen, its defaults", by_pyphen(), None),
    ]:
        words, tokens, held_out = lexicon_accuracy(analyse)
        yield Figure(f"syllable count and stress, words: {name}", words, at_least=target)
        yield Figure(f"syllable count and stress, tokens: {name}", tokens, at_least=target)
        yield Figure(f"syllable count and stress, held-out words: {name}", held_out)


def whole_sentences() -> Figure:
    lines = (DATA / "gold" / "sentences.jsonl").read_text(encoding="utf-8").splitlines()
    sentences = [text for line in lines for text in json.loads(line)["sentences"]]
    whole = [np.count_nonzero(code_text(text) == 4) == 1 for text in sentences if text[-1] == "."]
    return Figure("sentences with a full stop that stay whole", float(np.mean(whole)), 0.99)


def triple_distance(first: list[str], second: list[str]) -> float:
    """Total variation between the frequencies of symbol triples in two sets of coded texts."""
    a, b = (
        Counter(codes[index : index + 3] for codes in texts for index in range(len(codes) - 2))
        for texts in (first, second)
    )
    return sum(abs(a[triple] / a.total() - b[triple] / b.total()) for triple in a | b) / 2


def digits(coder: Coder, text: str) -> str:
    return "".join(map(str, coder.code(text).symbols.tolist()))


# The first word of a sentence on which we and the published codes differ, by its kind.
DIFFERENCES = [
    ("a hiatus (ainda, juiz, idéia, possuem)", r"[aeo]\.[iu]|u\.i|[éó]i\.|u\.[ae]m?$"),
    ("qu or gu taken for a vowel (ninguém, português)", r"[qg][uü][aeiáéêíó]"),
    ("a diphthong after a vowel (sociais, criou)", r"[ieuo]\.(?:ai|ou|ei|el)"),
    ("a hyphen", "-"),
]


def kind_of_difference(sentence: list[WordRow], published: str) -> str:
    position = 0
    for row in sentence:
        if not published.startswith(row.codes, position):
            break
        position += len(row.codes)
    if "foreign" in row.rule or ":" in row.rule:
        return "a foreign word, an acronym or an abbreviation"
    described = f"{row.syllables}\n{row.reading}"
    matching = (kind for kind, sign in DIFFERENCES if re.search(sign, described, re.MULTILINE))
    return next(matching, "another word, or one that they dropped")


def newspapers(paragraph_end: str = "\n\n") -> Iterator[Figure]:
    coder, folder = Coder(), DATA / "newspapers"
    mine, theirs, outcomes = [], [], Counter[str]()
    for path in sorted(folder.glob("articles/*/*.txt")):
        codes = folder / "published" / path.parent.name / f"{path.stem}.codes"
        published = codes.read_text(encoding="ascii").split()
        rows = coder.explain(prose(path).replace("\n\n", paragraph_end))
        sentences = [list(group) for _, group in groupby(rows, lambda row: row.sentence)]
        coded = ["".join(row.codes for row in sentence) for sentence in sentences]
        mine.append("".join(coded))
        theirs.append("".join(published))
        for tag, a, b, x, y in SequenceMatcher(None, coded, published, False).get_opcodes():
            if tag == "equal":
                outcomes["equal"] += b - a
            elif b - a == y - x:
                outcomes.update(map(kind_of_difference, sentences[a:b], published[x:y]))
            else:
                outcomes["where sentences end"] += b - a
    total = outcomes.total()
    yield Figure(
        "newspapers: sentences equal to the published", outcomes.pop("equal") / total, 0.72
    )
    yield Figure("newspapers: distance of triples", triple_distance(mine, theirs), at_most=0.008)
    for kind, count in outcomes.most_common():
        yield Figure(f"  sentences that differ by {kind}", count / total)


def old_spelling() -> Iterator[Figure]:
    folder = DATA / "novels-old-spelling"
    pairs = {row["twin_text_id"]: row["file"] for row in table(folder / "manifest.tsv")}
    others = derive_vocabulary(text for name, text in novels().items() if name not in pairs)
    for setting, target in [("auto", 0.009), ("never", None)]:
        coder = Coder(old_spelling=setting, language=Portuguese(others))
        distances = [
            triple_distance([digits(coder, prose(folder / file))], [digits(coder, novels()[twin])])
            for twin, file in pairs.items()
        ]
        name = f"old spelling, {setting}: mean distance from the modern twins"
        yield Figure(name, float(np.mean(distances)), at_most=target)


def rhythm(rows: Iterable[WordRow]) -> str:
    """A word's syllables, with 1 for each stressed one."""
    return "".join(row.codes for row in rows).translate(str.maketrans("23", "01", "4"))


def miscoded_early_words() -> tuple[list[str], int]:
    """The sample's words whose count or stress is not their modern form's; and the number coded."""
    coder, modern, wrong, size = Coder(), Coder(old_spelling="never"), [], 0
    labels = table(Path(early_words.__file__).with_suffix(".tsv"))
    for name, sample in groupby(labels, lambda label: label["text_id"]):
        text = early_words.book(name)
        coded = coder.code(text)
        rows = [row for row in coded.rows() if row.reading]
        offsets = [row.offset for row in rows]
        for label in sample:
            word = early_words.WORD.match(text, int(label["offset"]))
            if any(start <= word.start() < stop for start, stop, _ in coded.omitted):
                continue  # a heading or a foreign sentence
            size += 1
            ours = rows[bisect_left(offsets, word.start()) : bisect_left(offsets, word.end())]
            # A word follows, on which an unstressed one can lean.
            if rhythm(ours) + "1" != rhythm(modern.explain(f"{label['modern']} lá")):
                wrong.append(f"{word[0]} {label['modern']}")
    return wrong, size


def unlike_their_twins() -> tuple[list[tuple[str, str]], int]:
    """The medical books' words that are coded unlike the normalised ones; and all words' number."""
    rows = table(DATA / "gold" / "old_spelling.tsv")
    old, new = (
        [row for row in Coder().explain("\n\n".join(row[side] for row in rows)) if row.reading]
        for side in ("old", "modern")
    )
    readings = ([row.reading for row in side] for side in (old, new))
    unlike = []
    for _, a, b, x, y in SequenceMatcher(None, *readings, False).get_opcodes():
        pairs = [(old[a:b], new[x:y])]
        if b - a == y - x:
            pairs = [([one], [other]) for one, other in zip(*pairs[0], strict=True)]
        for pair in pairs:
            if rhythm(pair[0]) != rhythm(pair[1]):
                first, second = (" ".join(row.word.lower() for row in side) for side in pair)
                unlike.append((first, second))
    return unlike, len(old)


def early_spelling() -> Iterator[Figure]:
    wrong, size = miscoded_early_words()
    yield Figure("spelling before 1800: drawn words that are coded, and not left out", size)
    yield Figure("  with a wrong count or stress", len(wrong) / size, at_most=0.015)
    unlike, words = unlike_their_twins()
    yield Figure("18th-century words coded unlike their normalised twins", len(unlike) / words)
    ours = [pair for pair in unlike if "|".join(pair) not in NORMALISERS_CHANGES]
    yield Figure("  the normalisers' own changes aside", len(ours) / words, at_most=0.005)


def verse() -> Iterator[Figure]:
    """Every line of Os Lusíadas has its last stress on the tenth syllable."""
    lines = (DATA / "verse" / "lusiadas.txt").read_text(encoding="utf-8").split("\n")
    for profile, target in [("verse", 0.91), ("galves2012", None)]:
        coder = Coder(profile)
        codes = [digits(coder, line).replace("4", "") for line in lines if line.strip()]
        share = float(np.mean([len(line.rstrip("02")) == 10 for line in codes]))
        yield Figure(
            f"lines with their last stress on the tenth syllable: {profile}", share, target
        )


def cases() -> Figure:
    rows = table(DATA / "cases" / "coding.tsv")
    right = [digits(Coder(), row["text"]) == row["codes"].replace(" ", "") for row in rows]
    return Figure("small cases that are right", float(np.mean(right)), at_least=1)


def run() -> Iterator[Figure]:
    yield from lexicon()
    yield whole_sentences()
    yield from newspapers()
    run_on = next(newspapers(" ")).value
    yield Figure("newspapers without paragraphs, as they were coded: equal", run_on, 0.75)
    yield from old_spelling()
    yield from early_spelling()
    yield from verse()
    yield cases()
